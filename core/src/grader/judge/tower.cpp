#include "grader/judge/tower.hpp"

namespace hanoi::grader {
namespace {

using Verdict = JudgedTower::Verdict;
using Varied = Grade::Varied;

class RunJudge {
public:
  RunJudge(JudgedTower& tower, const Drive& drive, const Outline& outline,
           const GradeOptions& options)
      : tower_(tower), run_(*tower.run), end_(run_.end), moves_(tower.moves), drive_(drive),
        outline_(outline), options_(options) {}

  void judge() {
    // A self-test that fails quotes the moves that it expected.
    const bool hasFailedTest = end_.is(Ending::exit) || end_.is(Ending::error);
    if (hasFailedTest && drive_.varied == Varied::source) tower_.moves.rival.reset();
    if (end_.is(Ending::died)) leaveUnclear(Code::cannotRun);
    else if (isDeclined()) tower_.verdict = Verdict::skipped;
    else if (end_.is(Ending::finished) || isEndExcused() || failsBeforeEnd()) judgeMoves();
    else if (lacksInput()) leaveUnclear(Code::needsInput, end_.line);
    else if (end_.isAtLimit()) judgeLimit();
    else find(Verdict::crashed, crashOf(end_));
  }

private:
  void find(Verdict verdict, FindingAt finding) {
    tower_.verdict = finding.isCertain() ? verdict : Verdict::unreadable;
    tower_.finding = std::move(finding);
  }

  void leaveUnclear(Code code, int line = 0, Facts facts = {}) {
    find(Verdict::unreadable, FindingAt(code, line, none, std::move(facts)));
  }

  bool hasIllegalMove() const { return moves_.own && moves_.own->problem; }

  bool hasRootEnded() const { return tower_.root != none && run_.calls[tower_.root].result; }

  /// Whether the run ends in a call of the solver for fewer disks than none, or for no number.
  bool hasPassedZero() const {
    const auto& solver = drive_.solver;
    return solver && solver->made(run_, end_.call) &&
           solver->size(run_, end_.call).value_or(-1) < 0;
  }

  /// A program may take only 3 to 10 disks, say. It then never calls its solver, or that refuses.
  bool isDeclined() const {
    const bool isTrial = tower_.disks == trialDisks || tower_.disks == trialDisks - 1;
    if (drive_.varied == Varied::no || isTrial || moves_.isSolved()) return false;
    if (tower_.root != none)
      return !moves_.own && end_.cause == End::Cause::raised && end_.call == tower_.root;
    const bool isOwnEnd =
        end_.is(Ending::finished) || end_.is(Ending::exit) || end_.cause == End::Cause::raised;
    if (drive_.solver) return isOwnEnd || lacksInput();
    return drive_.solvesTrial && !moves_.own &&
           (lacksInput() || (isOwnEnd && !(run_.writes.empty() && end_.is(Ending::finished))));
  }

  /// Whether the run may have ended as it did for want of a sensible answer.
  bool lacksInput() const {
    if (end_.is(Ending::waiting)) return true;
    if (end_.cause == End::Cause::name || end_.cause >= End::Cause::unavailable) return false;
    // An untraced menu that is given no more input may be printed for ever.
    if (!run_.isTraced())
      return end_.is(Ending::output) && (!moves_.own || hasMovedTower() || drive_.solvesTrial);
    if (run_.calls[end_.call].root != none || (tower_.root != none && !hasRootEnded()))
      return false;
    const auto isMadeUp = [](const Question& question) {
      return question.answer.value_or("").empty();
    };
    if (anyOf(run_.questions, isMadeUp)) return true;
    const bool isDriven = drive_.varied == Varied::input || drive_.varied == Varied::argument;
    const bool couldBeInput = end_.is(Ending::exit) || end_.cause == End::Cause::value ||
                              end_.cause == End::Cause::raised;
    return !isDriven && tower_.root == none && couldBeInput &&
           (!run_.questions.empty() || outline_.readsArguments);
  }

  /// Whether the tower stands on another peg at some point, whatever follows.
  bool hasMovedTower() const {
    if (!moves_.own || moves_.own->disks < 2) return false;
    Position position = moves_.own->start;
    return anyOf(moves_.own->moves, [&](const Move& move) {
      position.apply({move.from, move.to});
      return position.towerPeg() && position != moves_.own->start;
    });
  }

  /// Whether what ended the run came after the tower, and says nothing against the program.
  bool isEndExcused() const {
    if (!moves_.isSolved()) return false;
    if (lacksInput()) return run_.isTraced();
    // A self-test such as `assert len(moves) == 7` fails once the height is replaced. The run as it
    // is written answers for it.
    if (end_.is(Ending::exit) || end_.is(Ending::error))
      return drive_.varied == Varied::source && end_.cause != End::Cause::name;
    // Such as a count of the moves for 64 disks, one by one.
    const bool isLong = end_.is(Ending::events) || end_.is(Ending::output);
    return isLong && run_.isTraced() && !findEndlessLoop(run_, outline_);
  }

  /// Whether the moves were already wrong, which the program's own tests may then have found.
  bool failsBeforeEnd() const {
    if (moves_.isSolved()) return false;
    // A pause after each move uses up the answers before a recursion is seen to be endless.
    if (!hasRootEnded()) return end_.is(Ending::waiting) && isMadeByRoot() && hasIllegalMove();
    if (!moves_.own) return drive_.habits.isOutright && lacksInput();
    return hasIllegalMove() || !end_.isAtLimit() || isMadeByRoot();
  }

  /// Whether the solver's own call made the last move, and not something after it.
  bool isMadeByRoot() const {
    return moves_.own && tower_.root != none && moves_.isOutright &&
           run_.isWithin(moves_.own->channel.moves.back().origin.call, tower_.root);
  }

  void judgeLimit() {
    if (end_.is(Ending::outOfMemory)) {
      find(Verdict::crashed, FindingAt(Code::outOfMemory, end_.line));
    } else if (end_.is(Ending::depth)) {
      // A tall tower, or some other sum that is worked out afterwards, may well need the depth.
      const bool isAfterwards =
          moves_.isSolved() && (tower_.root == none || hasRootEnded()) && !hasPassedZero();
      const bool mayEnd =
          isAfterwards || (drive_.varied == Varied::no && tower_.disks > maxGradedDisks);
      find(Verdict::endless,
           FindingAt(mayEnd ? Code::tooSlow : Code::endlessRecursion, end_.line, end_.event));
    } else if (isUnderWay()) {
      leaveUnclear(Code::tooSlow);
    } else {
      judgeStall();
    }
  }

  /// It passed a limit, and was making no progress that can be seen.
  void judgeStall() {
    if (auto loop = findEndlessLoop(run_, outline_)) {
      find(Verdict::endless, std::move(*loop));
    } else if (end_.is(Ending::outOfTime)) {
      find(Verdict::endless, FindingAt(Code::outOfTime, end_.line));
    } else if (!run_.isTraced()) {
      find(Verdict::endless, FindingAt(Code::tooMuchOutput));
    } else if (hasIllegalMove()) {
      judgeMoves();
    } else {
      leaveUnclear(Code::tooSlow);
    }
  }

  /// Whether it was still making legal moves. More than there are positions go round in a circle.
  bool isUnderWay() const {
    if (!moves_.own || moves_.own->problem || moves_.isSolved()) return false;
    std::int64_t positions = 1;
    for (int disk = 0; disk < std::min(moves_.own->disks, 20); ++disk)
      positions *= options_.rules.pegs();
    return moves_.moveCount() < positions &&
           moves_.own->channel.moves.back().origin.event >= sizeOf(run_.events) / 2 - 1;
  }

  void judgeMoves() {
    if (!moves_.own) return judgeSilence();
    const Replay& own = *moves_.own;
    if (own.unknownPeg) leaveUnclear(Code::unknownPeg, 0, {{"peg", *own.unknownPeg}});
    else if (!own.hasOrder && options_.rules.variant() != Variant::classic)
      leaveUnclear(Code::needsNames);
    else if (own.isSolved()) judgeSolution(own);
    else
      find(own.problem ? Verdict::illegal : Verdict::incomplete,
           failureOf(own, tower_.root == none ? 0 : run_.calls[tower_.root].line));
  }

  void judgeSolution(const Replay& own) {
    const std::int64_t fewest = fewestMoves(own, options_.rules);
    const bool isLonger = sizeOf(own.moves) > fewest;
    tower_.verdict = isLonger ? Verdict::solved : Verdict::optimal;
    if (own.isReversed && !contains(moves_.sources, "state")) {
      leaveUnclear(Code::disksReversed);
    } else if (isLonger && options_.wantsOptimal) {
      const int line = tower_.root == none ? 0 : outline_.textOf(run_.functionOf(tower_.root)).line;
      tower_.finding.emplace(Code::notFewest, line, none,
                             Facts{{"moves", sizeOf(own.moves)}, {"fewest", fewest}});
    }
  }

  /// No move was found. It may still have been made, in a way that cannot be read.
  void judgeSilence() {
    const int line = tower_.root == none ? 0 : outline_.textOf(run_.functionOf(tower_.root)).line;
    if (tower_.root != none
            ? doesNothing()
            : drive_.habits.isOutright && (!drive_.solvesTrial || run_.writes.empty())) {
      find(Verdict::incomplete, FindingAt(Code::noMoves, line));
    } else if (outline_.functions.size() == 1 && run_.writes.empty() && run_.questions.empty()) {
      leaveUnclear(Code::noFunction);
    } else if (drive_.varied == Varied::no && run_.calls.size() <= 2 && run_.writes.empty() &&
               outline_.functions.size() > run_.calls.size()) {
      const std::vector<int> callable = callableFunctions(outline_);
      if (callable.empty()) leaveUnclear(Code::noFunction);
      else leaveUnclear(Code::cannotCall, 0, {{"name", outline_.functions[callable[0]].name}});
    } else {
      leaveUnclear(Code::unreadableMoves, printingLine());
    }
  }

  /// The line that the reader would point to as the one that prints the moves, or 0.
  int printingLine() const {
    if (moves_.unreadLine != 0) return moves_.unreadLine;
    // Of those from the solver's call on, the one that prints most often.
    std::vector<int> lines;
    for (int at = run_.calls[std::max(tower_.root, 0)].enter; at < sizeOf(run_.events); ++at) {
      if (run_.events[at].kind == Event::Kind::write) lines.push_back(run_.events[at].line);
    }
    std::vector<int> distinct;
    for (const int line : lines) addOnce(distinct, line);
    sortByRank(distinct,
               [&](int line) { return countIf(lines, [&](int each) { return each == line; }); });
    return distinct.empty() ? 0 : distinct[0];
  }

  /// Whether the solver's call shows nothing, gives nothing back, and runs no statement that could
  /// have made a move unseen. One that shows its moves in other towers may work things out.
  bool doesNothing() const {
    const RecordedCall& root = run_.calls[tower_.root];
    const bool showsMoves = drive_.habits.isOutright;
    for (int at = root.enter; at < root.leave; ++at) {
      const Event& event = run_.events[at];
      const Function& function = outline_.functionAt(event.line);
      const bool isWork = event.kind == Event::Kind::line &&
                          contains(function.statements, event.line) &&
                          !contains(function.linesCalling(function.name), event.line);
      const bool isShown = event.kind == Event::Kind::write || event.kind == Event::Kind::yield ||
                           event.kind == Event::Kind::ask;
      if (showsMoves ? isShown && contains(drive_.habits.sources, "checked") : isWork || isShown)
        return false;
    }
    if (showsMoves) return true;
    // The moves may be somebody else's to make.
    const bool othersWork =
        sizeOf(run_.writes) >= (1 << std::min(tower_.disks, maxGradedDisks)) + trialDisks;
    return !othersWork && (!root.result || root.result->isNothing() ||
                           (!root.result->is(Value::Kind::number) && root.result->parts.empty() &&
                            root.result->text.empty()));
  }

  JudgedTower& tower_;
  const Recording& run_;
  const End& end_;
  const Agreement& moves_;
  const Drive& drive_;
  const Outline& outline_;
  const GradeOptions& options_;
};

} // namespace

JudgedTower judgeRun(const Recording& run, const Drive& drive, int disks, const Outline& outline,
                     GradeOptions options) {
  if (drive.choosesPegs) options.from = options.to = std::nullopt;
  JudgedTower tower{disks, &run, compareChannels(run, drive.habits, options, disks)};
  if (disks == 0 && tower.moves.own) tower.disks = tower.moves.own->disks;
  if (drive.solver) tower.root = drive.solver->rootOf(run, tower.disks, tower.moves);
  if (disks == 0 && drive.solver && tower.root != none) {
    // The solver says which tower it was meant to be.
    const int size = std::clamp(drive.solver->size(run, tower.root).value_or(0), 0, maxDisks);
    if (size != 0 && size != tower.disks && drive.solver->isRecursive) {
      tower.disks = size;
      tower.moves = compareChannels(run, drive.habits, options, size);
    }
  }
  RunJudge(tower, drive, outline, options).judge();
  return tower;
}

} // namespace hanoi::grader
