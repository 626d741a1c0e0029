#include "reference.hpp"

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
  CHECK(first.makesWayFor == 3);
  CHECK(hintAt("CBBA").makesWayFor == 0);
}

TEST_CASE("nothing has to gather when the way is free, or on four pegs") {
  CHECK(hintAt("BBA").move == hintAt("BBA").aim);
  CHECK(!hintAt("BBA").gatherOn);
  CHECK(!hintAt("AAAA", 4).gatherOn);
}

TEST_CASE("there is no hint at the goal") { CHECK(!hint(puzzleOf("A", "C"), at("C"))); }
