#include <hanoi/hint.hpp>

namespace hanoi {

std::optional<Hint> hint(const Puzzle& puzzle, const Position& position) {
  const Solution solution(puzzle, position);
  const auto aim = solution.aim();
  if (!aim) return std::nullopt;
  Hint hint{solution.move(1), *aim};
  if (hint.move == *aim || puzzle.rules.pegs() > minPegs) return hint;

  hint.gatherOn = third(aim->from, aim->to);
  const Move next = solution.firstMoveOfAtLeast(hint.move.disk + 1).value_or(*aim);
  if (next != *aim) hint.makesWayFor = next.disk;
  return hint;
}

} // namespace hanoi
