// Moves that were printed. A program may print much else, such as a trace of its calls, so the
// checker gets all of it, and then each group of lines and each pair of groups.
#include "grader/moves/output.hpp"

#include <tuple>

namespace hanoi::grader {
namespace {

constexpr int mostGroups = 8;
/// A longer output is read whole, or a group at a time.
constexpr int mostLinesForPairs = 20'000;

using Choice = std::vector<int>;

struct Candidate {
  Reading reading;
  /// The groups in which moves were found.
  Choice groups;
};

Candidate read(const Scope& scope, const Output& output, const Choice& choice, const Goal& goal) {
  std::vector<bool> isChosen(output.groups.size());
  for (const int group : choice) isChosen[group] = true;
  std::vector<Line> lines;
  std::vector<int> groups;
  for (const auto& [line, group] : output.lines) {
    if (!isChosen[group]) continue;
    lines.push_back(line);
    groups.push_back(group);
  }
  Candidate candidate{readLines(Reading::Source::printed, lines, goal), {}};
  Reading& reading = candidate.reading;

  std::vector<bool> hasMoves(output.groups.size());
  for (const FoundMove& move : reading.moves) {
    const int group = groups[std::clamp<std::int64_t>(move.listed.line, 1, countOf(lines)) - 1];
    if (!hasMoves[group]) candidate.groups.push_back(group);
    hasMoves[group] = true;
    reading.isTied &= scope.isInside(move.origin.call);
  }
  reading.written = 0;
  for (const PrintedLine& line : output.lines) reading.written += hasMoves[line.group] ? 1 : 0;
  return candidate;
}

/// Whether one wording is the other with some words left out.
bool areAlike(const Group& one, const Group& other) {
  const auto& shorter = (one.words.size() < other.words.size() ? one : other).words;
  const auto& longer = (one.words.size() < other.words.size() ? other : one).words;
  return !shorter.empty() && shorter.front() == longer.front() &&
         std::all_of(shorter.begin(), shorter.end(),
                     [&](const std::string& word) { return contains(longer, word); });
}

/// A base case often words its move a little differently. Leaving that out could hide a move that
/// is made twice.
bool hidesMoves(const Output& output, const Choice& choice) {
  for (int number = 0; number < countOf(output.groups); ++number) {
    const Group& left = output.groups[number];
    if (!left.isBaseCase || left.tellsOfCalls || contains(choice, number)) continue;
    for (const int kept : choice) {
      if (!output.groups[kept].isBaseCase && areAlike(left, output.groups[kept])) return true;
    }
  }
  return false;
}

std::vector<Choice> choicesOf(const Output& output, bool skipsPegs) {
  Choice usable;
  for (int group = 0; group < countOf(output.groups); ++group) {
    if (!skipsPegs || !output.groups[group].showsList) usable.push_back(group);
  }
  std::vector<Choice> choices{usable};
  std::erase_if(choices[0], [&](int group) { return output.groups[group].isPrompt; });
  if (usable.size() == 1 && !choices[0].empty()) return choices;

  std::sort(usable.begin(), usable.end(), [&](int one, int other) {
    return std::pair(-output.groups[one].lines, one) <
           std::pair(-output.groups[other].lines, other);
  });
  usable.resize(std::min(countOf(usable), mostGroups));
  for (const int group : usable) choices.push_back({group});
  for (int one = 0; one < countOf(usable) && countOf(output.lines) <= mostLinesForPairs; ++one) {
    for (int other = 0; other < one; ++other) choices.push_back({usable[other], usable[one]});
  }
  std::erase_if(choices, [&](const Choice& choice) {
    return choice.empty() || (choice.size() < usable.size() && hidesMoves(output, choice));
  });
  return choices;
}

/// Among readings that fail, the one most likely to be of the moves and of nothing else.
auto rankOf(const Output& output, const Candidate& candidate) {
  const auto tellsOfCalls = [&](int group) { return output.groups[group].tellsOfCalls; };
  const Reading& reading = candidate.reading;
  const bool hasCalls = std::any_of(candidate.groups.begin(), candidate.groups.end(), tellsOfCalls);
  return std::tuple(reading.fails(), !hasCalls, reading.report.moves, reading.written);
}

/// The line that goes on, after the root, to print moves that are no solution of their own.
int findStrayMoves(const Scope& scope, const Reading& reading) {
  const Output output = outputOf(scope, scope.begin(), scope.end());
  Choice groups;
  std::vector<Line> later;
  for (const auto& [line, group] : output.lines) {
    const int event = line.origin.event;
    const bool isMove = event == reading.moves.front().origin.event ||
                        event == reading.moves[reading.moves.size() / 2].origin.event;
    if (isMove && !output.groups[group].words.empty()) groups.push_back(group);
    if (event > scope.rootCall().leave && contains(groups, group)) later.push_back(line);
  }
  if (later.empty()) return 0;
  const Reading rest = readLines(Reading::Source::printed, later, {});
  const bool isStray = rest.passes() ? later.size() == 1 && reading.moves.size() > 1 : rest.fails();
  return isStray ? later.front().origin.line : 0;
}

} // namespace

std::optional<Reading> readPrinted(const Scope& scope, const Goal& goal, Extent extent,
                                   bool skipsPegs) {
  const Recording& run = scope.run();
  const int rootEnd = std::min(scope.rootCall().leave, scope.end());
  const int end = extent == Extent::root ? rootEnd : scope.end();
  const Output output = extent == Extent::run ? outputOf(scope, run.begin, countOf(run.events))
                                              : outputOf(scope, scope.begin(), end);
  Goal within = goal;
  within.isOneRun = extent != Extent::run && scope.root() != 0 && scope.solver().isRecursive;
  std::optional<Candidate> best;
  for (const Choice& choice : choicesOf(output, skipsPegs)) {
    Candidate candidate = read(scope, output, choice, within);
    Reading& reading = candidate.reading;
    if (reading.passes()) {
      if (extent == Extent::root && rootEnd < scope.end() && !reading.moves.empty())
        reading.strayLine = findStrayMoves(scope, reading);
      // Of a height that is not known, a part of the moves may solve a smaller tower.
      if (goal.disks > 0 || choice.size() > 2) return std::move(reading);
    }
    // Moves that the program says it has left out cannot be judged.
    const auto& warnings = reading.report.warnings;
    if (!best && !warnings.empty() && warnings.back().code == Report::Warning::Code::elided &&
        reading.report.moves > 1)
      return std::move(reading);
    const auto isBetter = [&] {
      // Where no call tells several runs apart, some of their lines fail even if each is right.
      if (scope.root() == 0 && best->reading.isRefused(Report::Refusal::Code::severalLists))
        return reading.passes() && reading.moves.size() > 1;
      if (goal.disks > 0) return rankOf(output, candidate) > rankOf(output, *best);
      const auto weight = [](const Reading& each) {
        return std::pair(each.passes() && each.moves.size() > 1 ? each.report.moves : 0,
                         each.written);
      };
      return weight(reading) > weight(best->reading);
    };
    if (!best || isBetter()) best = std::move(candidate);
  }
  if (!best) return std::nullopt;
  return std::move(best->reading);
}

} // namespace hanoi::grader
