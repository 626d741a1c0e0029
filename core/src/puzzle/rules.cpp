#include <hanoi/rules.hpp>

#include <cassert>
#include <cstdlib>

namespace hanoi {
namespace {

bool connects(Variant variant, int from, int to) {
  if (variant == Variant::cyclic) return to == (from + 1) % 3;
  if (variant == Variant::adjacent) return std::abs(to - from) == 1;
  return to != from;
}

} // namespace

Rules::Rules(int pegs, Variant variant) : pegs_(pegs), variant_(variant) {
  assert(pegs >= minPegs && pegs <= (variant == Variant::classic ? maxPegs : minPegs));
  for (int from = 0; from < pegs; ++from) {
    for (int to = 0; to < pegs; ++to) {
      if (connects(variant, from, to)) ways_ |= std::uint64_t{1} << pack({pegAt(from), pegAt(to)});
    }
  }
}

Result<Move, Problem> Rules::play(Position& position, Hop hop) const {
  const Move move{index(hop.from) < pegs_ ? position.top(hop.from) : 0, hop.from, hop.to};
  if (!isLegal(position, hop)) return explain(position, move, false);
  position.apply(hop);
  return move;
}

Result<Move, Problem> Rules::play(Position& position, Move move) const {
  const Hop hop{move.from, move.to};
  if (!isLegal(position, hop) || position.top(move.from) != move.disk) {
    return explain(position, move, true);
  }
  position.apply(hop);
  return move;
}

std::size_t Rules::replay(Position& position, std::span<const std::uint8_t> hops) const {
  // Copies, which the compiler can see that the bytes do not overlap.
  const Rules rules = *this;
  Position current = position;
  std::size_t made = 0;
  for (; made < hops.size() && rules.isLegal(current, unpack(hops[made])); ++made) {
    current.apply(unpack(hops[made]));
  }
  position = current;
  return made;
}

Problem Rules::explain(const Position& position, Move move, bool diskIsNamed) const {
  using enum Problem::Code;
  const auto [disk, from, to] = move;
  if (index(from) >= pegs_) return {noSuchPeg, move, 0, from};
  if (index(to) >= pegs_) return {noSuchPeg, move, 0, to};
  if (diskIsNamed && (disk < 1 || disk > position.disks())) return {noSuchDisk, move};
  if (from == to) return {samePeg, move};
  if (diskIsNamed && position.pegOf(disk) != from) return {wrongPeg, move, 0, position.pegOf(disk)};
  if (disk == 0) return {emptyPeg, move};
  if (position.top(from) != disk) return {covered, move, position.top(from)};
  if (!allows({from, to})) return {notAllowed, move};
  return {largerOnSmaller, move, position.top(to)};
}

std::vector<Move> Rules::legalMoves(const Position& position) const {
  std::vector<Move> moves;
  for (int from = 0; from < pegs_; ++from) {
    for (int to = 0; to < pegs_; ++to) {
      const Hop hop{pegAt(from), pegAt(to)};
      if (isLegal(position, hop)) moves.push_back({position.top(hop.from), hop.from, hop.to});
    }
  }
  return moves;
}

std::string_view name(Variant variant) {
  using enum Variant;
  switch (variant) {
  case classic: return "classic";
  case cyclic: return "cyclic";
  case adjacent: return "adjacent";
  }
  return {};
}

std::string_view name(Problem::Code code) {
  using enum Problem::Code;
  switch (code) {
  case noSuchPeg: return "no-such-peg";
  case noSuchDisk: return "no-such-disk";
  case samePeg: return "same-peg";
  case wrongPeg: return "wrong-peg";
  case emptyPeg: return "empty-peg";
  case covered: return "covered";
  case notAllowed: return "not-allowed";
  case largerOnSmaller: return "larger-on-smaller";
  }
  return {};
}

} // namespace hanoi
