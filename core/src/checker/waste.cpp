#include "waste.hpp"

#include <hanoi/solution.hpp>

namespace hanoi::reading {

Position smallestOf(int disks, const Position& position) {
  Position part;
  for (int peg = 0; peg < maxPegs; ++peg)
    part.put(position.on(pegAt(peg)) & upTo(disks), pegAt(peg));
  return part;
}

std::optional<bool> isOnShortestWay(const Puzzle& puzzle, const Position& position,
                                    std::int64_t moves) {
  const Solution whole(puzzle);
  const Solution rest(puzzle, smallestOf(puzzle.start.disks(), position));
  if (!whole.optimal() || !rest.optimal()) return std::nullopt;
  return rest.length() + Count(moves) == whole.length();
}

std::optional<Report::Wasted> findWasted(const Puzzle& puzzle, const Stretch& stretch) {
  const auto isOnWayAfter = [&](std::size_t moves) {
    Position position = stretch.before;
    for (const ListedMove& move : std::span(stretch.moves).first(moves))
      position.apply({move.from, move.to});
    return isOnShortestWay(puzzle, position, stretch.movesBefore + std::int64_t(moves));
  };
  // A move once wasted is never made good, so the first can be found by halving.
  std::size_t on = 0;
  std::size_t off = stretch.moves.size();
  if (isOnWayAfter(on) != true || isOnWayAfter(off) != false) return std::nullopt;
  while (off - on > 1) {
    const std::size_t middle = on + (off - on) / 2;
    const auto isOnWay = isOnWayAfter(middle);
    if (!isOnWay) return std::nullopt;
    (*isOnWay ? on : off) = middle;
  }
  return Report::Wasted{stretch.movesBefore + std::int64_t(off), stretch.moves[on]};
}

} // namespace hanoi::reading
