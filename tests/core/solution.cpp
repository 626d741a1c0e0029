#include "reference.hpp"

using namespace hanoi;

namespace {

void requireShortest(const Puzzle& puzzle, unsigned distance) {
  const Solution solution(puzzle);
  INFO(positionText(puzzle.start) << " to " << positionText(puzzle.goal));
  Checked checked(puzzle.rules, puzzle.start, [](Disk, Peg, Peg) {});
  solution.walk(checked);
  REQUIRE(solution.length() == distance);
  REQUIRE(movesOf(solution).size() == distance);
  REQUIRE((!checked.firstProblem() && checked.position() == puzzle.goal));
}

Solution towerSolution(int disks, int pegs, Variant variant = Variant::classic) {
  const auto last = static_cast<char>('A' + pegs - 1);
  return Solution(puzzleOf(std::string(disks, 'A'), std::string(disks, last), pegs, variant));
}

Puzzle randomPuzzle(std::mt19937_64& random) {
  const auto disks = static_cast<int>(1 + random() % maxDisks);
  const auto kind = random() % 4;
  // Few disks on many pegs are searched exhaustively, which other tests cover.
  const int pegs = kind == 3 && disks > 16 ? static_cast<int>(4 + random() % 5) : 3;
  const std::string goal = kind == 0 ? reference::randomPosition(random, disks, pegs)
                                     : std::string(disks, static_cast<char>('A' + random() % pegs));
  const auto variant = static_cast<Variant>(kind % 3);
  return puzzleOf(reference::randomPosition(random, disks, pegs), goal, pegs, variant);
}

} // namespace

TEST_CASE("from every small position, the way to a tower is as short as a search finds") {
  const auto [pegs, variant, disks] =
      GENERATE(table<int, Variant, int>({{3, Variant::classic, 6},
                                         {3, Variant::cyclic, 5},
                                         {3, Variant::adjacent, 5},
                                         {4, Variant::classic, 5},
                                         {5, Variant::classic, 4},
                                         {8, Variant::classic, 3}}));
  const std::string goal(disks, GENERATE('A', 'B', 'C'));
  for (const auto& [start, distance] : reference::distancesTo(goal, pegs, variant)) {
    requireShortest(puzzleOf(start, goal, pegs, variant), distance);
  }
}

TEST_CASE("between every two classic positions of four disks, the way is shortest") {
  for (const auto& [goal, unused] : reference::distancesTo("AAAA", 3)) {
    for (const auto& [start, distance] : reference::distancesTo(goal, 3)) {
      requireShortest(puzzleOf(start, goal), distance);
    }
  }
}

TEST_CASE("the largest disk sometimes moves twice") {
  const Solution solution(puzzleOf("CCA", "AAC"));
  CHECK(solution.length() == 5U);
  CHECK(solution.aim() == Move{3, Peg::A, Peg::B});
}

TEST_CASE("a tie is settled one way for ever, because links count on it") {
  // The largest disk moves once rather than twice, and more disks are parked rather than fewer.
  CHECK(Solution(puzzleOf("AB", "BA")).aim() == Move{2, Peg::B, Peg::A});
  CHECK(towerSolution(4, 4).position(3) == at("BBAA"));
}

TEST_CASE("the longest solutions are counted exactly") {
  CHECK(countText(towerSolution(64, 3).length()) == "18446744073709551615");
  CHECK(countText(towerSolution(64, 3, Variant::adjacent).length()) ==
        "3433683820292512484657849089280");
  CHECK(towerSolution(64, 4).length() == 18433U);
  CHECK(towerSolution(64, 3).move(Count{1} << 63) == Move{64, Peg::A, Peg::C});
}

TEST_CASE("a solution is called optimal only where that is proven") {
  CHECK(towerSolution(64, 4).optimal());
  CHECK(towerSolution(10, 5).optimal());
  CHECK_FALSE(towerSolution(11, 5).optimal());
  CHECK(towerSolution(28, 8).optimal());
  CHECK_FALSE(towerSolution(29, 8).optimal());
  CHECK(Solution(puzzleOf("ABCDABCDABA", std::string(11, 'D'), 4)).optimal());
  CHECK_FALSE(Solution(puzzleOf("ABCDABCDABAA", std::string(12, 'D'), 4)).optimal());
  // Large disks that are home do not count against the search.
  CHECK(Solution(puzzleOf("ABC" + std::string(61, 'D'), std::string(64, 'D'), 4)).optimal());
}

TEST_CASE("any window is that part of the whole") {
  for (const Puzzle& puzzle :
       {puzzleOf("AAAA", "CCCC"), puzzleOf("BCAB", "ABCA"),
        puzzleOf("CAB", "CCC", 3, Variant::cyclic), puzzleOf("AAAAAA", "DDDDDD", 4)}) {
    const Solution solution(puzzle);
    const std::vector<Move> all = movesOf(solution);
    for (auto first = all.begin(); first != all.end(); ++first) {
      for (auto end = first; end != all.end(); ++end) {
        const Window window{Count(first - all.begin()), Count(end - first)};
        REQUIRE(movesOf(solution, window) == std::vector(first, end));
      }
    }
  }
}

TEST_CASE("at any size, consecutive positions differ by that one legal move") {
  std::mt19937_64 random(1883);
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = randomPuzzle(random);
    const Solution solution(puzzle);
    REQUIRE(solution.position(0) == puzzle.start);
    REQUIRE(solution.position(solution.length()) == puzzle.goal);
    for (int sample = 0; sample < 10 && solution.length() > 0; ++sample) {
      const Count high = random();
      const Count k = 1 + (high << 64 | random()) % solution.length();
      Position position = solution.position(k - 1);
      REQUIRE(puzzle.rules.play(position, solution.move(k)));
      REQUIRE(position == solution.position(k));
    }
  }
}

TEST_CASE("at any size, a hint lowers the distance") {
  std::mt19937_64 random(1914);
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = randomPuzzle(random);
    const Solution solution(puzzle);
    if (solution.length() == 0) continue;
    const Count left = Solution(puzzle, solution.position(1)).length();
    REQUIRE(left < solution.length());
    if (solution.optimal()) REQUIRE(left == solution.length() - 1);
  }
}

TEST_CASE("past the search, hints alone lead to the goal") {
  std::mt19937_64 random(1941);
  const int pegs = GENERATE(4, 8);
  const Puzzle puzzle = puzzleOf(reference::randomPosition(random, 13, pegs - 1) + "A",
                                 std::string(14, static_cast<char>('A' + pegs - 1)), pegs);
  Position position = puzzle.start;
  for (Count left = Solution(puzzle).length(); position != puzzle.goal;) {
    REQUIRE(puzzle.rules.play(position, Solution(puzzle, position).move(1)));
    const Count now = Solution(puzzle, position).length();
    REQUIRE(now < left);
    left = now;
  }
}
