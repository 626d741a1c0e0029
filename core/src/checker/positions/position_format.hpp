// Infers how a text shows its positions, and groups its stacks into them.
#pragma once

#include "stacks.hpp"

#include <hanoi/report.hpp>

namespace hanoi::checking {

/// A stack for each peg.
using ShownPosition = std::vector<Stack>;

struct PositionFormat {
  Notation notation;
  int pegs;
  /// The stacks' labels, as they first appear. Without labels, the stacks come in the pegs' order.
  PegNames labels{};
  /// No position goes on over a line end.
  bool fitsOnLine = false;
  /// A 0 is an empty place, and no disk.
  bool isPadded = false;

  /// How often the position changes in the sample.
  std::size_t changes = 0;
  /// The sample with the positions left out, and its lines where they were.
  std::string otherText{};
  /// How many disks the sample shows that are the same as in its first position.
  std::size_t steadyDisks = 0;
  /// The stacks are not in one order: a recursive function prints its own arguments.
  bool isShuffled = false;
};

class StackGrouper {
public:
  explicit StackGrouper(const PositionFormat& format) : format_(format) {}

  /// Takes the stacks of a line, and returns the positions that they complete.
  std::vector<ShownPosition> add(std::span<const Stack> stacks);

private:
  const PositionFormat& format_;
  ShownPosition pending_;
};

/// The numbers of all the disks in a position, in ascending order.
std::vector<Key> disksOf(const ShownPosition& position);

/// The format of the positions in a sample, if it has any. `names` are those that the user gave.
std::optional<PositionFormat> inferPositionFormat(std::string_view sample, int pegs,
                                                  const PegNames& names);

} // namespace hanoi::checking
