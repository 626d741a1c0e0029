// The vocabulary: pegs, disks, moves and counts.
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace hanoi {

inline constexpr int maxDisks = 64;
inline constexpr int minPegs = 3;
inline constexpr int maxPegs = 8;

enum class Peg : std::uint8_t { A, B, C, D, E, F, G, H };

constexpr int index(Peg peg) { return static_cast<int>(peg); }
constexpr Peg pegAt(int index) { return static_cast<Peg>(index); }
constexpr char letter(Peg peg) { return static_cast<char>('A' + index(peg)); }

/// On three pegs, the one that is neither of two different pegs.
constexpr Peg third(Peg one, Peg other) { return pegAt(3 - index(one) - index(other)); }

/// A set of pegs: bit 0 is A.
class PegSet {
public:
  constexpr PegSet() = default;
  static constexpr PegSet first(int pegs) { return PegSet((1U << pegs) - 1); }

  constexpr PegSet operator+(Peg peg) const { return PegSet(bits_ | bit(peg)); }
  constexpr PegSet operator-(Peg peg) const { return PegSet(bits_ & ~bit(peg)); }
  constexpr bool operator==(const PegSet&) const = default;

  constexpr bool has(Peg peg) const { return (bits_ & bit(peg)) != 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr Peg lowest() const { return pegAt(std::countr_zero(bits_)); }

private:
  constexpr explicit PegSet(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}
  static constexpr unsigned bit(Peg peg) { return 1U << index(peg); }

  std::uint8_t bits_ = 0;
};

/// A disk's number. Disk 1 is the smallest.
using Disk = int;

/// A set of disks: bit 0 is disk 1. Small disks lie on large ones, so a set is also a stack,
/// and its lowest bit is the top.
using DiskSet = std::uint64_t;

constexpr DiskSet only(Disk disk) { return DiskSet{1} << (disk - 1); }
constexpr DiskSet upTo(Disk disk) { return disk == 0 ? 0 : ~DiskSet{0} >> (maxDisks - disk); }
constexpr Disk smallest(DiskSet disks) { return disks == 0 ? 0 : std::countr_zero(disks) + 1; }
constexpr Disk largest(DiskSet disks) { return maxDisks - std::countl_zero(disks); }

/// A number of moves. The longest solution has 3^64 − 1 of them, which takes 102 bits.
__extension__ using Count = unsigned __int128;

/// A move that names no disk: whichever is on top of `from` goes.
struct Hop {
  Peg from;
  Peg to;
  constexpr bool operator==(const Hop&) const = default;
};

/// A hop in a byte: 8 · from + to.
constexpr std::uint8_t pack(Hop hop) {
  return static_cast<std::uint8_t>(index(hop.from) * maxPegs + index(hop.to));
}
constexpr Hop unpack(std::uint8_t hop) { return {pegAt(hop / maxPegs), pegAt(hop % maxPegs)}; }

struct Move {
  Disk disk;
  Peg from;
  Peg to;
  constexpr bool operator==(const Move&) const = default;
};

/// Whatever receives a solver's moves, as (disk, from, to).
template <class M>
concept Mover = std::invocable<M&, Disk, Peg, Peg>;

} // namespace hanoi
