// Finds the first wasted move of a list that is too long to keep.
#pragma once

#include <hanoi/report.hpp>

#include <span>

namespace hanoi::checking {

/// Some legal moves in a row, with the position and the number of moves before them.
struct MoveBlock {
  Position before{};
  std::int64_t movesBefore = 0;
  std::vector<ListedMove> moves{};
};

/// A position without any disk larger than `disks`.
Position withoutLargerThan(int disks, const Position& position);

/// Whether `position`, after so many moves, lies on a shortest path from start to goal. Empty where
/// the distances are not proven.
std::optional<bool> isOnShortestPath(const Puzzle& puzzle, const Position& position,
                                     std::int64_t moves);

/// The move of `block` that leaves the shortest paths, if it starts on one and ends on none.
std::optional<Report::Wasted> findFirstDetour(const Puzzle& puzzle, const MoveBlock& block);

} // namespace hanoi::checking
