// How a review's enumerations are spelled outside C++.
#include <hanoi/review.hpp>

namespace hanoi {

std::string_view name(Blame::Reason reason) {
  using enum Blame::Reason;
  switch (reason) {
  case baseMovesNoDisk: return "base-moves-no-disk";
  case baseLeavesDisk: return "base-leaves-disk";
  case notSmaller: return "not-smaller";
  case skipsBase: return "skips-base";
  case wrongSource: return "wrong-source";
  case wrongTarget: return "wrong-target";
  case stillCovered: return "still-covered";
  case notThere: return "not-there";
  case repeatedPeg: return "repeated-peg";
  case blocksTarget: return "blocks-target";
  case leftBehind: return "left-behind";
  }
  return {};
}

std::string_view name(Review::Outcome outcome) {
  using enum Review::Outcome;
  switch (outcome) {
  case correct: return "correct";
  case endless: return "endless";
  case illegal: return "illegal";
  case unfinished: return "unfinished";
  }
  return {};
}

} // namespace hanoi
