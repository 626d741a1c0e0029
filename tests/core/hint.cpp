#include "reference.hpp"

#include <algorithm>

using namespace hanoi;
using enum Peg;

namespace {

Hint hintAt(const std::string& start, int pegs = 3) {
  const Puzzle puzzle = puzzleOf(start, std::string(start.size(), 'C'), pegs);
  const auto found = hint(puzzle, puzzle.start);
  REQUIRE(found);
  return *found;
}

} // namespace

TEST_CASE("a hint tells where the smaller disks gather, and which of them it makes way for") {
  const Hint first = hintAt("AAAA");
  CHECK(first.move == Move{1, A, B});
  CHECK(first.aim == Move{4, A, C});
  CHECK(first.gatherOn == B);
  CHECK(first.makesWayFor == 2);
  CHECK(hintAt("CAAA").makesWayFor == 2);
  CHECK(hintAt("BCAA").makesWayFor == 3);
  CHECK(hintAt("CBBA").makesWayFor == 0);
  CHECK(hintAt(std::string(64, 'A')).makesWayFor == 2);
}

TEST_CASE("under any rules, a hint makes way for the next larger disk that moves") {
  for (const Variant variant : {Variant::classic, Variant::cyclic, Variant::adjacent}) {
    for (const auto& [start, distance] : reference::distancesTo("CCCCC", 3, variant)) {
      const Puzzle puzzle = puzzleOf(start, "CCCCC", 3, variant);
      const auto found = hint(puzzle, puzzle.start);
      if (!found || !found->gatherOn) continue;
      const auto moves = movesOf(Solution(puzzle));
      const auto next = std::find_if(moves.begin(), moves.end(),
                                     [&](const Move& move) { return move.disk > moves[0].disk; });
      CAPTURE(start);
      REQUIRE(next != moves.end());
      CHECK(found->makesWayFor == (*next == found->aim ? 0 : next->disk));
    }
  }
}

TEST_CASE("nothing has to gather when the way is free, or on four pegs") {
  CHECK(hintAt("BBA").move == hintAt("BBA").aim);
  CHECK(!hintAt("BBA").gatherOn);
  CHECK(!hintAt("AAAA", 4).gatherOn);
}

TEST_CASE("there is no hint at the goal") { CHECK(!hint(puzzleOf("A", "C"), at("C"))); }
