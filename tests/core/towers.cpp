#include "reference.hpp"

using namespace hanoi;
using enum Peg;

TEST_CASE("a tower starts on A and reads top first") {
  const Towers towers = *Towers::withDisks(3);
  CHECK(towers.stack(A) == std::vector{1, 2, 3});
  CHECK(towers.stack(B).empty());
  CHECK(towers.text() == "A: 1 2 3\nB:\nC:\n");
  CHECK(Towers::withDisks(64)->stack(A).size() == 64);
}

TEST_CASE("a count of disks out of range is refused by value") {
  CHECK(Towers::withDisks(-1).error() == "The number of disks must be from 0 to 64, not -1.");
  CHECK(Towers::withDisks(65).error() == "The number of disks must be from 0 to 64, not 65.");
}

TEST_CASE("n disks end on the target after 2^n - 1 moves") {
  const int disks = GENERATE(0, 1, 3, 5, 20);
  Towers towers = *Towers::withDisks(disks);
  int moves = 0;
  CHECK_FALSE(towers.solve(A, C, [&](Disk, Peg, Peg) { ++moves; }));
  CHECK(moves == (1 << disks) - 1);
  CHECK(towers.position() == Position::tower(disks, C));
}

TEST_CASE("four disks go from A to B in the textbook's fifteen moves") {
  std::string moves;
  solve(4, A, B, C, [&](Disk disk, Peg from, Peg to) {
    moves += {static_cast<char>('0' + disk), letter(from), letter(to), ' '};
  });
  CHECK(moves == "1AC 2AB 1CB 3AC 1BA 2BC 1AC 4AB 1CB 2CA 1BA 3CB 1AC 2AB 1CB ");
}

TEST_CASE("solving can be chained") {
  Towers towers = *Towers::withDisks(1);
  for (const Hop hop : {Hop{A, B}, Hop{B, C}, Hop{C, A}}) {
    CHECK_FALSE(towers.solve(hop.from, hop.to));
    CHECK(towers.stack(hop.to) == std::vector{1});
  }
}

TEST_CASE("an empty peg, or the same peg, makes no move") {
  Towers towers = *Towers::withDisks(2);
  const auto listener = [](Disk, Peg, Peg) { FAIL("a move was made"); };
  CHECK_FALSE(towers.solve(B, C, listener));
  CHECK_FALSE(towers.solve(A, A, listener));
  CHECK(towers.position() == at("AA"));
}

TEST_CASE("a stack moves over larger disks, and not over smaller ones") {
  Towers towers = *Towers::withDisks(3);
  REQUIRE_FALSE(towers.move(1, A, B));
  const auto problem = towers.solve(A, C, [](Disk, Peg, Peg) { FAIL("a move was heard"); });
  CHECK(problem == Problem{Problem::Code::largerOnSmaller, {2, A, B}, 1});
  CHECK(towers.position() == at("BAA"));
  CHECK_FALSE(towers.solve(B, A));
  CHECK(towers.position() == at("AAA"));
  CHECK(towers.solve(A, D) == Problem{Problem::Code::noSuchPeg, {0, A, D}, 0, D});
}

TEST_CASE("a stack in the way is refused at once, however tall") {
  Towers towers = *Towers::withDisks(64);
  REQUIRE_FALSE(towers.move(1, A, B));
  CHECK(towers.solve(A, C));
}

TEST_CASE("a move's text takes any peg names") {
  CHECK(moveText({2, A, C}) == R"(Move disk 2 from "A" to "C".)");
  CHECK(moveText({1, B, A}, {"left", "中", "right"}) == R"(Move disk 1 from "中" to "left".)");
}
