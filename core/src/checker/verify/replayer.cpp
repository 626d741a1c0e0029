#include "replayer.hpp"

#include "slips.hpp"

#include <hanoi/solution.hpp>

#include <algorithm>

namespace hanoi::checking {

Replayer::Replayer(const PartialPuzzle& known)
    : known_(known), position_(known.start), latest_{known.start} {}

std::size_t Replayer::play(std::span<const ListedMove> moves) {
  std::size_t tried = 0;
  while (tried < moves.size() && !illegal_) {
    const auto part =
        moves.subspan(tried, std::min(moves.size() - tried, blockLength - latest_.moves.size()));
    const std::size_t legal = playLegal(part);
    tried += legal;
    if (legal < part.size()) recordIllegal(moves[tried++]);
    if (latest_.moves.size() == blockLength) closeBlock();
  }
  for (const ListedMove& listed : moves.subspan(tried)) keepUnplayed(listed);
  return tried;
}

/// Makes the moves before the first illegal one, and returns how many.
std::size_t Replayer::playLegal(std::span<const ListedMove> moves) {
  // Local copies cannot alias the moves, so the compiler keeps them in registers.
  const Rules rules = known_.rules;
  Position position = position_;
  Disk largest = largest_;
  std::size_t made = 0;
  for (; made < moves.size(); ++made) {
    const Hop hop{moves[made].from, moves[made].to};
    const Disk top = position.top(hop.from);
    const bool isTop = moves[made].disk == top || moves[made].disk == ListedMove::unnamed;
    if (!isTop || !rules.isLegal(position, hop)) break;
    position.apply(hop);
    largest = std::max(largest, top);
  }
  position_ = position;
  largest_ = largest;
  moves_ += static_cast<std::int64_t>(made);
  latest_.moves.insert(latest_.moves.end(), moves.data(), moves.data() + made);
  return made;
}

void Replayer::recordIllegal(const ListedMove& listed) {
  const auto played = listed.disk == ListedMove::unnamed
                          ? known_.rules.play(position_, Hop{listed.from, listed.to})
                          : known_.rules.play(position_, Move{listed.disk, listed.from, listed.to});
  illegal_ = {listed.line, played.error()};
  if (listed.disk == ListedMove::unnamed) largest_ = std::max(largest_, played.error().move.disk);
  keepUnplayed(listed);
}

void Replayer::keepUnplayed(const ListedMove& listed) {
  if (hasEnoughMoves()) return;
  if (listed.disk <= maxDisks) largest_ = std::max(largest_, listed.disk);
  unplayed_.push_back(listed);
}

void Replayer::closeBlock() {
  if (!first_) first_ = latest_;
  if (!detourBlock_ && !couldBeOnShortestPath()) detourBlock_ = latest_;
  latest_.before = position_;
  latest_.movesBefore = moves_;
  latest_.moves.clear();
}

/// Tries every possible goal. Two heights are enough, as a solution's start depends on parity
/// alone.
bool Replayer::couldBeOnShortestPath() const {
  if (known_.rules.pegs() > minPegs) return false;
  for (const int disks : {largest_, std::min(largest_ + 1, maxDisks)}) {
    for (const Peg to : {Peg::A, Peg::B, Peg::C}) {
      const Puzzle puzzle = puzzleFor(known_.disks.value_or(disks), known_.to.value_or(to));
      if (isOnShortestPath(puzzle, position_, moves_) == true) return true;
    }
  }
  return false;
}

bool Replayer::hasMovedTower() const {
  const auto peg = withoutLargerThan(largest_, position_).towerPeg();
  return peg && peg != known_.start.towerPeg();
}

Puzzle Replayer::puzzleFor(int disks, Peg to) const {
  return {known_.rules, withoutLargerThan(disks, known_.start),
          known_.goal.value_or(Position::tower(disks, to))};
}

/// Where the largest disk went, or else where the moves were leading.
Peg Replayer::likeliestTarget(int disks) const {
  const Position position = withoutLargerThan(disks, position_);
  const auto source = known_.start.towerPeg();
  if (disks > 0 && position.pegOf(disks) != source) return position.pegOf(disks);
  const Peg last = pegAt(known_.rules.pegs() - 1);
  const Peg usual = source == last ? Peg::A : last;
  if (known_.rules.pegs() > minPegs || !source) return usual;
  const Peg other = third(*source, usual);
  const auto waste = [&](Peg to) {
    const Puzzle puzzle = puzzleFor(disks, to);
    return Solution(puzzle, position).length() + Count(moves_) - Solution(puzzle).length();
  };
  return waste(other) < waste(usual) ? other : usual;
}

std::optional<Report::Slip> Replayer::slip() const {
  const bool isClassicPuzzle = known_.rules.pegs() == minPegs &&
                               known_.rules.variant() == Variant::classic &&
                               known_.start.towerPeg();
  if (!isClassicPuzzle || first_) return std::nullopt;
  std::vector<ListedMove> all = latest_.moves;
  all.insert(all.end(), unplayed_.begin(), unplayed_.end());
  return findSlip(all, known_.disks);
}

void Replayer::verdict(Report& report, bool isWhole) const {
  using enum Report::Verdict;
  const int disks = known_.disks.value_or(largest_);
  const Puzzle puzzle = puzzleFor(disks, known_.to ? *known_.to : likeliestTarget(disks));
  const Solution solution(puzzle);
  report.puzzle.start = puzzle.start;
  report.puzzle.goal = puzzle.goal;
  report.position = withoutLargerThan(disks, position_);
  report.illegal = illegal_;
  report.fewest = solution.length();
  report.proven = solution.optimal();

  if (illegal_ || !isWhole || report.position != report.puzzle.goal) {
    report.verdict = illegal_ ? illegal : incomplete;
    if (isWhole) report.slip = slip();
    return;
  }
  report.verdict = report.proven && Count(moves_) == report.fewest ? optimal : solved;
  if (report.verdict == solved && first_) report.wasted = findFirstDetour(report.puzzle, *first_);
  if (report.verdict == solved && !report.wasted)
    report.wasted = findFirstDetour(report.puzzle, detourBlock_ ? *detourBlock_ : latest_);
}

} // namespace hanoi::checking
