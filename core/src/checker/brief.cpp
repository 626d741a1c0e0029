#include "brief.hpp"

namespace hanoi::reading {

Result<Brief, OptionError> Brief::of(CheckOptions options) {
  const Options& stated = options.puzzle;
  const auto puzzle = parsePuzzle({.disks = stated.disks,
                                   .pegs = stated.pegs,
                                   .rules = stated.rules,
                                   .start = stated.start,
                                   .goal = stated.goal,
                                   .names = stated.names});
  if (!puzzle) return puzzle.error();

  Form form{.spelling = {.names = puzzle->names}};
  if (options.pattern) {
    const auto wording = parsePattern(*options.pattern, form.spelling);
    if (!wording) return OptionError{OptionError::Code::badPattern, "pattern"};
    form.wordings = {*wording};
    form.isPattern = true;
  }
  return Brief{std::move(options), *puzzle, std::move(form)};
}

Report::Assumed Brief::assumed() const {
  const Options& stated = options.puzzle;
  return {!stated.disks && !stated.start && !stated.goal, !stated.from && !stated.start,
          !stated.to && !stated.goal};
}

Result<Task, Report::Refusal> Brief::task(Pegs& pegs, std::optional<Peg> firstSource) const {
  using enum Report::Refusal::Code;
  const Options& stated = options.puzzle;
  const bool orderMatters =
      stated.start || stated.goal || puzzle.rules.variant() != Variant::classic;
  if (orderMatters && !pegs.isOrdered()) return Report::Refusal{needsNames};

  Task task{puzzle.rules, puzzle.start};
  if (!assumed().disks) task.disks = puzzle.start.disks();
  if (stated.goal) task.goal = puzzle.goal;

  std::optional<Peg> from = firstSource;
  for (const bool isStart : {true, false}) {
    const Options::Text& name = isStart ? stated.from : stated.to;
    if (!name) continue;
    const auto peg = pegs.pegOfOption(*name);
    if (!peg) return Report::Refusal{unknownPeg, 0, *name};
    const bool hasPosition = (isStart ? stated.start : stated.goal).has_value();
    if (hasPosition &&
        (isStart ? puzzle.start : puzzle.goal) != Position::tower(puzzle.start.disks(), *peg)) {
      return Report::Refusal{pegContradicts, 0, *name};
    }
    (isStart ? from : task.to) = peg;
  }
  if (stated.start) return task;
  if (!from) return Report::Refusal{needsFrom};
  task.start = Position::tower(task.disks.value_or(maxDisks), *from);
  return task;
}

} // namespace hanoi::reading
