#include <hanoi/hint.hpp>

namespace hanoi {

std::optional<Hint> hint(const Puzzle& puzzle, const Position& position) {
  const Solution solution(puzzle, position);
  const auto aim = solution.aim();
  if (!aim) return std::nullopt;
  Hint hint{solution.move(1), *aim};
  if (hint.move == *aim || puzzle.rules.pegs() > minPegs) return hint;

  const Peg gatherOn = third(aim->from, aim->to);
  const Disk awaited = largest(upTo(aim->disk - 1) & ~position.on(gatherOn));
  hint.gatherOn = gatherOn;
  if (awaited > hint.move.disk) hint.makesWayFor = awaited;
  return hint;
}

} // namespace hanoi
