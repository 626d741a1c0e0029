#include "grader/doubts.hpp"

#include "grader/blame/blame.hpp"
#include "grader/words.hpp"

namespace hanoi::grader {
namespace {

using Varied = Grade::Varied;

/// A program that has solved all smaller towers and passes a limit on this one is only slow.
constexpr int tallTower = 5;

} // namespace

bool Doubts::lacksInput() const {
  constexpr int soonAfter = 12;
  if (run_.ending == Ending::waiting) return true;
  const bool couldBeAnswer = run_.ending == Ending::exit ||
                             (run_.ending == Ending::error && run_.last.kind != Error::Kind::name &&
                              run_.last.kind != Error::Kind::other);
  for (int at = run_.last.event - 1;
       couldBeAnswer && at >= std::max(run_.last.event - soonAfter, 0); --at) {
    const Event& event = run_.events[at];
    if (event.kind == Event::Kind::ask)
      return !run_.questions[event.item].answer || run_.last.kind == Error::Kind::value;
    if (event.kind == Event::Kind::enter && run_.ending == Ending::error) break;
  }
  // It may have read all that there was at the start, or have been given no arguments.
  const auto isUnanswered = [](const Question& question) { return !question.answer; };
  const bool isOutsideRecursion = run_.calls[run_.last.call].depth <= 1;
  return couldBeAnswer && isOutsideRecursion && run_.writes.size() <= 4 && run_.calls.size() <= 3 &&
         (run_.readsArguments ||
          std::any_of(run_.questions.begin(), run_.questions.end(), isUnanswered));
}

bool Doubts::isDeclined() const {
  if (plan_.varied == Varied::no || (!plan_.showsMoves && plan_.solver.function == 0)) return false;
  if (tower_.disks >= firstHeight && tower_.disks < tallTower) return false;
  // One that is not traced asks again for ever, as its input has ended. "3 to 9" is then no move.
  if (!options_.isTraced() && run_.ending == Ending::output)
    return plan_.passedTrial &&
           (reading_.moves.empty() || !reading_.pattern.ends_with(plan_.pattern));
  if (!reading_.moves.empty()) return false;
  if (run_.ending == Ending::waiting || run_.last.kind == Error::Kind::raised)
    return scope_.root() == 0 || run_.last.call == scope_.root();

  if (scope_.root() != 0 || run_.ending > Ending::error) return false;
  // An edit may upset the program before it calls its solver.
  if (plan_.solver.function != 0)
    return plan_.varied == Varied::source || lacksInput() || run_.ending != Ending::error;
  const auto refuses = [](const std::string& text) {
    return mentions(text, "invalid must least between minimum maximum too");
  };
  return refuses(run_.last.text) || std::any_of(run_.writes.begin(), run_.writes.end(), refuses);
}

bool Doubts::mayBeDeclined() const {
  const bool isOwnEnd = run_.ending == Ending::finished || run_.ending == Ending::exit ||
                        run_.ending == Ending::outOfTime;
  return !options_.isTraced() && plan_.hasWorked && plan_.varied != Varied::no &&
         reading_.moves.empty() && isOwnEnd;
}

bool Doubts::mayBeAskingAgain() const {
  return !options_.isTraced() && run_.ending == Ending::output &&
         (plan_.hasWorked || (tower_.disks > 1 && movesTower(reading_)));
}

bool Doubts::mayComeOfEdit(Code code) const {
  if (code == Code::crash) return run_.last.kind != Error::Kind::name;
  using enum Finding::Code;
  return contains(std::array{exitStatus, baseLeavesDisk, baseTooLarge, wrongHeight, wrongDisk,
                             returnsEarly, missingMove, missingCall, illegalMove, noMoves,
                             unfinished},
                  code);
}

bool Doubts::mayBeMisread(Code code) const {
  const bool isInText =
      code == Code::wrongDisk || code == Code::illegalMove || code == Code::unfinished;
  return isInText && plan_.passedTrial && !options_.from &&
         reading_.source == Reading::Source::printed &&
         (tower_.disks < firstHeight || plan_.solver.isRecursive);
}

bool Doubts::isEndExcused() const {
  if (!tower_.hasRootEnded()) return false;
  if (lacksInput()) return options_.isTraced();
  // Its own checks are for its own height. The run as it is written answers for those.
  const bool isOwnCheck = run_.ending == Ending::exit || run_.ending == Ending::error;
  if (plan_.varied == Varied::source && isOwnCheck) return run_.last.kind != Error::Kind::name;
  const bool isLong = run_.ending == Ending::events || run_.ending == Ending::output;
  return isLong && scope_.end() < countOf(run_.events) && !blameEndlessLoop(run_);
}

bool Doubts::isOnlySlow() const {
  if (tower_.disks >= tallTower && plan_.hasWorked && plan_.varied != Varied::no) return true;
  if (run_.ending == Ending::depth) return tower_.disks > maxGradedDisks;
  // More moves than there are positions go round in a circle.
  std::int64_t positions = 1;
  for (int disk = 0; disk < std::min(reading_.report.puzzle.start.disks(), 20); ++disk)
    positions *= 3;
  const bool isUnderWay = reading_.report.verdict == Report::Verdict::incomplete &&
                          reading_.report.moves > 0 && reading_.report.moves < positions;
  return isUnderWay && (!options_.isTraced() || plan_.varied == Varied::no) && !hasStalled();
}

bool Doubts::hasStalled() const {
  return blameEndlessLoop(run_) && reading_.moves.back().origin.event < countOf(run_.events) / 2;
}

} // namespace hanoi::grader
