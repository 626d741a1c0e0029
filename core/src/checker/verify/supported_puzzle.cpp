#include "supported_puzzle.hpp"

#include <cmath>

namespace hanoi::checking {
namespace {

/// Fewer moves than this are one change away from solving several puzzles.
constexpr std::size_t fewestMoves = 3;

bool areAtMostOneMoveApart(Position one, const Position& other) {
  const Disk disk = one.largestDifference(other);
  if (disk == 0) return true;
  const ListedMove move{0, disk, one.pegOf(disk), other.pegOf(disk)};
  return positionsFrom(one, {&move, 1}).back() == other;
}

/// Whether the positions from the start meet those from the goal, but for one move of the list.
bool meet(const std::vector<Position>& fromStart, const std::vector<Position>& fromGoal,
          std::size_t moves, bool mayDropLast) {
  for (std::size_t before = 0; before < fromStart.size(); ++before) {
    const std::size_t after = moves - before;
    const Position& here = fromStart[before];
    if (after < fromGoal.size() && areAtMostOneMoveApart(here, fromGoal[after])) return true;
    if (after == 0 || after > fromGoal.size()) continue;
    const bool dropsLast = after == 1 && here == fromGoal[0];
    if (dropsLast ? mayDropLast : areAtMostOneMoveApart(here, fromGoal[after - 1])) return true;
  }
  return false;
}

} // namespace

std::vector<Position> positionsFrom(const Position& start, Moves moves) {
  const Rules rules(maxPegs);
  std::vector<Position> positions{start};
  for (const ListedMove& move : moves) {
    Position position = positions.back();
    const bool isTop = move.disk == ListedMove::unnamed || move.disk == position.top(move.from);
    if (!isTop || !rules.isLegal(position, {move.from, move.to})) break;
    position.apply({move.from, move.to});
    positions.push_back(position);
  }
  return positions;
}

std::optional<PartialPuzzle> nearlySolvedPuzzle(const PartialPuzzle& known, Moves moves,
                                                int statedDisks) {
  const auto firstPeg = known.start.towerPeg();
  if (moves.size() < fewestMoves || !firstPeg || known.goal) return std::nullopt;
  std::vector<ListedMove> undone(moves.rbegin(), moves.rend());
  for (ListedMove& move : undone) std::swap(move.from, move.to);

  std::optional<PartialPuzzle> tallest;
  const int pegs = known.rules.pegs();
  bool movesLargest = true;
  for (int disks = known.disks.value_or(1); movesLargest && disks <= known.disks.value_or(maxDisks);
       ++disks) {
    // With as many moves as positions, a list goes in circles, and so fits that height by chance.
    if (!known.disks && double(moves.size()) >= std::pow(pegs, disks)) continue;
    movesLargest = false;
    // The first move's source comes last, so that it wins a tie.
    for (int shift = known.isStartAssumed ? pegs - 1 : 0; shift >= 0; --shift) {
      const Peg from = pegAt((index(*firstPeg) + shift) % pegs);
      const auto fromStart = positionsFrom(Position::tower(disks, from), moves);
      for (int peg = 0; peg < pegs; ++peg) {
        const Peg to = pegAt(peg);
        if (to == from || known.to.value_or(to) != to) continue;
        const auto fromGoal = positionsFrom(Position::tower(disks, to), undone);
        movesLargest |= fromStart.back().pegOf(disks) != from || fromGoal.back().pegOf(disks) != to;
        if (meet(fromStart, fromGoal, moves.size(), disks == statedDisks))
          tallest = {.rules = known.rules, .start = fromStart[0], .disks = disks, .to = to};
      }
    }
  }
  return tallest;
}

std::optional<Peg> startOfLaterMoves(Moves moves, int pegs) {
  constexpr std::size_t enoughMoves = 8;
  if (moves.size() <= enoughMoves) return std::nullopt;
  const Moves later = moves.subspan(1, enoughMoves);
  for (int shift = 0; shift < pegs; ++shift) {
    const Peg from = pegAt((index(moves[0].from) + shift) % pegs);
    for (int to = 0; to < pegs; ++to) {
      Position position = Position::tower(maxDisks, from);
      position.apply({from, pegAt(to)});
      if (pegAt(to) != from && positionsFrom(position, later).size() > enoughMoves) return from;
    }
  }
  return std::nullopt;
}

} // namespace hanoi::checking
