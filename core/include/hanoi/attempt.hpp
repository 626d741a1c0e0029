// A learner's recursion: the textbook function with its blanks filled in, rightly or not.
#pragma once

#include <hanoi/recursion.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace hanoi {

/// A peg as the function knows it: by the parameter that holds it.
enum class Role : std::uint8_t { from, to, spare };

struct Attempt final : Recursion {
  struct Line {
    bool isMove = false;
    /// A call's size is n − `fewer`.
    int fewer = 0;
    Role from = Role::from;
    Role to = Role::to;
    Role spare = Role::spare;
  };

  /// The base case is n = `baseDisks`; it moves disk n, or only returns.
  int baseDisks = 0;
  bool baseMoves = false;
  /// Two calls and a move, in any order.
  std::array<Line, 3> lines{};

  /// Calls take one spare peg.
  Body body(const Call& call) const override;
  Count length(const Call& call) const override;
  using Recursion::length;
};

/// Reads "0r.h1fst.mft.h1stf": the base case (0 or 1, then `r`eturn or `m`ove) and three lines.
/// A line is `m` and two roles, or `h`, how many disks fewer (0 to 2) and three roles; a role
/// is `f`rom, `t`o or `s`pare.
std::optional<Attempt> parseAttempt(std::string_view text);

} // namespace hanoi
