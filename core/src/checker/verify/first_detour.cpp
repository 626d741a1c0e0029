#include "first_detour.hpp"

#include <hanoi/solution.hpp>

namespace hanoi::checking {

Position withoutLargerThan(int disks, const Position& position) {
  Position part;
  for (int peg = 0; peg < maxPegs; ++peg)
    part.put(position.on(pegAt(peg)) & upTo(disks), pegAt(peg));
  return part;
}

std::optional<bool> isOnShortestPath(const Puzzle& puzzle, const Position& position,
                                     std::int64_t moves) {
  const Solution whole(puzzle);
  const Solution rest(puzzle, withoutLargerThan(puzzle.start.disks(), position));
  if (!whole.optimal() || !rest.optimal()) return std::nullopt;
  return rest.length() + Count(moves) == whole.length();
}

std::optional<Report::Wasted> findFirstDetour(const Puzzle& puzzle, const MoveBlock& block) {
  const auto isOnPathAfter = [&](std::size_t moves) {
    Position position = block.before;
    for (const ListedMove& move : std::span(block.moves).first(moves))
      position.apply({move.from, move.to});
    return isOnShortestPath(puzzle, position, block.movesBefore + std::int64_t(moves));
  };
  // A list that leaves the shortest paths never rejoins them, so a binary search finds where.
  std::size_t on = 0;
  std::size_t off = block.moves.size();
  if (isOnPathAfter(on) != true || isOnPathAfter(off) != false) return std::nullopt;
  while (off - on > 1) {
    const std::size_t middle = on + (off - on) / 2;
    const auto isOnPath = isOnPathAfter(middle);
    if (!isOnPath) return std::nullopt;
    (*isOnPath ? on : off) = middle;
  }
  return Report::Wasted{block.movesBefore + std::int64_t(off), block.moves[on]};
}

} // namespace hanoi::checking
