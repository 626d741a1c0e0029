// One wrong line must not change the puzzle, so a list that fails is held against the puzzle that
// the whole text supports. That can move the blame, but never makes the list pass.
#pragma once

#include <hanoi/report.hpp>

#include <span>

namespace hanoi::checking {

using Moves = std::span<const ListedMove>;

/// The puzzle as far as it is known.
struct PartialPuzzle {
  Rules rules{};
  /// If the height is unknown, a tower of `maxDisks`, of which the moves use as many as they need.
  Position start{};
  /// The start is merely where the first move comes from.
  bool isStartAssumed = false;
  std::optional<int> disks{};
  std::optional<Position> goal{};
  std::optional<Peg> to{};
};

/// The positions from `start` on, up to the first illegal move. Any peg may move to any other.
std::vector<Position> positionsFrom(const Position& start, Moves moves);

/// The tallest puzzle within `known` that the moves solve if at most one is changed, added or left
/// out. The last move is left out only for a tower of `statedDisks`: it may begin a taller one.
std::optional<PartialPuzzle> nearlySolvedPuzzle(const PartialPuzzle& known, Moves moves,
                                                int statedDisks = 0);

/// The peg from which the list goes on legally if its first move is changed, for a list that is too
/// long or too wrong to be nearly solved.
std::optional<Peg> startOfLaterMoves(Moves moves, int pegs);

} // namespace hanoi::checking
