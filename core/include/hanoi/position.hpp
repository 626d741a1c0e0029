#pragma once

#include <hanoi/types.hpp>

#include <array>
#include <optional>
#include <vector>

namespace hanoi {

/// Where every disk stands: one bitboard for each peg. It knows no rules; `Rules` does.
class Position {
public:
  static constexpr Position tower(int disks, Peg peg) {
    Position position;
    position.pegs_[index(peg)] = upTo(disks);
    return position;
  }

  constexpr bool operator==(const Position&) const = default;

  constexpr DiskSet on(Peg peg) const { return pegs_[index(peg)]; }

  /// The top disk of a peg, or 0 if it is empty.
  constexpr Disk top(Peg peg) const { return smallest(on(peg)); }

  int disks() const;
  Peg pegOf(Disk disk) const;

  /// A peg's disks, top first.
  std::vector<Disk> stack(Peg peg) const;

  /// The peg that holds all the disks, if there are any and one does.
  std::optional<Peg> towerPeg() const;

  /// The largest disk that stands elsewhere in `other`, or 0 if there is none.
  Disk largestDifference(const Position& other) const;

  /// Sets disks on a peg, wherever they were.
  void put(DiskSet disks, Peg peg);

  /// Moves the top disk of `from`, unchecked.
  constexpr void apply(Hop hop) {
    const DiskSet source = on(hop.from);
    const DiskSet rest = source & (source - 1);
    pegs_[index(hop.from)] = rest;
    pegs_[index(hop.to)] |= source ^ rest;
  }

private:
  std::array<DiskSet, maxPegs> pegs_{};
};

} // namespace hanoi
