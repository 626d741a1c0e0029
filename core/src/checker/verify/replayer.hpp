// Replays the moves by the engine's rules, and gives the verdict.
#pragma once

#include "first_detour.hpp"

namespace hanoi::checking {

/// The puzzle as far as it is known before the second move.
struct PartialPuzzle {
  Rules rules{};
  /// If the height is unknown, a tower of `maxDisks`, of which the moves use as many as they need.
  Position start{};
  std::optional<int> disks{};
  std::optional<Position> goal{};
  std::optional<Peg> to{};
};

class Replayer {
public:
  explicit Replayer(const PartialPuzzle& known = {});

  /// Returns how many of the moves it tried: none comes after an illegal one.
  std::size_t play(std::span<const ListedMove> moves);

  std::int64_t moves() const { return moves_; }
  const Position& position() const { return position_; }
  bool isIllegal() const { return illegal_.has_value(); }

  /// After an illegal move it takes more moves for a while, to learn the height and find a slip.
  bool hasEnoughMoves() const {
    return illegal_ && moves_ + std::ssize(unplayed_) >= std::int64_t(blockLength);
  }

  /// Whether the disks that have moved stand in one tower, on a new peg.
  bool hasMovedTower() const;

  /// Fills in the puzzle, the verdict and what explains it. A list that is not whole never passes.
  void verdict(Report& report, bool isWhole) const;

private:
  static constexpr std::size_t blockLength = 1 << 14;

  [[gnu::noinline]] std::size_t playLegal(std::span<const ListedMove> moves);
  void recordIllegal(const ListedMove& listed);
  void keepUnplayed(const ListedMove& listed);
  void closeBlock();
  bool couldBeOnShortestPath() const;
  Puzzle puzzleFor(int disks, Peg to) const;
  Peg likeliestTarget(int disks) const;
  std::optional<Report::Slip> slip() const;

  PartialPuzzle known_;
  Position position_;
  std::int64_t moves_ = 0;
  Disk largest_ = 0;
  std::optional<Report::Illegal> illegal_;
  std::vector<ListedMove> unplayed_;

  /// The only moves that are kept. The goal may be unknown until the end, but the first detour is
  /// then in the first block, or in the block that leaves the shortest paths to every goal.
  MoveBlock latest_;
  std::optional<MoveBlock> first_;
  std::optional<MoveBlock> detourBlock_;
};

} // namespace hanoi::checking
