#include "grader/explain/explain.hpp"

namespace hanoi::grader {
namespace {

bool isOmission(Code code) {
  return code == Code::baseLeavesDisk || code == Code::baseTooLarge || code == Code::missingMove ||
         code == Code::missingCall || code == Code::returnsEarly || code == Code::neverRuns;
}

/// Where the moves are shown only afterwards, the right one is taken to lie between the two calls.
std::optional<FindingAt> reviewUntied(const Case& failing, const std::optional<Tasks>& tasks) {
  const JudgedTower& tower = failing.tower;
  if (!tasks || !tower.moves.own || tower.disks < 2) return std::nullopt;
  const auto task = tasks->of(tower.root);
  const std::vector<int> inner = failing.solver.innerCalls(*tower.run, tower.root);
  // Callbacks may carry the recursion on.
  if (!task || inner.empty() || failing.solver.outermostCalls(*tower.run).size() > 1)
    return std::nullopt;
  JudgedTower assumed = tower;
  Replay& replay = *assumed.moves.own;
  const RecordedCall& first = tower.run->calls[inner[0]];
  replay.channel.moves = {{replay.nameOf(task->from),
                           replay.nameOf(task->to),
                           SeenMove::unnumbered,
                           {first.leave, tower.root, first.line}}};
  replay.problem.reset();
  const Case believed{assumed, failing.solver, failing.outline, failing.rules, failing.roles};
  const auto found = reviewCall(believed, tasks, tower.root, Inner::trusted);
  return found && (isAboutPegs(found->code) || found->code == Code::missingCall) ? found
                                                                                 : std::nullopt;
}

/// The outermost call's own arguments are its caller's doing.
std::optional<FindingAt> checkRoot(const Case& failing, const std::optional<Tasks>& tasks) {
  const JudgedTower& tower = failing.tower;
  const RecordedCall& root = tower.run->calls[tower.root];
  const std::string call = tower.run->showCall(tower.root);
  if (failing.solver.size(*tower.run, tower.root) != tower.disks)
    return FindingAt(Code::wrongHeight, root.line, root.enter,
                     {{"call", call}, {"count", tower.disks}});
  const auto task = tasks ? tasks->of(tower.root) : std::nullopt;
  if (!tasks || !task) return std::nullopt;
  const bool repeatsSpare =
      tower.disks > 1 && (task->spares.has(task->from) || task->spares.has(task->to));
  if (task->from != task->to && !repeatsSpare) return std::nullopt;
  const Peg repeated = task->from == task->to ? task->from : task->spares.lowest();
  return FindingAt(Code::repeatedPeg, root.line, root.enter,
                   {{"call", call}, {"peg", tasks->names()[index(repeated)]}});
}

} // namespace

bool isAboutPegs(Code code) {
  using enum Finding::Code;
  return contains(std::array{wrongSize, wrongSource, wrongTarget, stillCovered, notThere,
                             repeatedPeg, blocksTarget, moveTooLate, leftBehind},
                  code);
}

std::optional<FindingAt> explain(const Case& failing) {
  const JudgedTower& tower = failing.tower;
  const Recording& run = *tower.run;
  if (!tower.finding || tower.root == none) return std::nullopt;
  const Code code = tower.finding->code;
  FindingAt inSolver = *tower.finding;
  inSolver.line = failing.outline.textOf(run.functionOf(tower.root)).line;
  if (!failing.solver.isRecursive)
    return code == Code::unfinished ? std::optional(inSolver) : std::nullopt;
  if (code == Code::endlessRecursion) return explainEndlessRecursion(failing);
  const bool isCrash = code == Code::crash && run.end.cause != End::Cause::name &&
                       run.isWithin(run.end.call, tower.root);
  const std::array ofMoves{Code::illegalMove, Code::unfinished, Code::noMoves, Code::wrongGoal};
  // What the program's own test has found is that its solver gave no moves.
  const auto& result = run.calls[tower.root].result;
  const bool isEmptyAnswer = (code == Code::exitStatus || run.end.cause == End::Cause::raised) &&
                             !tower.moves.own && result && result->is(Value::Kind::list) &&
                             result->length == 0;
  if (!isCrash && !isEmptyAnswer && !contains(ofMoves, code)) return std::nullopt;
  const auto isUntied = [&](const SeenMove& move) {
    return !run.isWithin(move.origin.call, tower.root) ||
           move.origin.event > run.calls[tower.root].leave;
  };
  std::optional<Tasks> tasks;
  if (failing.roles) tasks.emplace(tower, failing.solver, *failing.roles);
  auto found = checkRoot(failing, tasks);
  const bool hasUntied = tower.moves.own && anyOf(tower.moves.own->channel.moves, isUntied);
  if (!found && hasUntied) found = reviewUntied(failing, tasks);
  if (!found && !hasUntied) found = reviewCall(failing, tasks, tower.root, Inner::reviewed);
  if (!found && code == Code::unfinished && (!hasUntied || tower.finding->line == 0))
    found = inSolver;
  return found && isCrash && isOmission(found->code) ? std::nullopt : found;
}

} // namespace hanoi::grader
