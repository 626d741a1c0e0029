// Why a run does not end.
#include "grader/blame/blame.hpp"

namespace hanoi::grader {
namespace {

/// The calls of the solver that were open at the end, outermost first.
std::vector<int> openCalls(const Scope& scope) {
  const Recording& run = scope.run();
  std::vector<int> open;
  for (int call = run.last.call; call > 0; call = run.calls[call].parent) {
    if (run.calls[call].function == scope.solver().function) open.push_back(call);
  }
  std::reverse(open.begin(), open.end());
  return open;
}

/// "2, 0, -2"
std::string sizesText(const Scope& scope, const std::vector<int>& open) {
  constexpr int shown = 4;
  std::string text;
  for (int at = 0; at < shown; ++at)
    text += (at > 0 ? ", " : "") +
            std::to_string(scope.size(open[at]).value_or(0) - scope.solver().sizeOffset);
  return text;
}

/// A line that an outer call ran before recursing, and the endless ones do not: the base case's.
std::optional<Fault> findFallThrough(const Scope& scope, const std::vector<int>& open) {
  const Recording& run = scope.run();
  const std::vector<int> usual = scope.linesRun(open[open.size() - 2]);
  for (int at = 0; at + 2 < countOf(open) && scope.size(open[at]) >= 0; ++at) {
    if (scope.size(open[at]) > 1) continue;
    std::optional<Fault> fault;
    const std::vector<int>& inner = scope.innerCalls(open[at]);
    const int firstCall = run.calls[inner.empty() ? open[at + 1] : inner[0]].enter;
    for (int number = run.calls[open[at]].enter; number < firstCall; ++number) {
      const Event& event = run.events[number];
      if (event.call != open[at] || event.kind != Event::Kind::line) continue;
      if (!contains(usual, event.line)) fault.emplace(Code::baseFallsThrough, event.line, number);
    }
    if (fault) return fault;
  }
  return std::nullopt;
}

} // namespace

Fault blameEndlessRecursion(const Scope& scope) {
  constexpr int leastEndlessDepth = 20;
  const Recording& run = scope.run();
  const std::vector<int> open = openCalls(scope);
  if (countOf(open) < leastEndlessDepth || !scope.size(open.back()))
    return Fault(Code::endlessRecursion, run.last.line, run.last.event);

  const Function& function = run.functionOf(open[0]);
  const auto step = [&](int at) {
    return scope.size(open[at - 1]).value_or(0) - scope.size(open[at]).value_or(0);
  };
  const auto fault = [&](Code code, int line, int at) {
    return Fault(code, line, run.calls[open[at]].enter,
                 {{"name", function.name},
                  {"call", run.showCall(open[at])},
                  {"parameter", function.parameters[scope.solver().sizeParameter].name},
                  {"sizes", sizesText(scope, open)}});
  };
  const auto callFault = [&](Code code, int at) {
    const RecordedCall& made = run.calls[open[at]];
    return fault(code, scope.lineUnder(open[at - 1], made.parent, made.line), at);
  };

  int deepest = countOf(open) - 1;
  if (step(deepest) <= 0) {
    while (deepest > 1 && step(deepest - 1) <= 0) --deepest;
    return callFault(Code::notSmaller, deepest);
  }
  // The first call with no disks left is where it should have stopped.
  int empty = 0;
  while (empty < deepest && scope.size(open[empty]) > 0) ++empty;
  if (function.tests.empty()) return fault(Code::noBaseCase, function.line, empty);
  if (auto found = findFallThrough(scope, open)) return *found;
  for (int at = 1; at <= deepest; ++at) {
    if (step(at) > 1) return callFault(Code::skipsBase, at);
  }
  const std::vector<int> lines = scope.linesRun(open[empty]);
  const auto test =
      std::find_first_of(lines.begin(), lines.end(), function.tests.begin(), function.tests.end());
  if (test == lines.end()) return fault(Code::noBaseCase, function.line, empty);
  return fault(Code::baseNotReached, *test, empty);
}

std::optional<Fault> blameEndlessLoop(const Recording& run) {
  const int half = countOf(run.events) / 2;
  for (int call = run.last.call, line = run.last.line; call != none;) {
    const RecordedCall& made = run.calls[call];
    int first = line;
    int last = line;
    for (int at = half; at < countOf(run.events); ++at) {
      if (run.events[at].call != call) continue;
      first = std::min(first, run.events[at].line);
      last = std::max(last, run.events[at].line);
    }
    // Inner loops come later in the list.
    const auto& loops = run.functionOf(call).loops;
    const auto loop = std::find_if(loops.rbegin(), loops.rend(), [&](const auto& lines) {
      return lines.first <= first && last <= lines.second;
    });
    if (made.enter <= half && loop != loops.rend()) {
      const auto start =
          std::find_if(run.events.begin(), run.events.end(), [&](const Event& event) {
            return event.call == call && event.line >= loop->first && event.line <= loop->second;
          });
      return Fault(Code::endlessLoop, loop->first, static_cast<int>(start - run.events.begin()));
    }
    line = made.line;
    call = made.parent;
  }
  return std::nullopt;
}

} // namespace hanoi::grader
