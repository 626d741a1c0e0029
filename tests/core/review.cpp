#include "reference.hpp"

using namespace hanoi;

namespace {

Review reviewOf(const std::string& text, int shownDisks = 3) {
  const auto attempt = parseAttempt(text);
  REQUIRE(attempt);
  return review(attempt.value_or(Attempt()), {Peg::A, Peg::C}, shownDisks);
}

/// "illegal at 2: blocks-target on line 0"
std::string verdict(const std::string& text) {
  const Review result = reviewOf(text);
  if (!result.blame) return std::string(name(result.outcome));
  return std::string(name(result.outcome)) + " at " + std::to_string(result.disks) + ": " +
         std::string(name(result.blame->reason)) + " on line " + std::to_string(result.blame->line);
}

/// Interprets an attempt's text directly, on the reference's rules.
struct Simulator {
  const std::string& base;
  const std::vector<std::string>& lines;
  std::string position{};
  /// The first fault that it met, and the line of the outermost call that was running.
  Review::Outcome fault = Review::Outcome::unfinished;
  int faultLine = 2;
  int outerLine = Blame::baseCase;

  void meet(Review::Outcome outcome) {
    if (fault != Review::Outcome::unfinished) return;
    fault = outcome;
    faultLine = outerLine;
  }

  bool move(int disk, char from, char to) {
    if (!reference::isLegal(Variant::classic, position, from, to) ||
        static_cast<int>(position.find(from)) + 1 != disk) {
      meet(Review::Outcome::illegal);
      return false;
    }
    position[disk - 1] = to;
    return true;
  }

  bool run(int n, const std::string& pegs, int depth) {
    if (depth > 12) return false;
    if (n == base[0] - '0') return base[1] == 'r' || move(n, pegs[0], pegs[1]);
    for (const std::string& line : lines) {
      if (depth == 0) outerLine = static_cast<int>(&line - lines.data());
      if (line[1] == '0' || (line[1] == '2' && n - 2 < base[0] - '0'))
        meet(Review::Outcome::endless);
      std::string chosen;
      for (const char role : line) {
        if (const auto peg = std::string_view("fts").find(role); peg < 3) chosen += pegs[peg];
      }
      const bool done = line[0] == 'm' ? move(n, chosen[0], chosen[1])
                                       : run(n - (line[1] - '0'), chosen, depth + 1);
      if (!done) return false;
    }
    return true;
  }

  /// −1 if there is none.
  int smallestFailure() {
    for (int disks = base[0] - '0'; disks <= reviewedDisks; ++disks) {
      position.assign(disks, 'A');
      if (!run(disks, "ACB", 0) || position != std::string(disks, 'C')) return disks;
    }
    return -1;
  }
};

std::vector<std::string> withRole(const std::vector<std::string>& prefixes) {
  std::vector<std::string> longer;
  for (const std::string& prefix : prefixes) {
    for (const char role : {'f', 't', 's'}) longer.push_back(prefix + role);
  }
  return longer;
}

/// Whether the verdict names the fault at which the run stops, or a line before it that caused it.
bool namesFault(const Review& result, const Simulator& simulator) {
  using enum Blame::Reason;
  if (!result.blame || result.outcome != simulator.fault) return false;
  if (result.problem.has_value() != (result.outcome == Review::Outcome::illegal)) return false;
  const bool blamesEndlessCall =
      result.blame->reason == notSmaller || result.blame->reason == skipsBase;
  if (result.outcome == Review::Outcome::endless)
    return blamesEndlessCall && result.blame->line == simulator.faultLine;
  return !blamesEndlessCall && result.blame->line <= simulator.faultLine;
}

} // namespace

TEST_CASE("an attempt's text is read strictly") {
  for (const char* text :
       {"", "0r", "2r.h1fst.mft.h1stf", "0r.h1fst.mft.h1stf.", "0r.mft.mft.h1stf",
        "0r.h1fst.h1fst.h1stf", "0r.h3fst.mft.h1stf", "0r.h1f_t.mft.h1stf"}) {
    CHECK_FALSE(parseAttempt(text));
  }
}

TEST_CASE("a correct attempt is shown on the tower asked for") {
  CHECK(reviewOf("0r.h1fst.mft.h1stf", 4).moves == movesOf(Solution(puzzleOf("AAAA", "CCCC"))));
  CHECK(reviewOf("1m.h1fst.mft.h1stf", 64).disks == reviewedDisks);
}

TEST_CASE("an attempt's length is the number of moves that it makes when run") {
  const std::string base = GENERATE("0r", "1m");
  const std::string lines = GENERATE(".h1fst.mft.h2stf", ".h2fst.h2stf.mft", ".mft.h0fst.h1stf");
  const Attempt attempt = parseAttempt(base + lines).value_or(Attempt());
  const Call root = TowerRecursion(Rules()).call(7, Peg::A, Peg::C);
  Trace trace(attempt, root);
  while (trace.advance()) {}
  CHECK(attempt.length(root) == trace.moves());
}

TEST_CASE("each slip is blamed on its line, at the smallest tower that shows it") {
  CHECK(verdict("0m.h1fst.mft.h1stf") == "illegal at 0: base-moves-no-disk on line -1");
  CHECK(verdict("1r.h1fst.mft.h1stf") == "unfinished at 1: base-leaves-disk on line -1");
  CHECK(verdict("0r.h0fst.mft.h1stf") == "endless at 1: not-smaller on line 0");
  CHECK(verdict("0r.h1fst.mft.h2stf") == "endless at 1: skips-base on line 2");
  CHECK(verdict("0r.h1fst.mst.h1stf") == "illegal at 1: wrong-source on line 1");
  CHECK(verdict("0r.h1fst.mfs.h1stf") == "unfinished at 1: wrong-target on line 1");
  CHECK(verdict("0r.mft.h1fst.h1stf") == "illegal at 2: still-covered on line 0");
  CHECK(verdict("0r.h1fst.mft.h1fts") == "illegal at 2: not-there on line 2");
  CHECK(verdict("0r.h1fss.mft.h1stf") == "illegal at 3: repeated-peg on line 0");
  CHECK(verdict("0r.h1fts.mft.h1stf") == "illegal at 2: blocks-target on line 0");
  CHECK(verdict("0r.h1fst.mft.h1sft") == "unfinished at 2: left-behind on line 2");
  CHECK(verdict("1m.h1fts.mft.h0stf") == "illegal at 2: blocks-target on line 0");
}

TEST_CASE(
    "every possible filling gets the verdict of an independent simulator, for the same fault") {
  const auto calls = withRole(withRole(withRole({"h0", "h1", "h2"})));
  std::vector<std::string> correct;
  for (const std::string base : {"0r", "0m", "1r", "1m"}) {
    for (const std::string& move : withRole(withRole({"m"}))) {
      for (std::size_t pair = 0; pair < calls.size() * calls.size(); ++pair) {
        for (int place = 0; place < 3; ++place) {
          std::vector lines{calls[pair / calls.size()], calls[pair % calls.size()]};
          lines.insert(lines.begin() + place, move);
          const std::string text = base + "." + lines[0] + "." + lines[1] + "." + lines[2];
          const Review result = review(parseAttempt(text).value_or(Attempt()), {Peg::A, Peg::C}, 1);
          const int failure = result.outcome == Review::Outcome::correct ? -1 : result.disks;
          Simulator simulator{base, lines};
          if (failure != simulator.smallestFailure()) FAIL(text);
          if (failure >= 0 && !namesFault(result, simulator)) FAIL(text);
          if (result.blame.has_value() != (failure >= 0)) FAIL(text);
          if (failure < 0) correct.push_back(text);
        }
      }
    }
  }
  CHECK(correct == std::vector<std::string>{"0r.h1fst.mft.h1stf", "1m.h1fst.mft.h1stf"});
}
