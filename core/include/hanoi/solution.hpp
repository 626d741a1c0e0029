#pragma once

#include <hanoi/puzzle.hpp>
#include <hanoi/recursion.hpp>

#include <optional>
#include <vector>

namespace hanoi {

/// A way to the goal. It holds a few steps for each disk, and computes any move from them in
/// time linear in the disks. The order of its moves, ties included, never changes: links count
/// on it.
class Solution {
public:
  /// The shortest known way from `start`, which holds the puzzle's disks, to its goal.
  Solution(const Puzzle& puzzle, const Position& start);
  explicit Solution(const Puzzle& puzzle) : Solution(puzzle, puzzle.start) {}

  Count length() const { return length_; }

  /// Whether it is proven that no way is shorter.
  bool optimal() const { return optimal_; }

  /// Gives `mover` the moves in `window`, and returns the position before the first of them.
  template <Mover M> Position walk(M&& mover, Window window = {}) const {
    Position skipped = start_;
    for (const Step& step : steps_) recursion_.walk(step, window, skipped, mover);
    return skipped;
  }

  /// The moves and the calls of `TowerRecursion` that it is made of.
  const std::vector<Step>& steps() const { return steps_; }

  /// The k-th move, for k from 1 to `length()`.
  Move move(Count k) const;

  /// The position after k moves, for k from 0 to `length()`.
  Position position(Count k) const;

  /// The first move of disk `least` or of a larger one.
  std::optional<Move> firstMoveOfAtLeast(Disk least) const;

  /// The first move of the largest misplaced disk: what all the moves before it make room for.
  std::optional<Move> aim() const { return firstMoveOfAtLeast(largestMisplaced_); }

private:
  TowerRecursion recursion_;
  Position start_;
  Disk largestMisplaced_;
  std::vector<Step> steps_;
  Count length_ = 0;
  bool optimal_ = true;
};

} // namespace hanoi
