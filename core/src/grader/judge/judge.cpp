#include "grader/judge/judge.hpp"

#include "grader/judge/idle.hpp"

#include <array>

namespace hanoi::grader {
namespace {

using Varied = Grade::Varied;
using Verdict = JudgedTower::Verdict;

/// A loop is endless if it is still turning after so many more lines of Python.
constexpr int unrecordedLines = 1'000'000;

bool passes(const JudgedTower& tower) { return tower.verdict <= Verdict::solved; }

/// A recursion that is told its target has no reason to end on different pegs. Any other solver may
/// have one peg for odd heights and one for even ones.
std::optional<Finding> findChangingGoal(const std::vector<JudgedTower>& towers, bool isRecursive) {
  std::array<std::string, 2> goals;
  for (const JudgedTower& tower : towers) {
    const auto& own = tower.moves.own;
    if (!passes(tower) || !own || own->channel.kind == Channel::Kind::state) continue;
    const bool isTold =
        isRecursive && tower.root != none && tower.run->calls[tower.root].arguments.size() >= 3;
    if (!isTold && tower.disks == 1) continue;
    std::string& first = goals[isTold ? 0 : tower.disks % 2];
    const std::string goal = own->channel.moves.back().to;
    if (first.empty()) first = goal;
    if (goal != first) return Finding{Code::changingGoal, 0, 0, {{"peg", first}, {"other", goal}}};
  }
  return std::nullopt;
}

/// Whatever the height, the tower is set up on one peg.
std::optional<Finding> findChangingStart(const std::vector<JudgedTower>& towers) {
  const Channel* first = nullptr;
  for (const JudgedTower& tower : towers) {
    if (!passes(tower) || !tower.moves.own || tower.disks == 1) continue;
    const Channel& channel = tower.moves.own->channel;
    if (channel.kind == Channel::Kind::state) continue;
    if (first == nullptr) first = &channel;
    const std::string &peg = first->moves[0].from, &other = channel.moves[0].from;
    if (channel.source == first->source && peg != other)
      return Finding{Code::changingStart, 0, 0, {{"peg", peg}, {"other", other}}};
  }
  return std::nullopt;
}

/// Whether a recursion makes the moves, or works them out for its caller to show.
bool isSolvedByRecursion(const JudgedTower& tower) {
  const Recording& run = *tower.run;
  if (!tower.moves.own) return false;
  const auto& moves = tower.moves.own->channel.moves;
  const auto isInRecursion = [&](const SeenMove& move) {
    return run.calls[move.origin.call].root != none;
  };
  const auto movesPegs = [&](const RecordedCall& call) {
    return run.functions[call.function].isRecursive && call.arguments.size() > 2 &&
           call.enter < moves[0].origin.event;
  };
  return anyOf(moves, isInRecursion) || 2 * countIf(run.calls, movesPegs) >= sizeOf(moves);
}

} // namespace

class Judge {
public:
  Judge(Program& program, const Drive& drive)
      : program_(program), options_(program.options()), drive_(drive) {}

  Async<Judgement> judge() {
    if (drive_.varied != Varied::no) co_await tryTowers();
    if (drive_.varied != Varied::input && drive_.varied != Varied::argument)
      co_await tryAsWritten();
    const JudgedTower* last = result_.towers.empty() ? nullptr : &result_.towers.back();
    if (last != nullptr && last->finding) weigh(*last);
    else if (written_ && written_->finding && isTelling(*written_)) weigh(*written_);
    else findDoubt();
    if (drive_.varied == Varied::no && last != nullptr && last->disks == 0) result_.towers.clear();
    co_return std::move(result_);
  }

private:
  Async<JudgedTower> tryTower(const Drive& drive, int disks, int room) {
    RunRequest request = drive.request(room);
    const Recording* run = co_await program_.run(request);
    JudgedTower tower = judgeRun(*run, drive, disks, program_.outline(), options_);
    if (!tower.finding || tower.finding->code != Code::endlessLoop ||
        run->end.is(Ending::outOfTime))
      co_return tower;
    if (tower.moves.own && tower.moves.own->problem) co_return tower;

    // The loop may only be long.
    request.limits.unrecorded = unrecordedLines * program_.outline().speed;
    run = co_await program_.run(request);
    if (run->end.isAtLimit()) co_return tower;
    tower = judgeRun(*run, drive, disks, program_.outline(), options_);
    if (tower.finding && !tower.moves.isSolved()) tower.finding.emplace(Code::tooSlow);
    co_return tower;
  }

  Async<bool> tryTowers() {
    const auto [least, most] = options_.disks.value_or(GradeOptions::Range());
    std::vector<Version> versions;
    for (int disks = least; disks <= most; ++disks) versions.push_back(drive_.version(disks));
    program_.expect(std::move(versions));
    for (int disks = least; disks <= most; ++disks) {
      JudgedTower tower = co_await tryTower(drive_, disks, disks);
      result_.towers.push_back(std::move(tower));
      // A taller tower has more moves to read, and may still show that the program is wrong.
      const auto& finding = result_.towers.back().finding;
      if (finding &&
          (finding->code != Code::unreadableMoves || disks >= trialDisks - 1 || disks == most))
        break;
    }
    co_return true;
  }

  Async<bool> tryAsWritten() {
    const Drive written = drive_.varied == Varied::no ? drive_ : drive_.asWritten();
    JudgedTower tower = co_await tryTower(written, 0, trialDisks - 1);
    const bool isCut =
        tower.finding && tower.finding->code == Code::tooSlow && tower.run != program_.stuckRun();
    if (isCut && drive_.varied == Varied::no)
      tower = co_await tryTower(written, 0, options_.disks.value_or(GradeOptions::Range()).most);
    if (drive_.varied == Varied::no) result_.towers.push_back(tower);
    written_ = std::move(tower);
    co_return true;
  }

  /// Whether the run as it is written is the same solver's, for a tower that the user has left out.
  bool isUnasked(const JudgedTower& written) const {
    const auto& range = options_.disks;
    return range && written.root != none && written.run->end.is(Ending::finished) &&
           (written.disks < range->least || written.disks > range->most);
  }

  /// Whether what is amiss with the run as it is written counts, though every tower passes.
  bool isTelling(const JudgedTower& written) const {
    if (!written.finding || isUnasked(written)) return false;
    const Code code = written.finding->code;
    if (code == Code::unavailable || code == Code::python2 || code == Code::cannotRun) return true;
    const bool stops = written.verdict == Verdict::crashed || written.verdict == Verdict::endless;
    return written.fails() &&
           (stops || (written.moves.moveCount() > 1 && written.moves.isOutright &&
                      !written.run->end.isAtLimit()));
  }

  bool worksAsWritten() const {
    if (!written_ || written_->disks < 2) return false;
    return passes(*written_) || (written_->finding && written_->finding->code == Code::tooSlow);
  }

  void weigh(const JudgedTower& tower) {
    if (!tower.finding) return;
    const FindingAt& finding = *tower.finding;
    if (finding.isCertain()) {
      result_.failure = finding;
      std::tie(result_.witness, result_.doubt) = witnessFor(tower, finding.code);
      return;
    }
    result_.doubt = finding;
    if (finding.code != Code::unreadableMoves || drive_.solvesTrial) return;
    // A missing `f` prints a line that is no move, and a missing `append` loses the disk.
    result_.failure.emplace(Code::noMoves, finding.line);
    result_.witness = drive_.call && drive_.call->isGuess ? Witness::impossible : Witness::repair;
  }

  /// What would witness a tower's failure, and what is to be said if nothing does.
  std::pair<Witness, std::optional<Finding>> witnessFor(const JudgedTower& tower, Code code) const {
    const End& end = tower.run->end;
    const bool stops = tower.verdict == Verdict::crashed || tower.verdict == Verdict::endless;
    const bool isAsWritten = drive_.varied == Varied::no || (written_ && &tower == &*written_);
    const bool isAlwaysWrong = (end.cause == End::Cause::name && !drive_.givesPegs()) ||
                               code == Code::notFewest || code == Code::wrongGoal;
    if (isAlwaysWrong || (stops && isAsWritten)) return {Witness::present, std::nullopt};

    // Arrays, time and depth that do for every smaller tower may not do for a tall one.
    const bool isTall = tower.disks > trialDisks && drive_.solvesTrial;
    const bool isOwnLimit = stops || !tower.run->snapshots.empty() || code == Code::noMoves;
    if (isTall && isOwnLimit)
      return {Witness::impossible,
              Finding{tower.verdict == Verdict::endless ? Code::tooSlow : Code::failsWhenVaried}};
    if (code == Code::endlessRecursion && drive_.solver) return {Witness::present, std::nullopt};
    if (drive_.varied == Varied::source && worksAsWritten())
      return {Witness::promiseOrRepair, Finding{Code::failsWhenVaried}};
    if (drive_.call && (stops || drive_.call->isGuess) && !isAsWritten) {
      const Finding doubt{
          Code::cannotCall,
          0,
          0,
          {{"name", program_.outline().functions[drive_.call->invocation.function].name}}};
      return {drive_.call->isGuess ? Witness::impossible : Witness::promiseOrRepair, doubt};
    }
    if (isAsWritten && drive_.varied != Varied::no)
      return {Witness::impossible,
              Finding{Code::otherMoves,
                      tower.moves.own ? tower.moves.own->channel.moves[0].origin.line : 0}};

    const bool hasSolved = anyOf(
        result_.towers, [](const JudgedTower& each) { return passes(each) && each.disks > 1; });
    const bool stopsAsWritten = written_ && (written_->verdict == Verdict::crashed ||
                                             written_->verdict == Verdict::endless);
    if (stops && drive_.varied == Varied::source && !stopsAsWritten &&
        !(written_ && written_->fails()))
      return {Witness::promiseOrRepair, Finding{Code::failsWhenVaried}};
    const bool isOnGivenPegs =
        drive_.givesPegs() && tower.moves.own && tower.moves.own->channel.disks == tower.disks;
    if (stops || stopsAsWritten || hasSolved || isOnGivenPegs || tower.moves.isOutright ||
        code == Code::noMoves)
      return {Witness::present, std::nullopt};
    const bool isPrinted =
        tower.moves.own && tower.moves.own->channel.kind == Channel::Kind::printed;
    const Finding doubt{Code::unreadableMoves, isPrinted
                                                   ? tower.moves.own->channel.moves[0].origin.line
                                                   : tower.moves.unreadLine};
    if (!isPrinted) return {Witness::promiseOrRepair, doubt};
    return {tower.moves.unreadLine == 0 ? Witness::promiseOrRepair : Witness::impossible, doubt};
  }

  /// What stands between a program that failed no tower and the verdict `correct`.
  void findDoubt() {
    std::vector<JudgedTower>& towers = result_.towers;
    const auto hasRival = [](const JudgedTower& tower) { return tower.moves.rival.has_value(); };
    const JudgedTower* doubted = findIf(towers, hasRival);
    if (doubted == nullptr && written_ && hasRival(*written_)) doubted = &*written_;
    const JudgedTower* tallest = nullptr;
    for (const JudgedTower& tower : towers) tallest = passes(tower) ? &tower : tallest;
    const auto [least, most] = options_.disks.value_or(GradeOptions::Range());
    const bool isRecursive = drive_.solver && drive_.solver->isRecursive;

    if (doubted != nullptr) {
      weighRival(*doubted);
    } else if (tallest == nullptr) {
      result_.doubt = Finding{Code::needsInput};
    } else if (drive_.varied == Varied::no
                   ? least != most || tallest->disks != most || (most == 1 && !isRecursive)
                   : tallest->disks == 1 && !isRecursive && !drive_.solvesTrial) {
      // Any move at all solves the tower of one disk.
      result_.doubt = Finding{Code::fixedTower};
    } else if (auto idle = written_ ? findIdleSolver(*written_, drive_, program_.outline())
                                    : std::nullopt) {
      result_.doubt = std::move(idle);
    } else if (options_.wantsRecursion && !tallest->run->isTraced()) {
      result_.doubt = Finding{Code::recursionUnseen};
    } else if (options_.wantsRecursion &&
               !(tallest->disks == 1 ? isRecursive : isSolvedByRecursion(*tallest))) {
      result_.failure.emplace(Code::notRecursive);
    } else {
      result_.doubt = findChangingStart(towers);
      if (!result_.doubt) result_.doubt = findChangingGoal(towers, isRecursive);
    }
  }

  /// Either could be the moves that are meant. But where the program makes its moves in one way and
  /// tells of them in another, a repair that brings the two together shows the mistake.
  void weighRival(const JudgedTower& tower) {
    if (!tower.moves.rival || !tower.moves.own) return;
    const Replay rival = *tower.moves.rival;
    const Channel& own = tower.moves.own->channel;
    result_.doubt = Finding{Code::otherMoves, rival.channel.moves[0].origin.line};
    // A line that names no disk may only be telling of each call.
    const bool couldBeTrace = rival.channel.role == Channel::Role::trace &&
                              rival.channel.moves[0].disk == SeenMove::unnumbered;
    if (rival.channel.kind == own.kind || couldBeTrace || drive_.varied == Varied::no ||
        (written_ && &tower == &*written_))
      return;
    result_.failure = failureOf(rival, 0);
    result_.witness = Witness::promiseOrRepair;
  }

  Program& program_;
  const GradeOptions& options_;
  const Drive& drive_;
  std::optional<JudgedTower> written_;
  Judgement result_;
};

Async<Judgement> judge(Program& program, const Drive& drive) {
  Judge judge(program, drive);
  Judgement judgement = co_await judge.judge();
  co_return judgement;
}

} // namespace hanoi::grader
