#include "plan.hpp"

#include <cstring>

namespace hanoi {
namespace {

constexpr std::uint32_t maxStates = 1U << 22;
constexpr int maxSearchedDisks = 11; // 4^11 = 2^22

/// Every position's distance from a tower on peg A. A position is a number in base `pegs` with a
/// digit for each disk, disk 1 lowest. Larger disks on A add only leading zeros, so the table
/// serves fewer disks too.
///
/// The largest disk is only ever on A or B. A hop to any other peg would gain nothing, as that peg
/// and B could have traded names instead.
class DistanceTable {
public:
  /// Every call names the same number of pegs.
  void cover(int pegs, int disks) {
    if (disks <= disks_) return;
    pegs_ = pegs;
    disks_ = disks;
    for (int disk = 1; disk < disks; ++disk) weight_[disk] = weight_[disk - 1] * pegs;
    distance_.assign(std::size_t{2} * weight_[disks - 1], unreached);
    distance_[0] = 0;
    // Scanning for each level's states costs less than a queue would in memory.
    for (std::uint8_t level = 0; expand(level); ++level) {}
  }

  bool isNearer(std::uint32_t next, std::uint32_t state) const {
    return next < distance_.size() && distance_[next] < distance_[state];
  }

  std::uint32_t digit(Disk disk, Peg peg) const { return weight_[disk - 1] * index(peg); }

private:
  static constexpr std::uint8_t unreached = 0xFF;

  bool expand(std::uint8_t level) {
    std::uint8_t* const begin = distance_.data();
    std::uint8_t* const end = begin + distance_.size();
    bool found = false;
    for (auto* at = begin; (at = find(at, end, level)) != nullptr; ++at) {
      reachFrom(static_cast<std::uint32_t>(at - begin), level + 1);
      found = true;
    }
    return found;
  }

  static std::uint8_t* find(std::uint8_t* begin, const std::uint8_t* end, std::uint8_t level) {
    return static_cast<std::uint8_t*>(std::memchr(begin, level, end - begin));
  }

  /// Going up from disk 1, the first disk met on a peg is its top, and may go to every peg on
  /// which none has been met yet. This spares building a `Position` for each of 2^22 states.
  void reachFrom(std::uint32_t state, std::uint8_t level) {
    const auto pegs = static_cast<std::uint32_t>(pegs_);
    PegSet free = PegSet::first(pegs_);
    std::uint32_t digits = state;
    for (Disk disk = 1; disk <= disks_ && free.size() > 1; ++disk, digits /= pegs) {
      const Peg from = pegAt(static_cast<int>(digits % pegs));
      if (!free.has(from)) continue;
      free = free - from;
      for (PegSet left = free; left != PegSet(); left = left - left.lowest()) {
        const std::uint32_t next = state - digit(disk, from) + digit(disk, left.lowest());
        if (next < distance_.size() && distance_[next] == unreached) distance_[next] = level;
      }
    }
  }

  int pegs_ = 0;
  int disks_ = 0;
  std::array<std::uint32_t, maxSearchedDisks> weight_{1};
  std::vector<std::uint8_t> distance_;
};

/// What `peg` is called once two pegs have traded names.
Peg traded(Peg peg, Peg one, Peg other) { return peg == one ? other : peg == other ? one : peg; }

} // namespace

bool isSearchable(int pegs, int disks) {
  std::uint32_t states = 1;
  for (; disks > 0 && states <= maxStates; --disks) states *= pegs;
  return states <= maxStates;
}

Plan planBySearch(const Rules& rules, const Position& start, int disks, Peg target) {
  // Kept, because one hint is followed by another. With a table for each number of pegs no puzzle
  // undoes another's search, and all of them at their largest take 4.2 MB.
  thread_local std::array<DistanceTable, maxPegs + 1> tables;
  DistanceTable& table = tables[rules.pegs()];
  table.cover(rules.pegs(), disks);

  // The table calls the target A, and the peg of the largest disk B.
  const Peg source = traded(start.pegOf(disks), target, Peg::A);
  const auto digit = [&](Disk disk, Peg peg) {
    return table.digit(disk, traded(traded(peg, target, Peg::A), source, Peg::B));
  };
  std::uint32_t state = 0;
  for (Disk disk = 1; disk <= disks; ++disk) state += digit(disk, start.pegOf(disk));

  Plan plan;
  for (Position position = start; state != 0;) {
    for (const Move move : rules.legalMoves(position)) {
      if (move.disk > disks) continue;
      const std::uint32_t next = state - digit(move.disk, move.from) + digit(move.disk, move.to);
      if (!table.isNearer(next, state)) continue;
      plan.emplace_back(move);
      position.apply({move.from, move.to});
      state = next;
      break;
    }
  }
  return plan;
}

} // namespace hanoi
