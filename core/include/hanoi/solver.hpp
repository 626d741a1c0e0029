#pragma once

#include <hanoi/types.hpp>

namespace hanoi {

/// Moves a tower of `n` disks from `from` to `to`, in 2^n − 1 moves.
template <Mover M> constexpr void solve(int n, Peg from, Peg to, Peg spare, M&& move) {
  if (n <= 0) return;
  solve(n - 1, from, spare, to, move);
  move(n, from, to);
  solve(n - 1, spare, to, from, move);
}

} // namespace hanoi
