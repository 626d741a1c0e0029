#include "grader/moves/reading.hpp"

#include "grader/moves/example.hpp"

#include <hanoi/checker.hpp>

namespace hanoi::grader {
namespace {

/// The checker takes an ellipsis for moves left out. After a move, a program means none by it.
std::string_view withoutEllipsis(std::string_view text) {
  const std::string_view whole = text;
  while (text.ends_with('.') || text.ends_with(' ') || text.ends_with("…")) {
    text.remove_suffix(text.ends_with("…") ? std::string_view("…").size() : 1);
  }
  return text.empty() ? whole : text;
}

bool isCutShort(const Report::Warning& warning) {
  return warning.code == Report::Warning::Code::elided ||
         warning.code == Report::Warning::Code::cutOff;
}

/// Whether what was printed is a failing account of the moves that pass: it has as many, and each
/// comes from the same call of the solver, or from outside them all.
bool contradicts(const Scope& scope, const Reading& failing, const Reading& passing) {
  if (!failing.isIllegal() || failing.written != countOf(passing.moves)) return false;
  if (failing.moves.size() > passing.moves.size()) return false;
  return std::equal(failing.moves.begin(), failing.moves.end(), passing.moves.begin(),
                    [&](const FoundMove& one, const FoundMove& other) {
                      const int call = scope.solverCall(one.origin.call);
                      return call == none || call == scope.solverCall(other.origin.call);
                    });
}

/// The line of a failing reading's first move, if that is not among the passing moves, or else 0.
/// The program then has two solvers, of which one works.
int lineLeftOut(const Reading& failing, const Reading& passing) {
  if (failing.moves.empty()) return 0;
  const Origin& first = failing.moves.front().origin;
  const auto isFirst = [&](const FoundMove& move) { return move.origin.event == first.event; };
  return std::any_of(passing.moves.begin(), passing.moves.end(), isFirst) ? 0 : first.line;
}

/// The best that was printed within `extent`: the narrowest that passes, or that fails.
std::optional<Reading> bestPrinted(const Scope& scope, const Goal& goal, Extent extent,
                                   bool skipsPegs) {
  auto best = readPrinted(scope, goal, Extent::root, skipsPegs);
  if (scope.root() == 0) return best;
  for (const Extent wider : {Extent::scope, Extent::run}) {
    if (wider > extent || (best && best->passes())) break;
    auto reading = readPrinted(scope, goal, wider, skipsPegs);
    if (!reading) continue;
    const bool isFirst = wider == Extent::scope && (!best || (!best->fails() && reading->fails()));
    // With the root's own moves wrong, a line that is no move could still pass for one disk.
    const bool passes = reading->passes() && (reading->moves.size() > 1 || isFirst || !best ||
                                              (wider == Extent::scope && !best->fails()));
    const bool isBetter = passes && (wider == Extent::scope || goal.disks > 1);
    if (!isFirst && !isBetter) continue;
    if (passes && best && best->fails()) reading->strayLine = lineLeftOut(*best, *reading);
    best = std::move(reading);
  }
  return best;
}

Reading checkLines(Reading::Source source, const std::vector<Line>& lines, const Goal& goal,
                   const Options::Text& pattern) {
  std::string text;
  for (const Line& line : lines) text.append(withoutEllipsis(line.text)) += '\n';

  Reading reading{.source = source, .written = countOf(lines)};
  CheckOptions options{.puzzle = {.from = goal.from, .to = goal.to}, .pattern = pattern};
  options.puzzle.names = goal.names;
  options.isOneRun = goal.isOneRun;
  if (goal.disks > 0) options.puzzle.disks = std::to_string(goal.disks);
  options.listener = [&](const ListedMove& move) {
    const auto line = std::clamp<std::int64_t>(move.line, 1, countOf(lines));
    reading.moves.push_back({move, lines[line - 1].origin});
  };
  if (auto report = check(text, std::move(options))) reading.report = std::move(*report);

  Report& report = reading.report;
  // The checker may blame a first move for a later slip. A program's calls show better which it is.
  if (!goal.from && reading.isIllegal() && !reading.moves.empty() &&
      reading.moves[0].listed.from <= Peg::C &&
      report.puzzle.start.towerPeg() != reading.moves[0].listed.from) {
    Goal started = goal;
    started.from = namesOf(reading)[index(reading.moves[0].listed.from)];
    Reading again = checkLines(source, lines, started, pattern);
    if (again.fails()) return again;
  }
  const bool isCut = std::any_of(report.warnings.begin(), report.warnings.end(), isCutShort);
  if (isCut && !reading.isIllegal()) report.verdict = Report::Verdict::unreadable;
  if (report.verdict == Report::Verdict::unreadable) reading.moves.clear();
  return reading;
}

std::optional<Reading> bestReading(const Scope& scope, const Goal& goal, Extent extent) {
  // The most direct evidence comes first.
  std::vector<Reading> readings;
  if (auto lists = readPegLists(scope, goal)) readings.push_back(std::move(*lists));
  const bool hasLists = !readings.empty() && !readings.front().moves.empty();
  for (Reading& reading : readValues(scope, goal)) readings.push_back(std::move(reading));
  if (auto printed = bestPrinted(scope, goal, extent, hasLists))
    readings.push_back(std::move(*printed));
  if (readings.empty()) return std::nullopt;

  const auto first = [&](const auto& isWanted) {
    const auto found = std::find_if(readings.begin(), readings.end(), isWanted);
    return found == readings.end() ? nullptr : &*found;
  };
  const Reading* chosen = first([](const Reading& reading) { return reading.passes(); });
  if (chosen != nullptr) {
    const Reading* against = first([&](const Reading& reading) {
      // A list of moves that fails may be only a step on the way to the answer.
      if (reading.source == Reading::Source::values) return false;
      if (reading.source == Reading::Source::printed) return contradicts(scope, reading, *chosen);
      // Pegs that go wrong under the solver's hands are wrong, whatever it says of them.
      return reading.fails() && !reading.isReversed && !reading.moves.empty() &&
             scope.isInside(reading.moves.front().origin.call);
    });
    return against != nullptr ? *against : *chosen;
  }
  chosen = first([](const Reading& reading) { return reading.fails(); });
  if (chosen == nullptr)
    chosen = first([](const Reading& reading) { return reading.whyUnreadable() != nullptr; });
  return chosen != nullptr ? *chosen : readings.front();
}

/// The root's arguments that are text, if there are three.
Options::Text namesGiven(const Scope& scope) {
  std::vector<std::string> names;
  for (const Value& argument : scope.rootCall().arguments) {
    if (argument.kind == Value::Kind::text) names.push_back(argument.text);
  }
  if (names.size() != 3) return std::nullopt;
  return names[0] + ',' + names[1] + ',' + names[2];
}

} // namespace

bool movesTower(const Reading& reading) {
  const Position& start = reading.report.puzzle.start;
  Position position = start;
  for (const FoundMove& move : reading.moves) {
    if (!Rules().play(position, Hop{move.listed.from, move.listed.to})) return false;
    if (position.towerPeg() && position != start) return true;
  }
  return false;
}

PegNames namesOf(const Reading& reading) {
  PegNames names = reading.report.puzzle.names;
  for (int peg = countOf(names); peg < 3; ++peg) names.emplace_back(1, letter(pegAt(peg)));
  names.resize(3);
  return names;
}

Reading readLines(Reading::Source source, const std::vector<Line>& lines, const Goal& goal) {
  if (source == Reading::Source::pegLists)
    return checkLines(source, lines, goal, "{disk} {from} {to}");
  Reading reading = checkLines(source, lines, goal, std::nullopt);
  reading.pattern = patternOf(reading, lines);
  const std::string& pattern = goal.pattern.empty() ? reading.pattern : goal.pattern;
  const auto unprompted = reading.passes() ? std::nullopt : withoutPrompt(pattern, lines);
  if (unprompted) {
    Reading again = checkLines(source, *unprompted, goal, std::nullopt);
    again.pattern = pattern;
    if (again.passes() || again.moves.size() > reading.moves.size()) reading = std::move(again);
  }
  if (reading.moves.empty() && !goal.pattern.empty()) {
    Reading guided = checkLines(source, unprompted.value_or(lines), goal, goal.pattern);
    // A line that the pattern skips could be a move in other words.
    if (guided.passes() || (guided.fails() && guided.report.skippedLines == 0)) return guided;
  }
  return reading;
}

std::optional<Reading> readMoves(const Scope& scope, const Goal& goal, Extent extent) {
  auto reading = bestReading(scope, goal, extent);
  if (!reading || reading->passes() || reading->fails()) return reading;
  // The checker knows any words for pegs once they solve a tower, and until then only the usual
  // ones.
  Goal named = goal;
  named.names = namesGiven(scope);
  auto again = named.names ? bestReading(scope, named, extent) : std::nullopt;
  return again && !again->moves.empty() ? again : reading;
}

} // namespace hanoi::grader
