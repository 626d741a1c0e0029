#include "judge.hpp"

#include "slips.hpp"

#include <hanoi/solution.hpp>

#include <algorithm>

namespace hanoi::reading {

Judge::Judge(const Task& task) : task_(task), position_(task.start), latest_{task.start} {}

std::size_t Judge::play(std::span<const ListedMove> moves) {
  std::size_t tried = 0;
  while (tried < moves.size() && !illegal_) {
    const auto part =
        moves.subspan(tried, std::min(moves.size() - tried, stretchLength - latest_.moves.size()));
    const std::size_t legal = playLegal(part);
    tried += legal;
    if (legal < part.size()) refuse(moves[tried++]);
    if (latest_.moves.size() == stretchLength) closeStretch();
  }
  for (const ListedMove& listed : moves.subspan(tried)) overhear(listed);
  return tried;
}

/// Makes the moves before the first illegal one, and returns how many.
std::size_t Judge::playLegal(std::span<const ListedMove> moves) {
  // Copies, which the compiler can see that the moves do not overlap.
  const Rules rules = task_.rules;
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

void Judge::refuse(const ListedMove& listed) {
  const auto played = listed.disk == ListedMove::unnamed
                          ? task_.rules.play(position_, Hop{listed.from, listed.to})
                          : task_.rules.play(position_, Move{listed.disk, listed.from, listed.to});
  illegal_ = {listed.line, played.error()};
  if (listed.disk == ListedMove::unnamed) largest_ = std::max(largest_, played.error().move.disk);
  overhear(listed);
}

void Judge::overhear(const ListedMove& listed) {
  if (hasHeardEnough()) return;
  if (listed.disk <= maxDisks) largest_ = std::max(largest_, listed.disk);
  unplayed_.push_back(listed);
}

void Judge::closeStretch() {
  if (!first_) first_ = latest_;
  if (!straying_ && !couldBeOnShortestWay()) straying_ = latest_;
  latest_.before = position_;
  latest_.movesBefore = moves_;
  latest_.moves.clear();
}

/// A way for any taller tower starts as one for the next taller does.
bool Judge::couldBeOnShortestWay() const {
  if (task_.rules.pegs() > minPegs) return false;
  for (const int disks : {largest_, std::min(largest_ + 1, maxDisks)}) {
    for (const Peg to : {Peg::A, Peg::B, Peg::C}) {
      const Puzzle puzzle = puzzleFor(task_.disks.value_or(disks), task_.to.value_or(to));
      if (isOnShortestWay(puzzle, position_, moves_) == true) return true;
    }
  }
  return false;
}

bool Judge::hasMovedTower() const {
  const auto peg = smallestOf(largest_, position_).towerPeg();
  return peg && peg != task_.start.towerPeg();
}

Puzzle Judge::puzzleFor(int disks, Peg to) const {
  return {task_.rules, smallestOf(disks, task_.start),
          task_.goal.value_or(Position::tower(disks, to))};
}

/// Where the largest disk went, or else where the moves were leading.
Peg Judge::likeliestTarget(int disks) const {
  const Position position = smallestOf(disks, position_);
  const auto source = task_.start.towerPeg();
  if (disks > 0 && position.pegOf(disks) != source) return position.pegOf(disks);
  const Peg last = pegAt(task_.rules.pegs() - 1);
  const Peg usual = source == last ? Peg::A : last;
  if (task_.rules.pegs() > minPegs || !source) return usual;
  const Peg other = third(*source, usual);
  const auto waste = [&](Peg to) {
    const Puzzle puzzle = puzzleFor(disks, to);
    return Solution(puzzle, position).length() + Count(moves_) - Solution(puzzle).length();
  };
  return waste(other) < waste(usual) ? other : usual;
}

std::optional<Report::Slip> Judge::slip() const {
  const bool isTextbook = task_.rules.pegs() == minPegs &&
                          task_.rules.variant() == Variant::classic && task_.start.towerPeg();
  if (!isTextbook || first_) return std::nullopt;
  std::vector<ListedMove> all = latest_.moves;
  all.insert(all.end(), unplayed_.begin(), unplayed_.end());
  return findSlip(all, task_.disks);
}

void Judge::rule(Report& report, bool isWhole) const {
  using enum Report::Verdict;
  const int disks = task_.disks.value_or(largest_);
  const Puzzle puzzle = puzzleFor(disks, task_.to ? *task_.to : likeliestTarget(disks));
  const Solution solution(puzzle);
  report.puzzle.start = puzzle.start;
  report.puzzle.goal = puzzle.goal;
  report.position = smallestOf(disks, position_);
  report.illegal = illegal_;
  report.fewest = solution.length();
  report.proven = solution.optimal();

  if (illegal_ || !isWhole || report.position != report.puzzle.goal) {
    report.verdict = illegal_ ? illegal : incomplete;
    if (isWhole) report.slip = slip();
    return;
  }
  report.verdict = report.proven && Count(moves_) == report.fewest ? optimal : solved;
  if (report.verdict == solved && first_) report.wasted = findWasted(report.puzzle, *first_);
  if (report.verdict == solved && !report.wasted)
    report.wasted = findWasted(report.puzzle, straying_ ? *straying_ : latest_);
}

} // namespace hanoi::reading
