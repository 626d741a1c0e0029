#include "several_lists.hpp"

#include "checker/algorithms.hpp"
#include "supported_puzzle.hpp"

#include <set>
#include <utility>

namespace hanoi::checking {
namespace {

constexpr int mostGapsTried = 16;

/// How well some moves stand as a list of their own.
enum class Fit : std::uint8_t { none, faulty, solves };

bool isSolutionLength(std::uint64_t moves) { return moves >= 3 && std::has_single_bit(moves + 1); }

PartialPuzzle freshPuzzle(Moves moves, int pegs) {
  return {Rules(pegs), Position::tower(maxDisks, moves[0].from), true};
}

Fit fitOf(Moves moves, int pegs, bool isLast, bool isCut) {
  const PartialPuzzle fresh = freshPuzzle(moves, pegs);
  const auto positions = positionsFrom(fresh.start, moves);
  const bool isLegal = positions.size() > moves.size();
  const Disk moved = positions.back().largestDifference(fresh.start);
  if (isLegal && moved > 0 && withoutLargerThan(moved, positions.back()).towerPeg())
    return Fit::solves;
  if (isCut && isLegal) return Fit::solves;
  const bool isRun =
      (isLast && isLegal) || isSolutionLength(moves.size()) || nearlySolvedPuzzle(fresh, moves);
  return isRun ? Fit::faulty : Fit::none;
}

/// Where the runs start if nothing stands between them. Each must be a whole solution, from a line
/// of its own, and only the first may be of one disk: any move at all would do for that.
std::vector<std::size_t> findAdjoiningRuns(Moves moves, int pegs) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0, size = 0; at < moves.size(); at += size) {
    size = std::bit_floor(moves.size() - at + 1) - 1;
    while (size > 1 && fitOf(moves.subspan(at, size), pegs, false, false) != Fit::solves) size /= 2;
    if (at > 0 && (size == 1 || moves[at].line == moves[at - 1].line)) return {};
    starts.push_back(at);
  }
  return starts;
}

} // namespace

std::vector<std::size_t> findLists(const MoveBlock& block,
                                   std::span<const std::int64_t> promptLines, int pegs,
                                   bool isWhole) {
  const Moves moves = block.moves;
  const auto gapBefore = [&](std::size_t at) {
    const std::int64_t gap = moves[at].line - moves[at - 1].line;
    return gap + (gap > 0 && containsSorted(promptLines, moves[at].line));
  };
  std::set<std::int64_t> gaps;
  for (std::size_t at = 1; at < moves.size(); ++at) gaps.insert(gapBefore(at));
  // Runs of one disk have no gaps of their own for the others to be wider than.
  const auto isLikeFirst = [&](auto& move) {
    return move.from == moves[0].from && move.to == moves[0].to;
  };
  if (!gaps.contains(0) && allOf(moves, isLikeFirst) && !isSolutionLength(moves.size()))
    gaps.insert(1);
  const bool isLegal = positionsFrom(block.before, moves).size() > moves.size();

  // One list in sections has the length of a solution, or is nearly one.
  const auto signsOfOne = [&] {
    return (!isWhole || isSolutionLength(block.movesBefore + moves.size())) +
           nearlySolvedPuzzle(freshPuzzle(moves, pegs), moves).has_value();
  };

  for (int tried = 0; gaps.size() > 1 && tried < mostGapsTried; ++tried) {
    gaps.erase(gaps.begin());
    std::vector<std::size_t> starts;
    Fit worst = Fit::solves;
    for (std::size_t start = 0, end = 1; end <= moves.size() && worst != Fit::none; ++end) {
      if (end < moves.size() && gapBefore(end) < *gaps.begin()) continue;
      const Moves list = moves.subspan(start, end - start);
      const bool beganEarlier = start == 0 && block.movesBefore > 0;
      Fit fit = fitOf(list, pegs, end == moves.size(), end == moves.size() && !isWhole);
      if (beganEarlier) fit = isSolutionLength(block.movesBefore + end) ? Fit::solves : Fit::none;
      // A legal list may be in sections, with the largest disk's move as one of them.
      if (isLegal && (fit != Fit::solves || list.size() == 1)) fit = Fit::none;
      worst = std::min(worst, fit);
      starts.push_back(std::exchange(start, end));
    }
    if (worst != Fit::none && signsOfOne() < (worst == Fit::solves ? 2 : 1)) return starts;
  }
  if (isLegal || block.movesBefore > 0) return {};
  auto starts = findAdjoiningRuns(moves, pegs);
  if (starts.size() < 2 || signsOfOne() > 0) return {};
  return starts;
}

} // namespace hanoi::checking
