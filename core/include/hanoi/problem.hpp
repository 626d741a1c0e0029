#pragma once

#include <hanoi/types.hpp>

#include <string_view>

namespace hanoi {

/// Why a move is refused, with the facts that explain it.
struct Problem {
  /// The first that applies, in this order.
  enum class Code : std::uint8_t {
    noSuchPeg,
    noSuchDisk,
    samePeg,
    wrongPeg,
    emptyPeg,
    covered,
    notAllowed,
    largerOnSmaller,
  };

  Code code;
  /// The move as asked. Its disk is 0 if none was named and none is on `from`.
  Move move;
  /// The disk in the way, for `covered` and `largerOnSmaller`.
  Disk blocker = 0;
  /// The unknown peg, for `noSuchPeg`; where the disk really is, for `wrongPeg`.
  Peg peg = Peg::A;

  constexpr bool operator==(const Problem&) const = default;
};

/// The code as reports spell it: "larger-on-smaller".
std::string_view name(Problem::Code code);

} // namespace hanoi
