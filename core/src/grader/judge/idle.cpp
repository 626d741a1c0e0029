#include "grader/judge/idle.hpp"

#include "grader/words.hpp"

namespace hanoi::grader {
namespace {

/// The last line that ran in a function which passes the test, or 0.
int lastLineIn(const Recording& run, const Outline& outline, const auto& test) {
  int line = 0;
  for (const Event& event : run.events) {
    if (event.kind != Event::Kind::line) continue;
    if (test(event.call == 0 ? outline.functions[0] : outline.textOf(run.functionOf(event.call))))
      line = event.line;
  }
  return line;
}

/// Behind a menu or an argument, a call may only lack the right answer.
bool hasAllItAsksFor(const Recording& run, const Outline& outline) {
  const auto asksForHeight = [&](const std::string& prompt) {
    return prompt.empty() ? run.end.is(Ending::finished) : suggestsHeight(prompt);
  };
  return !outline.readsArguments && allOf(promptsOf(run), asksForHeight);
}

/// A file may well only define its function. But a `main` that does something else, or an empty
/// function with a solver's parameters, was meant to call it.
std::optional<int> findUnfinishedCaller(const Outline& outline, const auto& isCaller) {
  const Function* unfinished = findIf(outline.functions, [](const Function& each) {
    const bool isEmpty = each.statements.empty() && each.returns.empty() && each.calls.empty();
    return each.name == "main" ? !isEmpty : isEmpty && sizeOf(each.parameters) >= minPegs;
  });
  if (unfinished == nullptr || anyOf(outline.functions, isCaller)) return std::nullopt;
  return unfinished->line;
}

/// Where a run that never calls the function `name` should have, if it should.
std::optional<int> findMissedCall(const Recording& run, const Outline& outline,
                                  const std::string& name) {
  const auto isCaller = [&](const Function& each) {
    return each.name != name && !each.linesCalling(name).empty();
  };
  const int lastOfCaller = lastLineIn(run, outline, isCaller);
  const bool asks = !run.questions.empty();
  const bool prints = anyOf(run.writes, [](const Write& write) { return !write.text.empty(); });
  if (lastOfCaller == 0 && !asks && !prints) return findUnfinishedCaller(outline, isCaller);
  if (!hasAllItAsksFor(run, outline) && (!asks || anyOf(outline.functions, isCaller)))
    return std::nullopt;
  if (lastOfCaller != 0) return lastOfCaller;
  const Function* main =
      findIf(outline.functions, [](const Function& each) { return each.name == "main"; });
  return main != nullptr ? main->line
                         : lastLineIn(run, outline, [](const Function&) { return true; });
}

} // namespace

std::optional<Finding> findIdleSolver(const JudgedTower& written, const Drive& drive,
                                      const Outline& outline) {
  if (!drive.solver || written.moves.isSolved()) return std::nullopt;
  const Solver& solver = *drive.solver;
  const Recording& run = *written.run;
  const std::vector<int> calls = solver.outermostCalls(run);
  // A height that was never read may be any number.
  const auto hasNoTower = [&](int call) {
    const int size = solver.size(run, call).value_or(1);
    return size <= 0 || size > maxDisks;
  };
  std::optional<int> line;
  if (calls.empty()) {
    line = findMissedCall(run, outline,
                          drive.call ? outline.functions[drive.call->invocation.function].name
                                     : solver.name);
  } else if (allOf(calls, hasNoTower)) {
    line = run.calls[calls[0]].line;
  }
  if (!line) return std::nullopt;
  return Finding{Code::notCalled, *line, 0, {{"name", solver.name}}};
}

} // namespace hanoi::grader
