// Which function moves the tower, and which of its parameters is the height.
#include "grader/moves/reading.hpp"
#include "grader/plan/plan.hpp"
#include "grader/words.hpp"

namespace hanoi::grader {
namespace {

constexpr int mostCandidates = 16;

/// Each call of a function that was made under another of its calls, with that one.
std::vector<std::pair<int, int>> nestedCalls(const Recording& run, int function) {
  std::vector<std::pair<int, int>> nested;
  std::vector<int> enclosing(run.calls.size(), none);
  for (int call = 1; call < countOf(run.calls); ++call) {
    const int outer = enclosing[run.calls[call].parent];
    const bool isOwn = run.calls[call].function == function;
    if (isOwn && outer != none) nested.emplace_back(call, outer);
    enclosing[call] = isOwn ? call : outer;
  }
  return nested;
}

int findSizeParameter(const Recording& run, int root,
                      const std::vector<std::pair<int, int>>& nested) {
  const Function& function = run.functionOf(root);
  int best = none;
  int bestScore = 0;
  for (int at = 0; at < countOf(function.parameters); ++at) {
    // The outermost call may leave its size to a default of `None`.
    const int sample = nested.empty() || sizeOf(run, root, at) ? root : nested[0].first;
    if (!sizeOf(run, sample, at)) continue;
    bool shrinks = false;
    bool grows = false;
    for (const auto& [inner, outer] : nested) {
      const auto before = sizeOf(run, outer, at);
      const auto after = sizeOf(run, inner, at);
      shrinks |= before && after && after < before;
      grows |= before && after && after > before;
    }
    const Value& value = run.calls[sample].arguments[at];
    const std::string& name = function.parameters[at].name;
    const bool isNumber = value.kind == Value::Kind::number;
    // A peg's list or name also has a length.
    if (suggestedRole(name) && !suggestsHeight(name) && (grows || !shrinks || !isNumber)) continue;
    const int score =
        3 * int{shrinks && !grows} + 2 * int{suggestsHeight(name)} + 2 * int{isNumber};
    if (score > bestScore) {
      best = at;
      bestScore = score;
    }
  }
  return best;
}

Solver solverOf(const Recording& run, int function, const std::vector<int>& roots) {
  const auto nested = nestedCalls(run, function);
  const Function& text = run.functions[function];
  // It may have failed before its first inner call, or never have started the generator.
  const bool callsItself = !text.linesCalling(text.name).empty() && text.parameters.size() > 2;
  Solver solver{function, !nested.empty() || callsItself, findSizeParameter(run, roots[0], nested)};
  // A program may try the edge cases first.
  const auto isTower = [&](int root) { return sizeOf(run, root, solver.sizeParameter) >= 2; };
  solver.ordinal = chooseRoot(run, roots, isTower);
  return solver;
}

/// Whether it is meant as the solver, however little it does yet: it names all three pegs, and
/// its one call is the last thing that the program does, and the only one with any effect.
bool isBegunSolver(const Recording& run, const Solver& solver) {
  if (run.functions.size() != 2 || run.calls.size() != 2) return false;
  for (int at = 0; at < countOf(run.events); ++at) {
    const Event& event = run.events[at];
    const bool isEffect = event.kind == Event::Kind::write || event.kind == Event::Kind::change;
    const bool isLater = event.kind == Event::Kind::line && at > run.calls[1].leave;
    if (event.call == 0 && (isEffect || isLater)) return false;
  }
  const auto& parameters = run.functions[solver.function].parameters;
  const auto namesPeg = [](const auto& each) { return suggestedRole(each.name).has_value(); };
  return std::count_if(parameters.begin(), parameters.end(), namesPeg) == 3;
}

/// The greater, the likelier. Below 1, the top level is likelier.
int likelihood(const Recording& run, const Solver& solver) {
  const Scope scope(run, solver);
  const auto reading = readMoves(scope, {}, Extent::root);
  const int moves = reading ? std::max(countOf(reading->moves), reading->written) : 0;
  const bool hasMoves = reading && !reading->moves.empty();
  const bool stopsInside = run.ending != Ending::finished && scope.isInside(run.last.call);
  const int hasSize = int{solver.sizeParameter != none};
  if (solver.isRecursive && hasSize != 0) {
    const int hasPegs = int{run.functions[solver.function].parameters.size() > 2};
    return (hasMoves ? 10 : stopsInside ? 8 : 2) + hasPegs;
  }
  if (hasMoves && moves > 1) return 4 + hasSize + 2 * int{reading->passes()};
  const bool isPointedAt = stopsInside || run.begin > 0 || isBegunSolver(run, solver);
  return int{solver.isRecursive || (hasSize != 0 && isPointedAt)};
}

} // namespace

Solver findSolver(const Recording& run) {
  Solver best;
  int bestScore = 0;
  int candidates = 0;
  for (int function = 1; function < countOf(run.functions); ++function) {
    const std::vector<int> roots = outermostCalls(run, function);
    if (roots.empty()) continue;
    const Solver solver = solverOf(run, function, roots);
    if (!solver.isRecursive && ++candidates > mostCandidates) continue;
    const int score = likelihood(run, solver);
    if (score <= bestScore) continue;
    best = solver;
    bestScore = score;
  }
  return best;
}

} // namespace hanoi::grader
