#include "grader/tower.hpp"

#include "grader/blame/blame.hpp"
#include "grader/blame/tasks.hpp"
#include "grader/doubts.hpp"
#include "grader/words.hpp"

namespace hanoi::grader {
namespace {

using Verdict = Tower::Verdict;
using Varied = Grade::Varied;

Fault errorFault(const Error& error) {
  const Code code = error.kind == Error::Kind::unavailable ? Code::unavailable
                    : error.kind == Error::Kind::memory    ? Code::outOfMemory
                                                           : Code::crash;
  return Fault(code, error.line, error.event, {{"error", error.text}});
}

class Judge {
public:
  Judge(Tower& tower, const Plan& plan, const GradeOptions& options)
      : tower_(tower), scope_(tower.scope), run_(scope_.run()), reading_(tower.reading),
        plan_(plan), options_(options), doubts_(tower, plan, options) {}

  void judge() {
    if (doubts_.isDeclined()) tower_.verdict = Verdict::skipped;
    else if (doubts_.mayBeDeclined()) leaveUnclear(Code::unreadableMoves);
    else if (doubts_.mayBeAskingAgain()) leaveUnclear(Code::needsInput);
    else if (run_.ending == Ending::finished || doubts_.isEndExcused() || failsBeforeEnd())
      judgeMoves();
    else judgeEnd();

    if (!tower_.fault || !tower_.fault->finding.isCertain()) return;
    const Code code = tower_.fault->finding.code;
    if (plan_.editsWorkingProgram && doubts_.mayComeOfEdit(code))
      leaveUnclear(Code::failsWhenVaried);
    else if (doubts_.mayBeMisread(code)) leaveUnclear(Code::unreadableMoves);
  }

private:
  void find(Verdict verdict, Fault fault) {
    tower_.verdict = fault.finding.isCertain() ? verdict : Verdict::unreadable;
    tower_.fault = std::move(fault);
  }

  void leaveUnclear(Code code, int line = 0, Facts facts = {}) {
    find(Verdict::unreadable, Fault(code, line, none, std::move(facts)));
  }

  /// Whether the root's moves were already wrong, which a program's own tests may then have found.
  bool failsBeforeEnd() const {
    return tower_.hasRootEnded() && reading_.fails() &&
           blameRecursion(scope_, reading_, tower_.disks);
  }

  void judgeEnd() {
    if (doubts_.lacksInput()) {
      leaveUnclear(Code::needsInput, run_.last.line);
    } else if (run_.ending == Ending::error || run_.ending == Ending::exit) {
      judgeError(crashOf(run_), run_.last.kind);
    } else if (doubts_.isOnlySlow()) {
      leaveUnclear(Code::tooSlow);
    } else {
      find(run_.ending == Ending::outOfMemory ? Verdict::crashed : Verdict::endless,
           endlessFault());
    }
  }

  void judgeError(Fault crash, Error::Kind kind) {
    const bool isOwn = kind == Error::Kind::name || crash.finding.code != Code::crash;
    // A disk taken from the wrong list raises an error far from the line that is to blame.
    const auto cause = isOwn || tower_.hasRootEnded()
                           ? std::nullopt
                           : blameRecursion(scope_, reading_, tower_.disks);
    const bool isSetUp = plan_.varied == Varied::source || plan_.varied == Varied::call;
    if (cause && !isOmission(*cause) && !(isSetUp && plan_.hasWorked)) {
      find(reading_.isIllegal() ? Verdict::illegal : Verdict::crashed, *cause);
    } else if (isSetUp && plan_.hasWorked && !isOwn && kind != Error::Kind::other) {
      leaveUnclear(Code::failsWhenVaried, crash.finding.line);
    } else if (plan_.varied == Varied::call && (!isOwn || scope_.root() == 0)) {
      cannotCall();
    } else {
      find(Verdict::crashed, std::move(crash));
    }
  }

  void cannotCall() {
    const std::string_view call = plan_.call;
    leaveUnclear(Code::cannotCall, 0, {{"name", std::string(call.substr(0, call.rfind('(')))}});
  }

  Fault endlessFault() const {
    if (run_.ending == Ending::depth) return blameEndlessRecursion(scope_);
    if (run_.ending == Ending::outOfMemory) return Fault(Code::outOfMemory, run_.last.line);
    if (auto loop = blameEndlessLoop(run_)) return *loop;
    if (run_.ending == Ending::outOfTime) return Fault(Code::outOfTime, run_.last.line);
    if (options_.isTraced()) {
      const auto cause =
          reading_.isIllegal() ? blameRecursion(scope_, reading_, tower_.disks) : std::nullopt;
      return cause.value_or(Fault(Code::tooSlow));
    }
    // A menu that is given no more input may be printed for ever.
    return Fault(reading_.moves.empty() || reading_.passes() ? Code::needsInput
                                                             : Code::tooMuchOutput);
  }

  static bool isOmission(const Fault& fault) {
    const Code code = fault.finding.code;
    return code == Code::baseLeavesDisk || code == Code::baseTooLarge || code == Code::missingMove;
  }

  void judgeMoves() {
    const int error = scope_.rootCall().error;
    if (reading_.passes()) judgeSolution();
    else if (error != none) judgeError(errorFault(run_.errors[error]), run_.errors[error].kind);
    else if (reading_.fails()) judgeFailure();
    else if (const auto* refusal = reading_.whyUnreadable()) judgeRefusal(*refusal);
    else judgeSilence();
  }

  void judgeSolution() {
    const Report& report = reading_.report;
    const bool isOptimal = report.verdict == Report::Verdict::optimal;
    tower_.verdict = isOptimal ? Verdict::optimal : Verdict::solved;
    if (reading_.strayLine != 0) {
      leaveUnclear(Code::otherMoves, reading_.strayLine);
    } else if (!isOptimal && options_.wantsOptimal) {
      const auto fewest = static_cast<std::int64_t>(report.fewest);
      const std::int64_t wasted = report.wasted ? report.wasted->number : report.moves;
      const Origin origin = originOf(wasted - 1);
      tower_.fault.emplace(Code::notFewest, origin.line, origin.event,
                           Facts{{"moves", report.moves}, {"fewest", fewest}});
    }
  }

  Origin originOf(std::int64_t move) const {
    const bool isKnown = move >= 0 && move < countOf(reading_.moves);
    return isKnown ? reading_.moves[move].origin : Origin{none, 0, 0};
  }

  void judgeFailure() {
    const Report& report = reading_.report;
    const bool isInLists = reading_.source == Reading::Source::pegLists;
    if (isInLists ? reading_.isReversed : report.slip == Report::Slip::disksReversed) {
      leaveUnclear(Code::disksReversed);
      return;
    }
    const Verdict verdict = reading_.isIllegal() ? Verdict::illegal : Verdict::incomplete;
    const auto peg = report.position.towerPeg();
    const bool isElsewhere = !reading_.isIllegal() && peg && peg != report.puzzle.start.towerPeg();
    const auto cause = blameRecursion(scope_, reading_, tower_.disks);
    // The move that seems to be missing may be there in words that were not understood.
    if (cause && isOmission(*cause) && scope_.prints(run_.events[cause->event].call) &&
        reading_.source == Reading::Source::printed &&
        !hasReadMoveOf(run_.events[cause->event].call))
      leaveUnclear(Code::unreadableMoves, cause->finding.line);
    else if (cause && cause->finding.code == Code::extraPeg && plan_.choosesPegs) cannotCall();
    else if (cause) find(verdict, *cause);
    else if (report.illegal) find(verdict, illegalMove(report.illegal->problem));
    else if (isElsewhere) find(verdict, wrongGoal(*peg));
    else find(verdict, Fault(Code::unfinished, 0, none, {{"count", report.moves}}));
  }

  bool hasReadMoveOf(int call) const {
    return std::any_of(reading_.moves.begin(), reading_.moves.end(), [&](const FoundMove& move) {
      return scope_.solverCall(move.origin.call) == call;
    });
  }

  std::string pegName(Peg peg) const {
    return index(peg) < 3 ? namesOf(reading_)[index(peg)] : std::string(1, letter(peg));
  }

  Fault illegalMove(const Problem& problem) const {
    const Origin origin = originOf(countOf(reading_.moves) - 1);
    return Fault(Code::illegalMove, origin.line, origin.event,
                 {{"move", reading_.report.moves + 1},
                  {"problem", std::string(name(problem.code))},
                  {"disk", problem.move.disk},
                  {"blocker", problem.blocker},
                  {"from", pegName(problem.move.from)},
                  {"to", pegName(problem.move.to)},
                  {"peg", pegName(problem.peg)}});
  }

  Fault wrongGoal(Peg peg) const {
    const Peg goal = reading_.report.puzzle.goal.towerPeg().value_or(Peg::C);
    return Fault(Code::wrongGoal, scope_.rootCall().line, none,
                 {{"peg", pegName(peg)}, {"to", pegName(goal)}});
  }

  /// No move was found. It may still have been made, in a way that cannot be read.
  void judgeSilence() {
    if (reading_.listedDisks != 0 && reading_.listedDisks != tower_.disks) {
      leaveUnclear(Code::failsWhenVaried);
      return;
    }
    const auto cause = blameRecursion(scope_, reading_, tower_.disks);
    const bool isCutShort = cause && cause->finding.code == Code::returnsEarly;
    const bool isQuiet = scope_.root() == 0 ? plan_.showsMoves && !mentionsPeg() : !hasEffects();
    if (isQuiet && (plan_.showsMoves || isCutShort || !doesWork()))
      find(Verdict::incomplete,
           cause.value_or(Fault(Code::noMoves, run_.functionOf(scope_.root()).line)));
    else if (run_.functions.size() == 1 && run_.writes.empty() && run_.questions.empty())
      leaveUnclear(Code::noFunction);
    else if (plan_.varied == Varied::call && !hasEffects()) cannotCall();
    else leaveUnclear(Code::unreadableMoves);
  }

  bool mentionsPeg() const {
    return std::any_of(run_.writes.begin(), run_.writes.end(), [](const std::string& text) {
      return mentions(text, "a b c from left right") || text.find('>') != std::string::npos;
    });
  }

  /// Whether anything under the root printed, changed a list, or gave back a value.
  bool hasEffects() const {
    const RecordedCall& root = scope_.rootCall();
    const auto isEffect = [](const Event& event) { return event.kind > Event::Kind::leave; };
    if (std::any_of(run_.events.begin() + root.enter, run_.events.begin() + root.leave, isEffect))
      return true;
    if (!root.result || root.result->isNothing()) return false;
    // Beside moves that are printed, a number is their count.
    if (root.result->kind == Value::Kind::number && plan_.showsMoves) return false;
    return root.result->isScalar() ? !root.result->plain().empty()
                                   : !run_.itemsOf(*root.result, root.leave).empty();
  }

  /// Whether the solver has a statement that does more than test, return or recurse.
  bool doesWork() const {
    const Function& function = run_.functionOf(scope_.root());
    const std::vector<int> recursive = function.linesCalling(function.name);
    const auto isWork = [&](int line) {
      return !contains(function.tests, line) && !contains(function.returns, line) &&
             !contains(recursive, line);
    };
    return std::any_of(function.statements.begin(), function.statements.end(), isWork) ||
           function.calls.size() > recursive.size();
  }

  void judgeRefusal(const Report::Refusal& refusal) {
    const bool isStated = refusal.peg == options_.from || refusal.peg == options_.to;
    if (isStated) leaveUnclear(Code::unknownPeg, 0, {{"peg", refusal.peg}});
    else leaveUnclear(Code::unreadableMoves);
  }

  Tower& tower_;
  const Scope& scope_;
  const Recording& run_;
  const Reading& reading_;
  const Plan& plan_;
  const GradeOptions& options_;
  Doubts doubts_;
};

} // namespace

Fault crashOf(const Recording& run) {
  if (run.ending != Ending::exit) return errorFault(run.last);
  return Fault(Code::exitStatus, run.last.line, run.last.event, {{"status", run.status}});
}

Scope scopeOf(const Recording& run, const Plan& plan, int disks) {
  Solver solver = plan.solver;
  // A damaged recording may have lost the function.
  if (solver.function >= countOf(run.functions)) return {run, {}};
  // A program that is told a height may show the smaller towers first.
  if (plan.varied == Varied::input || plan.varied == Varied::argument) {
    solver.ordinal = chooseRoot(run, outermostCalls(run, solver.function), [&](int call) {
      return sizeOf(run, call, solver.sizeParameter) == disks - solver.sizeOffset;
    });
  }
  return {run, solver};
}

Tower judgeTower(const Recording& run, const Plan& plan, int disks, const GradeOptions& options) {
  Tower tower{disks, scopeOf(run, plan, disks), {Reading::Source::printed}};
  Goal goal{.disks = disks, .pattern = plan.pattern};
  if (!plan.choosesPegs) {
    goal.from = options.from;
    goal.to = options.to;
  }
  if (auto reading = readMoves(tower.scope, goal, Extent::run)) tower.reading = std::move(*reading);
  if (disks == 0) tower.disks = tower.reading.report.puzzle.start.disks();
  Judge(tower, plan, options).judge();
  return tower;
}

} // namespace hanoi::grader
