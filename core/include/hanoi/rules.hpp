// What may be moved where. Every verdict on a move comes from here.
#pragma once

#include <hanoi/position.hpp>
#include <hanoi/problem.hpp>
#include <hanoi/result.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace hanoi {

enum class Variant : std::uint8_t {
  classic,  ///< any peg to any other
  cyclic,   ///< A→B→C→A only
  adjacent, ///< A↔B↔C only
};

std::string_view name(Variant variant);

class Rules {
public:
  /// Takes 3 to 8 pegs, and 3 unless the variant is classic. `parsePuzzle` checks users' values.
  explicit Rules(int pegs = minPegs, Variant variant = Variant::classic);

  int pegs() const { return pegs_; }
  Variant variant() const { return variant_; }

  /// Whether there is a way from one peg to the other, whatever stands on them.
  bool allows(Hop hop) const {
    return (index(hop.from) | index(hop.to)) < maxPegs && (ways_ >> pack(hop) & 1) != 0;
  }

  bool isLegal(const Position& position, Hop hop) const {
    if (!allows(hop)) return false;
    const DiskSet source = position.on(hop.from);
    const DiskSet topAndSmaller = source ^ (source - 1);
    return source != 0 && (position.on(hop.to) & topAndSmaller) == 0;
  }

  /// The checked move. It changes `position` only if it is legal.
  Result<Move, Problem> play(Position& position, Hop hop) const;
  Result<Move, Problem> play(Position& position, Move move) const;

  /// Checks and makes many moves, a byte each (see `pack`). Stops before the first illegal one,
  /// and returns how many it made.
  std::size_t replay(Position& position, std::span<const std::uint8_t> hops) const;

  /// Ordered by source peg, then by target.
  std::vector<Move> legalMoves(const Position& position) const;

private:
  Problem explain(const Position& position, Move move, bool diskIsNamed) const;

  /// Bit `pack(hop)` is set where a disk may make that hop.
  std::uint64_t ways_ = 0;
  int pegs_;
  Variant variant_;
};

} // namespace hanoi
