#include "plan.hpp"

#include <utility>

namespace hanoi {
namespace {

/// Brings disks 1 to `disk` onto `target`. Before each hop of the largest, the smaller ones must
/// stand on the peg that is left; once gathered, they go on as a tower.
void gather(const Rules& rules, const Position& position, Disk disk, Peg target, Plan& plan) {
  while (disk > 0 && position.pegOf(disk) == target) --disk;
  if (disk == 0) return;
  const TowerRecursion towers(rules);
  const Peg source = position.pegOf(disk);
  const Peg other = third(source, target);
  if (rules.allows({source, target})) {
    gather(rules, position, disk - 1, other, plan);
    plan.emplace_back(Move{disk, source, target});
    plan.emplace_back(towers.call(disk - 1, other, target));
  } else {
    gather(rules, position, disk - 1, target, plan);
    plan.emplace_back(Move{disk, source, other});
    plan.emplace_back(towers.call(disk - 1, target, source));
    plan.emplace_back(Move{disk, other, target});
    plan.emplace_back(towers.call(disk - 1, source, target));
  }
}

/// Spreads a tower from `source` into `position`: gathering, backwards. Classic rules only.
void scatter(const Rules& rules, const Position& position, Disk disk, Peg source, Plan& plan) {
  Plan gathering;
  gather(rules, position, disk, source, gathering);
  for (auto step = gathering.rbegin(); step != gathering.rend(); ++step) {
    if (auto* move = std::get_if<Move>(&*step)) std::swap(move->from, move->to);
    if (auto* call = std::get_if<Call>(&*step)) std::swap(call->from, call->to);
    plan.push_back(*step);
  }
}

} // namespace

Plan planOnThreePegs(const Rules& rules, const Position& start, const Position& goal) {
  const Disk disk = start.largestDifference(goal);
  const Peg source = start.pegOf(disk);
  const Peg target = goal.pegOf(disk);
  Plan once;
  if (goal.towerPeg()) {
    gather(rules, start, disk, target, once);
    return once;
  }

  // The largest misplaced disk moves once, or twice by way of the third peg; never more.
  const TowerRecursion towers(rules);
  const Peg other = third(source, target);
  gather(rules, start, disk - 1, other, once);
  once.emplace_back(Move{disk, source, target});
  scatter(rules, goal, disk - 1, other, once);

  Plan twice;
  gather(rules, start, disk - 1, target, twice);
  twice.emplace_back(Move{disk, source, other});
  twice.emplace_back(towers.call(disk - 1, target, source));
  twice.emplace_back(Move{disk, other, target});
  scatter(rules, goal, disk - 1, source, twice);

  if (lengthOf(twice, towers) < lengthOf(once, towers)) return twice;
  return once;
}

} // namespace hanoi
