#include <hanoi/solution.hpp>

#include "plan.hpp"

#include <cassert>

namespace hanoi {
namespace {

/// Frame–Stewart is proven shortest on four pegs (Bousch, 2014), and wherever it meets the
/// counting bound max(2n − 1, 4n − 2p + 1). Elsewhere it is only conjectured.
bool isTowerProven(int pegs, int disks) { return pegs <= 4 || disks <= pegs * (pegs - 1) / 2; }

std::optional<Move> firstMoveIn(const Step& step, Disk least, const Recursion& recursion) {
  if (const auto* move = std::get_if<Move>(&step)) {
    return move->disk >= least ? std::optional(*move) : std::nullopt;
  }
  const Call& call = *std::get_if<Call>(&step);
  if (call.largest() < least) return std::nullopt;
  for (const Step& inner : recursion.body(call)) {
    if (const auto move = firstMoveIn(inner, least, recursion)) return move;
  }
  return std::nullopt;
}

} // namespace

Count lengthOf(const Plan& plan, const Recursion& recursion) {
  Count length = 0;
  for (const Step& step : plan) length += recursion.length(step);
  return length;
}

Solution::Solution(const Puzzle& puzzle, const Position& start)
    : recursion_(puzzle.rules), start_(start),
      largestMisplaced_(start.largestDifference(puzzle.goal)) {
  assert(start.disks() == puzzle.goal.disks());
  const int disks = largestMisplaced_;
  if (disks == 0) return;

  const Rules& rules = puzzle.rules;
  const Peg source = start.pegOf(disks);
  const Peg target = puzzle.goal.pegOf(disks);
  if ((start.on(source) & puzzle.goal.on(target) & upTo(disks)) == upTo(disks)) {
    steps_.emplace_back(recursion_.call(disks, source, target));
    optimal_ = isTowerProven(rules.pegs(), disks);
  } else if (rules.pegs() == 3) {
    steps_ = planOnThreePegs(rules, start, puzzle.goal);
  } else if (isSearchable(rules.pegs(), disks)) {
    steps_ = planBySearch(rules, start, disks, target);
  } else {
    steps_ = planByParking(rules, start, disks, target);
    optimal_ = false;
  }
  length_ = lengthOf(steps_, recursion_);
}

Move Solution::move(Count k) const {
  assert(k >= 1 && k <= length_);
  Move found{};
  walk([&](Disk disk, Peg from, Peg to) { found = {disk, from, to}; }, {k - 1, 1});
  return found;
}

Position Solution::position(Count k) const {
  assert(k <= length_);
  return walk([](Disk, Peg, Peg) {}, {k, 0});
}

std::optional<Move> Solution::firstMoveOfAtLeast(Disk least) const {
  for (const Step& step : steps_) {
    if (const auto move = firstMoveIn(step, least, recursion_)) return move;
  }
  return std::nullopt;
}

} // namespace hanoi
