#include "lists.hpp"

using namespace hanoi;
using namespace lists;
using enum Report::Verdict;

namespace {

std::int64_t wastedMove(const Report& report) { return report.wasted ? report.wasted->number : 0; }

std::string_view refusalOf(const Report& report) {
  return report.refusal ? name(report.refusal->code) : "none";
}

/// A recursion with the given orders of pegs for its calls, and its move in the given place.
struct Program {
  std::array<int, 3> first{0, 2, 1};
  std::array<int, 3> second{2, 1, 0};
  std::array<int, 2> move{0, 1};
  int moveAt = 1;
  int base = 0;

  void run(int n, std::array<Peg, 3> pegs, std::vector<Move>& moves) const {
    if (n == base) return;
    for (int line = 0, calls = 0; line < 3; ++line) {
      if (line == moveAt) {
        moves.push_back({n, pegs[move[0]], pegs[move[1]]});
        continue;
      }
      const auto& order = calls++ == 0 ? first : second;
      run(n - 1, {pegs[order[0]], pegs[order[1]], pegs[order[2]]}, moves);
    }
  }
};

std::string_view slipOf(const std::vector<Move>& moves) {
  const Report report = checked(moves);
  return report.slip ? name(*report.slip) : "none";
}

std::string_view slipOf(const Program& program) {
  std::vector<Move> moves;
  program.run(4, {Peg::B, Peg::A, Peg::C}, moves);
  return slipOf(moves);
}

} // namespace

TEST_CASE("the solver's own lists pass under every option") {
  for (const Options& options : std::vector<Options>{
           {.disks = "5", .from = "C", .to = "B"},
           {.disks = "4", .rules = "cyclic"},
           {.disks = "4", .rules = "adjacent"},
           {.disks = "7", .pegs = "4"},
           {.start = "BCAB", .goal = "CABA"},
           {.pegs = "4", .start = "BDAC"},
       }) {
    const Solution solution(*parsePuzzle(options));
    const Report report = checked(movesOf(solution), options);
    CHECK(report.verdict == optimal);
    CHECK(report.fewest == solution.length());
  }
}

TEST_CASE("a list is not called optimal where the fewest moves are not proven") {
  const Options options{.disks = "11", .pegs = "5"};
  const Report report = checked(movesOf(Solution(*parsePuzzle(options))), options);
  CHECK(report.verdict == solved);
  CHECK(!report.proven);
  CHECK(!report.wasted);
}

TEST_CASE("the other rules are enforced, once the pegs' order is known") {
  const Report report = checked(tower(2), {.rules = "adjacent"});
  CHECK((report.illegal ? name(report.illegal->problem.code) : "") == "not-allowed");

  const std::string text = "red -> tan\ntan -> sky\nred -> tan\n";
  CHECK(refusalOf(checked(text, {{.rules = "cyclic"}})) == "needs-names");
  CHECK(checked(text, {{.rules = "cyclic", .names = "red,tan,sky"}}).verdict == incomplete);
  CHECK(checked(text, {{.rules = "cyclic", .names = "red,sky,tan"}}).verdict == illegal);
  CHECK(refusalOf(checked(tower(2), {.from = "B", .start = "AA"})) == "peg-contradicts");
}

TEST_CASE("what is not stated is taken from the moves") {
  const Report report = checked(tower(3, 'C', 'B'), {.to = "B"});
  CHECK(report.puzzle.start == at("CCC"));
  CHECK((report.assumed.disks && report.assumed.from && !report.assumed.to));

  auto begun = tower(4, 'A', 'B');
  begun.resize(5);
  CHECK(checked(begun, {.disks = "4"}).puzzle.goal == at("BBBB"));
}

TEST_CASE("the first wasted move is the first to leave the shortest ways") {
  std::mt19937_64 random(4);
  for (const int pegs : {3, 4}) {
    const std::string goal(4, 'C');
    const auto distances = reference::distancesTo(goal, pegs);
    for (int round = 0; round < 30; ++round) {
      const Puzzle puzzle = puzzleOf("AAAA", goal, pegs);
      Position position = puzzle.start;
      std::vector<Move> moves;
      std::int64_t wasted = 0;
      while (position != puzzle.goal) {
        const auto legal = puzzle.rules.legalMoves(position);
        const unsigned before = distances.at(positionText(position));
        moves.push_back(random() % 8 == 0 ? legal[random() % legal.size()]
                                          : Solution(puzzle, position).move(1));
        position.apply({moves.back().from, moves.back().to});
        if (wasted == 0 && distances.at(positionText(position)) >= before)
          wasted = std::ssize(moves);
      }
      const Report report = checked(moves, {.pegs = std::to_string(pegs)});
      CHECK(report.verdict == (wasted == 0 ? optimal : solved));
      CHECK(wastedMove(report) == wasted);
    }
  }
}

TEST_CASE("a wasted move is found anywhere in a long list whose goal is not stated") {
  for (const std::int64_t at : {0, 16384, 40000, 65534}) {
    auto moves = tower(16);
    const Move small = moves[at];
    const Peg detour = third(small.from, small.to);
    moves[at].from = detour;
    moves.insert(moves.begin() + at, {1, small.from, detour});
    CHECK(wastedMove(checked(moves)) == at + 1);
  }
}

TEST_CASE("a known slip is named") {
  CHECK(slipOf(Program{.first = {0, 1, 2}}) == "first-call-swapped");
  CHECK(slipOf(Program{.second = {2, 0, 1}}) == "second-call-swapped");
  CHECK(slipOf(Program{.first = {0, 1, 2}, .second = {0, 1, 2}}) == "both-calls-swapped");
  CHECK(slipOf(Program{.move = {1, 0}}) == "pegs-reversed");
  CHECK(slipOf(Program{.move = {0, 2}}) == "move-to-spare");
  CHECK(slipOf(Program{.moveAt = 0}) == "move-before-calls");
  CHECK(slipOf(Program{.moveAt = 2}) == "move-after-calls");
  CHECK(slipOf(Program{.base = 1}) == "base-move-missing");

  auto moves = tower(4);
  for (Move& move : moves) move.disk = 5 - move.disk;
  CHECK(slipOf(moves) == "disks-reversed");
  moves.back().disk = 1;
  CHECK(slipOf(moves) == "none");
}
