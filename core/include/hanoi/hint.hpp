// The next move, and the reason for it.
#pragma once

#include <hanoi/solution.hpp>

#include <optional>

namespace hanoi {

struct Hint {
  Move move;
  /// The first move of the largest misplaced disk, which `move` is or prepares.
  Move aim;
  /// On three pegs, where the disks smaller than `aim`'s have to gather first.
  std::optional<Peg> gatherOn{};
  /// With `gatherOn`, the next disk to move that is larger than `move`'s; 0 if that is `aim`'s.
  Disk makesWayFor = 0;
};

/// Empty at the goal.
std::optional<Hint> hint(const Puzzle& puzzle, const Position& position);

} // namespace hanoi
