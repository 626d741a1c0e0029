#include "reference.hpp"

using namespace hanoi;

namespace {

/// "AAA>CCC", or the error's code and option.
std::string parsed(const Options& options) {
  const auto puzzle = parsePuzzle(options);
  if (puzzle) return positionText(puzzle->start) + ">" + positionText(puzzle->goal);
  return std::string(name(puzzle.error().code)) + " " + std::string(puzzle.error().option);
}

} // namespace

TEST_CASE("options have defaults") {
  CHECK(parsed({}) == "AAAA>CCCC");
  CHECK(parsed({.disks = "0"}) == ">");
  CHECK(parsed({.disks = "2", .pegs = "8"}) == "AA>HH");
  CHECK(parsed({.disks = "2", .from = "C"}) == "CC>AA");
  CHECK(parsed({.disks = "1", .pegs = "4", .from = "C"}) == "C>D");
  CHECK(parsed({.disks = "1", .pegs = "4", .from = "D"}) == "D>A");
  CHECK(parsed({.start = "CC"}) == "CC>AA");
  CHECK(parsed({.start = "BCA"}) == "BCA>CCC");
  CHECK(parsed({.goal = "AB"}) == "AA>AB");
}

TEST_CASE("options forgive letter case and spaces") {
  CHECK(parsed({.disks = " 2 ", .rules = " Cyclic", .from = "b ", .to = " a"}) == "BB>AA");
  CHECK(parsed({.start = "b c a"}) == "BCA>CCC");
  CHECK(parsed({.disks = "1", .to = "MID", .names = "left, mid ,right"}) == "A>B");
}

TEST_CASE("names may hold escaped commas") {
  CHECK(parsePuzzle({.names = R"(a\,b, c\\,d\e)"})->names == PegNames{"a,b", R"(c\)", R"(d\e)"});
}

TEST_CASE("a bad option is named") {
  for (const char* disks :
       {"65", "-1", "2.5", "", "x", "340282366920938463463374607431768211459"}) {
    CHECK(parsed({.disks = disks}) == "not-in-range disks");
  }
  CHECK(parsed({.pegs = "2"}) == "not-in-range pegs");
  CHECK(parsed({.pegs = "9"}) == "not-in-range pegs");
  CHECK(parsed({.rules = "magnetic"}) == "unknown-rules rules");
  CHECK(parsed({.pegs = "4", .rules = "cyclic"}) == "needs-three-pegs rules");
  CHECK(parsed({.from = "D"}) == "unknown-peg from");
  CHECK(parsed({.to = "AB"}) == "unknown-peg to");
  CHECK(parsed({.start = "ABD"}) == "bad-position start");
  CHECK(parsed({.goal = std::string(65, 'A')}) == "bad-position goal");
  CHECK(parsed({.pegs = "4", .goal = "AB"}) == "goal-not-tower goal");
  CHECK(parsed({.rules = "adjacent", .goal = "AB"}) == "goal-not-tower goal");
  for (const char* names : {"a,b", "a,b,c,d", "a,,c", "a,b,A"}) {
    CHECK(parsed({.names = names}) == "bad-names names");
  }
}

TEST_CASE("options that contradict each other are an error, and ones that agree are not") {
  CHECK(parsed({.disks = "2", .start = "AAA"}) == "contradicts disks");
  CHECK(parsed({.from = "B", .start = "AA"}) == "contradicts from");
  CHECK(parsed({.to = "B", .goal = "BC"}) == "contradicts to");
  CHECK(parsed({.start = "AA", .goal = "C"}) == "contradicts goal");
  CHECK(parsed({.disks = "2", .from = "B", .start = "BB"}) == "BB>CC");
}

TEST_CASE("counts are written and read exactly") {
  CHECK(countText(0) == "0");
  CHECK(countText(~Count{0}) == "340282366920938463463374607431768211455");
  CHECK(parseCount("18446744073709551616") == Count{1} << 64);
}
