// Frame–Stewart, stretched to scattered disks: park the smallest few on one peg, gather the rest
// without that peg, and bring the parked tower on top. Every such split is tried. What is left
// of such a plan after a move is again such a plan, which is why each hint shortens the way.
#include "plan.hpp"

#include <algorithm>
#include <utility>

namespace hanoi {
namespace {

/// Gather the disks above `parked`, up to `largest`, on `target`. They all stand on `pegs`.
struct Task {
  int parked;
  Disk largest;
  Peg target;
  PegSet pegs;
};

class Planner {
public:
  Planner(const Rules& rules, const Position& start, int disks)
      : towers_(rules), start_(start), disks_(disks),
        known_(static_cast<std::size_t>(disks * disks) * pegCounts * targetKinds) {}

  void write(Task task, Plan& plan) {
    if (!trim(task)) return;
    if (task.largest == task.parked + 1) {
      plan.emplace_back(Move{task.largest, start_.pegOf(task.largest), task.target});
      return;
    }
    const Split split = bestSplit(task);
    write(split.park, plan);
    write(split.rest, plan);
    plan.emplace_back(split.fetch);
  }

private:
  /// Dearer than any real plan, and three of them still add up within 32 bits.
  static constexpr std::uint32_t hopeless = 1U << 30;
  static constexpr int pegCounts = maxPegs - 1;
  static constexpr int targetKinds = maxPegs + 1;

  struct Split {
    Task park{};
    Task rest{};
    Call fetch{};
    std::uint32_t cost = hopeless;
  };

  bool holdsAny(Peg peg, int above, Disk largest) const {
    return (start_.on(peg) & upTo(largest) & ~upTo(above)) != 0;
  }

  /// Drops the large disks that are on the target already, and tells whether any disk is left.
  bool trim(Task& task) const {
    task.largest = largest(upTo(task.largest) & ~start_.on(task.target));
    return task.largest > task.parked;
  }

  std::uint32_t cost(Task task) {
    if (!trim(task)) return 0;
    if (task.largest == task.parked + 1) return 1;
    // Pegs that hold none of the disks are all alike, so it only matters how many there are.
    const int target =
        holdsAny(task.target, task.parked, task.largest) ? index(task.target) : maxPegs;
    const int range = task.parked * disks_ + task.largest - 1;
    std::uint32_t& known =
        known_[(range * pegCounts + task.pegs.size() - 2) * targetKinds + target];
    if (known == 0) known = bestSplit(task).cost;
    return known;
  }

  Split bestSplit(const Task& task) {
    Split best;
    bool triedEmptyLot = false;
    for (PegSet left = task.pegs - task.target; left != PegSet(); left = left - left.lowest()) {
      const Peg lot = left.lowest();
      // Pegs that hold none of the disks are all alike, and a tie goes to the first.
      if (!holdsAny(lot, task.parked, task.largest) && std::exchange(triedEmptyLot, true)) continue;
      // Parking on a disk that has yet to move would bury it.
      for (Disk top = task.largest - 1; top > task.parked && !holdsAny(lot, top, task.largest);
           --top) {
        Split split{
            {task.parked, top, lot, task.pegs},
            {top, task.largest, task.target, task.pegs - lot},
            {top - task.parked, lot, task.target, task.pegs - lot - task.target, task.parked}};
        const auto fetch = std::min<Count>(towers_.length(split.fetch), hopeless);
        if (fetch >= best.cost) continue;
        split.cost = cost(split.park) + cost(split.rest) + static_cast<std::uint32_t>(fetch);
        if (split.cost < best.cost) best = split;
      }
    }
    return best;
  }

  TowerRecursion towers_;
  Position start_;
  int disks_;
  std::vector<std::uint32_t> known_;
};

} // namespace

Plan planByParking(const Rules& rules, const Position& start, int disks, Peg target) {
  Plan plan;
  Planner(rules, start, disks).write({0, disks, target, PegSet::first(rules.pegs())}, plan);
  return plan;
}

} // namespace hanoi
