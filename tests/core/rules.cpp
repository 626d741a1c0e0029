#include "reference.hpp"

using namespace hanoi;
using enum Peg;
using enum Problem::Code;

namespace {

template <class Asked> Problem refusal(const std::string& text, Asked move, Rules rules = Rules()) {
  Position position = at(text);
  const auto played = rules.play(position, move);
  REQUIRE_FALSE(played);
  CHECK(position == at(text));
  return played.error();
}

} // namespace

TEST_CASE("each problem carries its facts") {
  CHECK(refusal("AA", Move{1, A, D}) == Problem{noSuchPeg, {1, A, D}, 0, D});
  CHECK(refusal("AA", Hop{pegAt(200), A}) == Problem{noSuchPeg, {0, pegAt(200), A}, 0, pegAt(200)});
  CHECK(refusal("AA", Move{3, A, B}) == Problem{noSuchDisk, {3, A, B}});
  CHECK(refusal("AA", Move{0, A, B}) == Problem{noSuchDisk, {0, A, B}});
  CHECK(refusal("AA", Hop{A, A}) == Problem{samePeg, {1, A, A}});
  CHECK(refusal("BA", Move{1, A, C}) == Problem{wrongPeg, {1, A, C}, 0, B});
  CHECK(refusal("AA", Hop{B, C}) == Problem{emptyPeg, {0, B, C}});
  CHECK(refusal("AAA", Move{3, A, C}) == Problem{covered, {3, A, C}, 1});
  CHECK(refusal("A", Hop{A, C}, Rules(3, Variant::cyclic)) == Problem{notAllowed, {1, A, C}});
  CHECK(refusal("CA", Hop{A, C}) == Problem{largerOnSmaller, {2, A, C}, 1});
}

TEST_CASE("of two problems, the earlier in order is given") {
  const Rules adjacent(3, Variant::adjacent);
  CHECK(refusal("A", Move{9, D, D}).code == noSuchPeg);
  CHECK(refusal("A", Move{9, A, A}).code == noSuchDisk);
  CHECK(refusal("A", Move{1, B, B}).code == samePeg);
  CHECK(refusal("A", Hop{B, B}).code == samePeg);
  CHECK(refusal("A", Hop{C, A}, adjacent).code == emptyPeg);
  CHECK(refusal("AA", Move{2, A, C}, adjacent).code == covered);
  CHECK(refusal("CA", Hop{A, C}, adjacent).code == notAllowed);
}

TEST_CASE("a problem's sentence names its disks and pegs") {
  CHECK(problemText(refusal("AA", Move{1, A, D})) == "There is no peg D.");
  CHECK(problemText(refusal("BA", Move{1, A, C}), {"x", "y", "z"}) == "Disk 1 is on y, not on x.");
  CHECK(problemText(refusal("AAA", Move{3, A, C})) == "Disk 3 is under disk 1 on A.");
  CHECK(problemText(refusal("CA", Hop{A, C})) == "Disk 2 can't go on disk 1 on C: it is larger.");
}

TEST_CASE("the checking wrapper looks at disk n - 1 too, and passes on no refused move") {
  const auto run = [](int disks, const std::vector<Move>& moves) {
    std::size_t passed = 0;
    Checked checked(Rules(), Position::tower(disks, A), [&](Disk, Peg, Peg) { ++passed; });
    for (const Move move : moves) {
      if (const auto problem = checked(move.disk, move.from, move.to)) {
        CHECK(checked.firstProblem() == problem);
        return std::string(name(problem->code)) + " at move " + std::to_string(passed + 1);
      }
    }
    return std::string("accepted");
  };
  CHECK(run(2, {{2, A, B}}) == "covered at move 1");
  CHECK(run(2, {{1, A, C}, {2, A, C}}) == "larger-on-smaller at move 2");
  CHECK(run(3, {{1, A, B}, {2, A, C}, {3, A, C}, {1, B, C}}) == "larger-on-smaller at move 3");
  CHECK(run(2, {{1, A, B}, {2, A, C}, {1, B, C}}) == "accepted");
}

TEST_CASE("every hop from every small position gets the reference's verdict") {
  const auto [pegs, variant] = GENERATE(table<int, Variant>({{3, Variant::classic},
                                                             {3, Variant::cyclic},
                                                             {3, Variant::adjacent},
                                                             {8, Variant::classic}}));
  const Rules rules(pegs, variant);
  for (const auto& [text, distance] : reference::distancesTo("AAA", pegs, variant)) {
    std::vector<Move> legal;
    for (std::uint8_t packed = 0; packed < 80; ++packed) {
      const Hop hop = unpack(packed);
      const bool exists = index(hop.from) < pegs && index(hop.to) < pegs;
      const bool expected =
          exists && reference::isLegal(variant, text, letter(hop.from), letter(hop.to));
      Position played = at(text);
      Position replayed = played;
      const auto move = rules.play(played, hop);
      REQUIRE(static_cast<bool>(move) == expected);
      REQUIRE(rules.replay(replayed, {&packed, 1}) == (expected ? 1U : 0U));
      REQUIRE(replayed == played);
      if (move) legal.push_back(*move);
    }
    REQUIRE(rules.legalMoves(at(text)) == legal);
  }
}

TEST_CASE("disk 64 obeys the rules like any other") {
  CHECK(refusal(std::string(63, 'B') + 'A', Hop{A, B}).blocker == 1);
  Position position = at(std::string(63, 'B') + 'A');
  CHECK(*Rules().play(position, Hop{A, C}) == Move{64, A, C});
  CHECK(*Rules().play(position, Hop{B, C}) == Move{1, B, C});
}
