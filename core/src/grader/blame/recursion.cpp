#include "grader/blame/blame.hpp"

#include "exercise/promises.hpp"
#include "grader/blame/tasks.hpp"

#include <map>

namespace hanoi::grader {
namespace {

/// One thing that a call did itself: an inner call, or else a move.
struct Action {
  int event;
  int line;
  int call = none;
  const FoundMove* move = nullptr;
};

/// Holds one call of the solver against what it was asked to do.
class CallReview {
public:
  CallReview(const Scope& scope, const Reading& reading, const std::optional<Tasks>& tasks,
             int call)
      : scope_(scope), run_(scope.run()), reading_(reading), tasks_(tasks), call_(call),
        made_(run_.calls[call]), function_(run_.functionOf(call)), lines_(scope.linesRun(call)),
        disks_(scope.size(call).value_or(0)), task_(tasks ? tasks->of(call) : std::nullopt),
        horizon_(reading.isIllegal() && !reading.moves.empty() && reading.isTied
                     ? reading.moves.back().origin.event
                     : countOf(run_.events)) {
    gatherActions();
  }

  std::optional<Fault> find() const {
    if (made_.enter > horizon_) return std::nullopt;
    if (auto dropped = findDroppedResult()) return dropped;
    // Any other shape is another algorithm, whose promises are not known.
    if (calls_ > 2 || moves_ > 1) return std::nullopt;
    if (disks_ <= 0) {
      const auto move = std::find_if(actions_.begin(), actions_.end(), isMove);
      if (move == actions_.end()) return std::nullopt;
      return fault(Code::baseMovesNoDisk, decision(*move));
    }
    std::optional<Promises> promises;
    if (task_) promises.emplace(*task_);
    for (int at = 0; at < countOf(actions_) && actions_[at].event <= horizon_; ++at) {
      if (auto found = checkArguments(actions_[at])) return found;
      if (auto broken = promises ? keep(*promises, at) : std::nullopt)
        return explain(*broken, *promises);
      if (auto found = checkDisk(actions_[at])) return found;
    }
    // A program that checks its own moves stops before the illegal one can be seen.
    if (!made_.result && promises && task_ && calls_ == 1 && moves_ == 0 && disks_ > 1 &&
        promises->smallerOn() == task_->to)
      return explain({Blame::Reason::blocksTarget, 0, task_->to}, *promises);
    if (!made_.result || made_.leave > horizon_) return std::nullopt;
    if (auto omitted = findOmission()) return omitted;
    if (promises && task_ && disks_ > 1 && promises->smallerOn() != task_->to)
      return explain(promises->leftBehind(), *promises);
    return std::nullopt;
  }

private:
  static bool isMove(const Action& action) { return action.call == none; }

  void gatherActions() {
    const std::vector<int>& inner = scope_.innerCalls(call_);
    for (const int call : inner) {
      const RecordedCall& made = run_.calls[call];
      actions_.push_back({made.enter, scope_.lineUnder(call_, made.parent, made.line), call});
    }
    for (const FoundMove& move : reading_.moves) {
      const auto& [event, call, line] = move.origin;
      if (reading_.isTied && scope_.solverCall(call) == call_)
        actions_.push_back({event, scope_.lineUnder(call_, call, line), none, &move});
    }
    calls_ = countOf(inner);
    moves_ = countOf(actions_) - calls_;
    const bool stopsInSecondOfThree =
        calls_ == 2 && !made_.result && function_.linesCalling(function_.name).size() == 3;
    if ((calls_ == 3 || stopsInSecondOfThree) && moves_ == 0 && scope_.size(inner[1]) == 1) {
      // The largest disk may be moved by a call for one disk.
      actions_[1].call = none;
      --calls_;
      moves_ = 1;
    }
    // The actions of one event keep their order.
    std::multimap<int, Action> byEvent;
    for (const Action& action : actions_) byEvent.emplace(action.event, action);
    actions_.clear();
    for (const auto& [event, action] : byEvent) actions_.push_back(action);
  }

  Fault fault(Code code, const Action& action, Facts facts = {}) const {
    facts.emplace_back("name", function_.name);
    facts.emplace_back("disk", disks_);
    const bool isOfInnerCall =
        code == Code::wrongSize || code == Code::repeatedPeg || code == Code::extraPeg;
    facts.emplace_back("call", run_.showCall(isOfInnerCall ? action.call : call_));
    return Fault(code, action.line, action.event, std::move(facts));
  }

  std::optional<Fault> findDroppedResult() const {
    for (const Action& action : actions_) {
      if (contains(reading_.dropped, action.call)) return fault(Code::resultDropped, action);
    }
    // A generator that nothing reads runs no line, if it is entered at all.
    if (!made_.hasYielded) return std::nullopt;
    for (const int line : function_.linesCalling(function_.name)) {
      const auto isOnLine = [&](const Action& action) {
        return !isMove(action) && action.line == line && !scope_.linesRun(action.call).empty();
      };
      if (disks_ > 1 && contains(lines_, line) && !contains(function_.returns, line) &&
          made_.result && std::none_of(actions_.begin(), actions_.end(), isOnLine))
        return fault(Code::resultDropped, {eventOf(line), line});
    }
    return std::nullopt;
  }

  /// The same moment, on the last line before it that chose what the call does.
  Action decision(const Action& action) const {
    const auto& tests = function_.tests;
    const auto test = std::find_if(lines_.rbegin(), lines_.rend(), [&](int line) {
      return line <= action.line && contains(tests, line);
    });
    return {action.event, test == lines_.rend() ? action.line : *test};
  }

  int eventOf(int line) const {
    for (int at = made_.enter; at < made_.leave; ++at) {
      if (run_.events[at].call == call_ && run_.events[at].line == line) return at;
    }
    return made_.enter;
  }

  std::optional<Fault> checkArguments(const Action& action) const {
    if (isMove(action)) return std::nullopt;
    const int size = scope_.size(action.call).value_or(disks_ - 1);
    if (std::max(size, 0) != disks_ - 1)
      return fault(Code::wrongSize, action, {{"count", disks_ - 1}});
    if (!task_ || disks_ == 1 || !tasks_ || tasks_->of(action.call)) return std::nullopt;
    for (const int parameter : tasks_->parameters()) {
      if (parameter == none) continue;
      const Value& value = run_.calls[action.call].arguments[parameter];
      if (!tasks_->pegOf(value))
        return fault(Code::extraPeg, action, {{"peg", run_.show(value, action.event)}});
    }
    return std::nullopt;
  }

  /// A `Blame` has an action's place for its line.
  std::optional<Blame> keep(Promises& promises, int at) const {
    const Action& action = actions_[at];
    if (action.move != nullptr)
      return promises.take(Move{disks_, action.move->listed.from, action.move->listed.to}, at);
    if (!tasks_ || !task_) return std::nullopt;
    const auto inner = tasks_->of(run_.events[action.event].call);
    if (!inner) return std::nullopt;
    if (isMove(action)) return promises.take(Move{disks_, inner->from, inner->to}, at);
    // Where moves cannot be tied to calls, the right one is taken to lie between the calls.
    if (!reading_.isTied && at == 1) {
      if (auto broken = promises.take(Move{disks_, task_->from, task_->to}, at)) return broken;
    }
    return promises.take(*inner, at);
  }

  std::optional<Fault> checkDisk(const Action& action) const {
    if (action.move == nullptr || !reading_.report.illegal || action.move != &reading_.moves.back())
      return std::nullopt;
    const Disk named = action.move->listed.disk;
    if (named == ListedMove::unnamed || named == disks_) return std::nullopt;
    if (reading_.source == Reading::Source::pegLists) return std::nullopt;
    return fault(Code::wrongDisk, action);
  }

  /// A helper that is given the right pegs, and makes another move, is itself to blame.
  Action culpritOf(const Action& action) const {
    if (action.move == nullptr || !tasks_ || !task_) return action;
    const auto& [event, call, line] = action.move->origin;
    std::vector<Peg> given;
    for (const Value& argument : run_.calls[call].arguments) {
      const bool isDisk = given.empty() && run_.calls[call].arguments.size() > 2 &&
                          argument.kind == Value::Kind::number && argument.number == disks_;
      if (const auto peg = tasks_->pegOf(argument); peg && !isDisk) given.push_back(*peg);
    }
    const bool isRightlyAsked = given == std::vector{task_->from, task_->to};
    return call != call_ && isRightlyAsked ? Action{event, line} : action;
  }

  std::optional<Fault> explain(const Blame& blame, const Promises& promises) const {
    if (!tasks_ || !task_ || actions_.empty()) return std::nullopt;
    const PegNames names = tasks_->names();
    const auto nameOf = [&](Peg peg) { return index(peg) < 3 ? names[index(peg)] : "?"; };
    const Facts facts{{"peg", nameOf(blame.peg)},
                      {"from", nameOf(task_->from)},
                      {"to", nameOf(task_->to)},
                      {"actual", nameOf(promises.smallerOn())}};
    const Action& action = actions_[blame.line];
    using enum Blame::Reason;
    switch (blame.reason) {
    case wrongSource: return fault(Code::wrongSource, culpritOf(action), facts);
    case wrongTarget: return fault(Code::wrongTarget, culpritOf(action), facts);
    case stillCovered: return fault(Code::stillCovered, action, facts);
    case notThere: return fault(Code::notThere, action, facts);
    case repeatedPeg: return fault(Code::repeatedPeg, action, facts);
    case blocksTarget: return fault(Code::blocksTarget, action, facts);
    case leftBehind: return fault(Code::leftBehind, action, facts);
    default: return std::nullopt;
    }
  }

  /// What a call that has returned left undone.
  std::optional<Fault> findOmission() const {
    const bool lacksMove = moves_ == 0 && reading_.isTied;
    const bool lacksCall = disks_ > 1 && calls_ < 2;
    if (!lacksMove && !lacksCall) return std::nullopt;
    const Action end{made_.leave, lines_.empty() ? function_.line : lines_.back()};
    if (calls_ == 0)
      return fault(disks_ > 1 ? Code::baseTooLarge : Code::baseLeavesDisk, decision(end));
    const auto isSkipped = [&](int line) { return line > end.line; };
    if (contains(function_.returns, end.line) &&
        std::any_of(function_.uses.begin(), function_.uses.end(), isSkipped) &&
        !contains(lines_, *std::max_element(function_.uses.begin(), function_.uses.end())))
      return fault(Code::returnsEarly, end);
    if (lacksMove) return fault(Code::missingMove, {made_.leave, function_.line});
    return fault(Code::missingCall,
                 {made_.leave, moves_ > 0 ? actions_.back().line : function_.line});
  }

  const Scope& scope_;
  const Recording& run_;
  const Reading& reading_;
  const std::optional<Tasks>& tasks_;
  int call_;
  const RecordedCall& made_;
  const Function& function_;
  std::vector<int> lines_;
  int disks_;
  std::optional<Call> task_;
  /// The last event whose moves are known: reading stops at the first that is illegal.
  int horizon_;
  std::vector<Action> actions_;
  int calls_ = 0;
  int moves_ = 0;
};

} // namespace

std::optional<Fault> blameRecursion(const Scope& scope, const Reading& reading, int disks) {
  constexpr int mostCalls = 200;
  if (!scope.solver().isRecursive || !scope.size(scope.root())) return std::nullopt;
  const RecordedCall& root = scope.rootCall();
  if (disks != 0 && scope.size(scope.root()) != disks) {
    return Fault(Code::wrongHeight, root.line, root.enter,
                 {{"call", scope.run().showCall(scope.root())}, {"count", disks}});
  }
  if (scope.recursesInCallbacks()) return std::nullopt;
  const auto tasks = Tasks::infer(scope, reading);
  // Smaller towers work, so the root is nearly always to blame. Its inner calls come after it.
  std::vector<int> calls{scope.root()};
  // No tower of no disks was tried, so a call for one cannot be taken at its word.
  const std::vector<int>& first = scope.innerCalls(scope.root());
  if (disks == 1 && !first.empty() && scope.size(first[0]) == 0)
    calls.insert(calls.begin(), first[0]);
  for (int at = 0; at < std::min(countOf(calls), mostCalls); ++at) {
    if (auto fault = CallReview(scope, reading, tasks, calls[at]).find()) return fault;
    for (const int inner : scope.innerCalls(calls[at])) calls.push_back(inner);
  }
  return std::nullopt;
}

} // namespace hanoi::grader
