// Stage 9: replays the moves, and gives the verdict.
#pragma once

#include "waste.hpp"

namespace hanoi::reading {

/// The puzzle as far as it is known before the second move.
struct Task {
  Rules rules{};
  /// Where the height is unknown, a tower of `maxDisks`: the moves draw as many as they need.
  Position start{};
  std::optional<int> disks{};
  std::optional<Position> goal{};
  std::optional<Peg> to{};
};

class Judge {
public:
  explicit Judge(const Task& task = {});

  /// Returns how many of the moves it tried: none comes after an illegal one.
  std::size_t play(std::span<const ListedMove> moves);

  std::int64_t moves() const { return moves_; }
  const Position& position() const { return position_; }
  bool isIllegal() const { return illegal_.has_value(); }

  /// After an illegal move it listens on for a while, for the tower's height and a known slip.
  bool hasHeardEnough() const {
    return illegal_ && moves_ + std::ssize(unplayed_) >= std::int64_t(stretchLength);
  }

  /// Whether the disks that have moved stand in one tower, on a new peg.
  bool hasMovedTower() const;

  /// Fills in the puzzle, the verdict and what explains it. A list that is not whole never passes.
  void rule(Report& report, bool isWhole) const;

private:
  static constexpr std::size_t stretchLength = 1 << 14;

  [[gnu::noinline]] std::size_t playLegal(std::span<const ListedMove> moves);
  void refuse(const ListedMove& listed);
  void overhear(const ListedMove& listed);
  void closeStretch();
  bool couldBeOnShortestWay() const;
  Puzzle puzzleFor(int disks, Peg to) const;
  Peg likeliestTarget(int disks) const;
  std::optional<Report::Slip> slip() const;

  Task task_;
  Position position_;
  std::int64_t moves_ = 0;
  Disk largest_ = 0;
  std::optional<Report::Illegal> illegal_;
  std::vector<ListedMove> unplayed_;

  /// All that is kept of the moves. The goal may be unknown until the end, but a wrong start shows
  /// in the first stretch, and any later waste in the one that leaves the ways to every goal.
  Stretch latest_;
  std::optional<Stretch> first_;
  std::optional<Stretch> straying_;
};

} // namespace hanoi::reading
