// Finds the first wasted move of a list that is too long to keep.
#pragma once

#include <hanoi/report.hpp>

#include <span>

namespace hanoi::reading {

/// Some legal moves in a row, with the position and the number of moves before them.
struct Stretch {
  Position before{};
  std::int64_t movesBefore = 0;
  std::vector<ListedMove> moves{};
};

/// A position without any disk larger than `disks`.
Position smallestOf(int disks, const Position& position);

/// Whether `position`, after so many moves, lies on a shortest way from start to goal. Empty where
/// the distances are not proven.
std::optional<bool> isOnShortestWay(const Puzzle& puzzle, const Position& position,
                                    std::int64_t moves);

/// The move of `stretch` that leaves the shortest ways, if it starts on one and ends on none.
std::optional<Report::Wasted> findWasted(const Puzzle& puzzle, const Stretch& stretch);

} // namespace hanoi::reading
