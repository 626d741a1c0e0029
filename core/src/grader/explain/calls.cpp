// Reads the body of each call as its author should: in order, and by what it was asked to do.
#include "exercise/promises.hpp"
#include "grader/explain/explain.hpp"

namespace hanoi::grader {
namespace {

/// One thing that a call did itself: an inner call, or else a move.
struct Action {
  int event;
  int line;
  int call = none;
  const SeenMove* move = nullptr;
};

/// The moves of a tower, by the calls that they were made under.
class TiedMoves {
public:
  explicit TiedMoves(const JudgedTower& tower)
      : run_(*tower.run), replay_(tower.moves.own ? &*tower.moves.own : nullptr) {}

  std::vector<const SeenMove*> under(int call) const {
    std::vector<const SeenMove*> moves;
    if (replay_ == nullptr) return moves;
    for (const SeenMove& move : replay_->channel.moves) {
      if (run_.isWithin(move.origin.call, call)) moves.push_back(&move);
    }
    return moves;
  }

  /// Whether a call's moves, replayed, carry its disks from its source to its target.
  bool carry(int call, const Call& task, const Rules& rules) const {
    const int disks = std::clamp(task.disks, 0, maxDisks);
    Position position = Position::tower(disks, task.from);
    const std::vector<const SeenMove*> moves = under(call);
    for (const SeenMove* move : moves) {
      if (!rules.play(position, replay_->hopOf(*move))) return false;
    }
    const auto isMisnumbered = [&](const SeenMove* move) {
      return replay_->problem && move == &replay_->channel.moves[replay_->moves.size()];
    };
    return position == Position::tower(disks, task.to) && !anyOf(moves, isMisnumbered);
  }

private:
  const Recording& run_;
  const Replay* replay_;
};

/// Holds one call of the solver against what it was asked to do.
class CallReview {
public:
  CallReview(const Case& failing, const std::optional<Tasks>& tasks, int call, Inner inner)
      : inner_(inner), case_(failing), run_(*failing.tower.run), solver_(failing.solver),
        tasks_(tasks), moves_(failing.tower), call_(call), made_(run_.calls[call]),
        function_(failing.outline.textOf(run_.functionOf(call))), lines_(run_.linesRun(call)),
        disks_(solver_.size(run_, call).value_or(0)),
        task_(tasks ? tasks->of(call) : std::nullopt) {
    gatherActions();
  }

  std::optional<FindingAt> find() const {
    if (auto dropped = findDroppedResult()) return dropped;
    if (disks_ <= 0) {
      const Action* move = findIf(actions_, isMove);
      return move == nullptr ? std::nullopt
                             : std::optional(finding(Code::baseMovesNoDisk, decision(*move)));
    }
    // Other rules and other algorithms make other promises, but their calls must still succeed.
    const bool isTextbook = calls_ <= 2 && sizeOf(actions_) - calls_ <= 1 &&
                            case_.rules.pegs() == minPegs &&
                            case_.rules.variant() == Variant::classic;
    std::optional<Promises> promises;
    if (task_ && isTextbook) promises.emplace(*task_);
    for (int at = 0; at < sizeOf(actions_); ++at) {
      const Action& action = actions_[at];
      if (auto found = isTextbook ? checkArguments(action) : std::nullopt) return found;
      if (auto broken = promises ? keep(*promises, at) : std::nullopt)
        return explain(*broken, *promises, at);
      if (auto found = action.call == none ? checkDisk(action)
                                           : checkInner(action.call, promises.has_value()))
        return found;
      if (isIllegal(action))
        return isTextbook || action.call == none ? std::nullopt
                                                 : std::optional(illegalUnder(action));
    }
    if (!isTextbook) return std::nullopt;
    // A program that checks its own moves stops before the illegal one can be seen.
    if (!made_.result && promises && task_ && sizeOf(actions_) == 1 && calls_ == 1 && disks_ > 1 &&
        run_.calls[actions_[0].call].result && promises->smallerOn() == task_->to)
      return explain({Blame::Reason::blocksTarget, 0, task_->to}, *promises, 0);
    if (!made_.result) return std::nullopt;
    if (auto omitted = findOmission()) return omitted;
    if (promises && task_ && disks_ > 1 && promises->smallerOn() != task_->to)
      return explain(promises->leftBehind(), *promises, 0);
    return std::nullopt;
  }

private:
  static bool isMove(const Action& action) { return action.call == none; }

  const Replay* replay() const { return case_.tower.moves.own ? &*case_.tower.moves.own : nullptr; }

  void gatherActions() {
    const std::vector<int> inner = solver_.innerCalls(run_, call_);
    for (const int call : inner) {
      const RecordedCall& made = run_.calls[call];
      actions_.push_back(
          {made.enter, lineUnder(run_, solver_, call_, made.parent, made.line), call});
    }
    calls_ = sizeOf(inner);
    for (const SeenMove* move : moves_.under(call_)) {
      const Origin& at = move->origin;
      if (!anyOf(inner, [&](int call) { return run_.isWithin(at.call, call); }))
        actions_.push_back(
            {at.event, lineUnder(run_, solver_, call_, at.call, at.line), none, move});
    }
    // The largest disk may be moved by a call for one disk.
    const bool hasThreeCalls = calls_ == 3 || (calls_ == 2 && !made_.result &&
                                               function_.linesCalling(function_.name).size() == 3);
    if (hasThreeCalls && sizeOf(actions_) == calls_ && solver_.size(run_, inner[1]) == 1) {
      actions_[1].call = none;
      --calls_;
    }
    sortByRank(actions_, [](const Action& action) { return -action.event; });
  }

  FindingAt finding(Code code, const Action& action, Facts facts = {}) const {
    const bool isOfInnerCall =
        code == Code::wrongSize || code == Code::repeatedPeg || code == Code::extraPeg;
    facts.emplace_back("name", function_.name);
    facts.emplace_back("disk", disks_ - 1 + (replay() != nullptr ? replay()->smallestDisk : 1));
    facts.emplace_back("call", run_.showCall(isOfInnerCall ? action.call : call_));
    return FindingAt(code, action.line, action.event, std::move(facts));
  }

  std::optional<FindingAt> findDroppedResult() const {
    for (const Action& action : actions_) {
      if (replay() != nullptr && contains(replay()->channel.dropped, action.call))
        return finding(Code::resultDropped, action);
    }
    // A generator that nothing reads runs no line, if it is entered at all.
    if (run_.firstDuring(call_, Event::Kind::yield) == nullptr || disks_ <= 1 || !made_.result)
      return std::nullopt;
    for (const int line : function_.linesCalling(function_.name)) {
      const auto isOnLine = [&](const Action& action) {
        return !isMove(action) && action.line == line && !run_.linesRun(action.call).empty();
      };
      if (contains(lines_, line) && !contains(function_.returns, line) &&
          !anyOf(actions_, isOnLine))
        return finding(Code::resultDropped, {eventOf(line), line});
    }
    return std::nullopt;
  }

  /// The same moment, on the last line before it that chose what the call does.
  Action decision(const Action& action) const {
    const auto test = std::find_if(lines_.rbegin(), lines_.rend(), [&](int line) {
      return line <= action.line && contains(function_.tests, line);
    });
    return {action.event, test == lines_.rend() ? action.line : *test};
  }

  int eventOf(int line) const {
    for (int at = made_.enter; at < made_.leave; ++at) {
      if (run_.events[at].call == call_ && run_.events[at].line == line) return at;
    }
    return made_.enter;
  }

  std::optional<FindingAt> checkArguments(const Action& action) const {
    if (isMove(action)) return std::nullopt;
    if (std::max(solver_.size(run_, action.call).value_or(disks_ - 1), 0) != disks_ - 1)
      return finding(Code::wrongSize, action, {{"count", disks_ - 1}});
    if (!task_ || disks_ == 1 || !tasks_) return std::nullopt;
    const std::vector<Value>& arguments = run_.calls[action.call].arguments;
    for (const int at : {tasks_->roles().from, tasks_->roles().to, tasks_->roles().spare}) {
      if (at == none || at >= sizeOf(arguments)) continue;
      if (index(tasks_->pegOf(arguments[at]).value_or(Peg::H)) >= minPegs)
        return finding(Code::extraPeg, action, {{"peg", arguments[at].shown()}});
    }
    return std::nullopt;
  }

  /// A call that was asked for something possible, and did not do it, has the mistake inside it.
  std::optional<FindingAt> checkInner(int call, bool isRightlyAsked) const {
    if (inner_ == Inner::trusted) return std::nullopt;
    const auto task = tasks_ ? tasks_->of(call) : std::nullopt;
    if (task && moves_.carry(call, *task, case_.rules) && run_.calls[call].result)
      return std::nullopt;
    if (task && !isRightlyAsked && task->from == task->to) return std::nullopt;
    return reviewCall(case_, tasks_, call, inner_);
  }

  /// A `Blame` has an action's place for its line.
  std::optional<Blame> keep(Promises& promises, int at) const {
    const Action& action = actions_[at];
    if (action.move != nullptr) {
      const auto [from, to] = replay()->hopOf(*action.move);
      return promises.take(Move{disks_, from, to}, at);
    }
    const auto inner = tasks_ ? tasks_->of(run_.events[action.event].call) : std::nullopt;
    if (!inner) return std::nullopt;
    return isMove(action) ? promises.take(Move{disks_, inner->from, inner->to}, at)
                          : promises.take(*inner, at);
  }

  const SeenMove* illegalMove() const {
    return replay() != nullptr && replay()->problem
               ? &replay()->channel.moves[replay()->moves.size()]
               : nullptr;
  }

  bool isIllegal(const Action& action) const {
    const SeenMove* illegal = illegalMove();
    return illegal != nullptr &&
           (action.call == none ? action.move == illegal
                                : run_.isWithin(illegal->origin.call, action.call));
  }

  /// An inner call does what it is told, so the line that told it is to blame.
  FindingAt illegalUnder(const Action& action) const {
    FindingAt illegal = failureOf(*replay(), 0);
    if (tasks_ && tasks_->of(action.call)) illegal.line = action.line;
    return illegal;
  }

  std::optional<FindingAt> checkDisk(const Action& action) const {
    if (action.move == nullptr || action.move != illegalMove() ||
        replay()->channel.kind == Channel::Kind::state)
      return std::nullopt;
    const Disk named = replay()->moveOf(*action.move).disk;
    const bool isNamed = replay()->usesNumbers && action.move->disk != SeenMove::unnumbered;
    return isNamed && named != disks_ && calls_ <= 2
               ? std::optional(finding(Code::wrongDisk, action))
               : std::nullopt;
  }

  /// A helper that is given the right pegs, and makes another move, is itself to blame.
  Action culpritOf(const Action& action) const {
    if (action.move == nullptr || !tasks_ || !task_) return action;
    const auto& [event, call, line] = action.move->origin;
    std::vector<Peg> given;
    for (const Value& argument : run_.calls[call].arguments) {
      const bool isDisk = given.empty() && run_.calls[call].arguments.size() > 2 &&
                          argument.is(Value::Kind::number) && argument.number == disks_;
      if (const auto peg = tasks_->pegOf(argument); peg && !isDisk) given.push_back(*peg);
    }
    const bool isRightlyAsked = given == std::vector{task_->from, task_->to};
    return call != call_ && isRightlyAsked ? Action{event, line} : action;
  }

  /// `shownBy` is the action at which the broken promise shows.
  std::optional<FindingAt> explain(const Blame& blame, const Promises& promises,
                                   int shownBy) const {
    if (!tasks_ || !task_ || actions_.empty()) return std::nullopt;
    const auto nameOf = [&](Peg peg) {
      return index(peg) < sizeOf(tasks_->names()) ? tasks_->names()[index(peg)] : "?";
    };
    const Facts facts{{"peg", nameOf(blame.peg)},
                      {"from", nameOf(task_->from)},
                      {"to", nameOf(task_->to)},
                      {"actual", nameOf(promises.smallerOn())}};
    const Action& action = actions_[blame.line];
    using enum Blame::Reason;
    switch (blame.reason) {
    case wrongSource: return finding(Code::wrongSource, culpritOf(action), facts);
    case wrongTarget: return finding(Code::wrongTarget, culpritOf(action), facts);
    case stillCovered:
      return shownBy == 0 ? finding(Code::stillCovered, action, facts)
                          : finding(Code::leftBehind, actions_[shownBy - 1], facts);
    case notThere: return finding(Code::notThere, action, facts);
    case repeatedPeg: return finding(Code::repeatedPeg, action, facts);
    case blocksTarget:
      return shownBy == 2 ? finding(Code::moveTooLate, actions_[shownBy], facts)
                          : finding(Code::blocksTarget, action, facts);
    case leftBehind: return finding(Code::leftBehind, action, facts);
    default: return std::nullopt;
    }
  }

  /// What a call that has returned left undone.
  std::optional<FindingAt> findOmission() const {
    const bool hasMove = sizeOf(actions_) > calls_;
    if (hasMove && (disks_ == 1 || calls_ == 2)) return std::nullopt;
    // The move that seems to be missing may be there in words that were not understood.
    if (!hasMove && case_.tower.moves.unreadLine != 0 &&
        contains(lines_, case_.tower.moves.unreadLine) && replay() == nullptr)
      return std::nullopt;
    const Action end{made_.leave, lines_.empty() ? function_.line : lines_.back()};
    const bool isDecided = anyOf(lines_, [&](int line) { return contains(function_.tests, line); });
    if (calls_ == 0 && isDecided && !function_.unreachable.empty())
      return finding(Code::neverRuns, {made_.leave, function_.unreachable[0]});
    if (calls_ == 0 && isDecided)
      return finding(disks_ > 1 ? Code::baseTooLarge : Code::baseLeavesDisk, decision(end));
    const auto isSkipped = [&](int line) { return line > end.line && !contains(lines_, line); };
    if (contains(function_.returns, end.line) && anyOf(function_.statements, isSkipped))
      return finding(Code::returnsEarly, end);
    if (!hasMove) return finding(Code::missingMove, {made_.leave, function_.line});
    if (calls_ == 0) return std::nullopt;
    return finding(Code::missingCall, {made_.leave, actions_.back().line});
  }

  Inner inner_;
  const Case& case_;
  const Recording& run_;
  const Solver& solver_;
  const std::optional<Tasks>& tasks_;
  TiedMoves moves_;
  int call_;
  const RecordedCall& made_;
  const Function& function_;
  std::vector<int> lines_;
  int disks_;
  std::optional<Call> task_;
  std::vector<Action> actions_;
  int calls_ = 0;
};

} // namespace

int lineUnder(const Recording& run, const Solver& solver, int outer, int call, int line) {
  for (; call > outer; call = run.calls[call].parent) {
    if (solver.innerCalls(run, call).size() > 1) break;
    line = run.calls[call].line;
  }
  return line;
}

std::optional<FindingAt> reviewCall(const Case& failing, const std::optional<Tasks>& tasks,
                                    int call, Inner inner) {
  return CallReview(failing, tasks, call, inner).find();
}

} // namespace hanoi::grader
