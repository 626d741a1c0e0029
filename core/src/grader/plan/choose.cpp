#include "grader/plan/plan.hpp"
#include "grader/tower.hpp"

namespace hanoi::grader {
namespace {

using Varied = Grade::Varied;
using Evidence = Trial::Evidence;

Evidence evidenceOf(const Tower& tower) {
  if (!tower.fault)
    return tower.verdict == Tower::Verdict::skipped ? Evidence::nothing : Evidence::solves;
  if (!tower.fault->finding.isCertain()) return Evidence::unclear;
  const bool ends =
      tower.verdict != Tower::Verdict::crashed && tower.verdict != Tower::Verdict::endless;
  return ends ? Evidence::failingMoves : Evidence::stops;
}

bool areSameMoves(const Reading& one, const Reading& other) {
  const auto isSame = [](const FoundMove& a, const FoundMove& b) { return a.listed == b.listed; };
  return one.written == other.written && std::equal(one.moves.begin(), one.moves.end(),
                                                    other.moves.begin(), other.moves.end(), isSame);
}

/// A root that is given a size one off the height either counts disks in its own way, or is told
/// the wrong tower. Only in the second case does it make that tower's number of moves.
int sizeOffsetOf(const Scope& scope, int disks) {
  const int size = scope.size(scope.root()).value_or(disks);
  if (size == disks) return 0;
  const auto reading = readMoves(scope, {}, Extent::scope);
  return reading && reading->written != (1 << size) - 1 ? disks - size : 0;
}

class Chooser {
public:
  /// Trials are held to no more than the rules.
  Chooser(Runs& runs, std::vector<Trial>& trials, const GradeOptions& options)
      : runs_(runs), trials_(trials), options_{options.language, options.disks} {}

  Plan choose() {
    written_ = options_.isTraced() ? answerPrompts(runs_) : Plan{.arguments = {"{n}"}};
    const Recording& run = runs_.of(written_.request(firstHeight));
    if (runs_.wanted() || run.ending == Ending::syntax) return written_;
    const Evidence asWritten = remembered(written_, [&] { return observe(run); });
    if (run.last.kind == Error::Kind::unavailable) return written_;

    for (Plan& plan : inputPlans(written_, run)) {
      if (isSettledBy(plan, run)) return best_;
    }
    if (evidence_ > Evidence::unclear) return best_;
    if (written_.solver.function != 0 || written_.showsMoves) {
      for (Plan& plan : sourcePlans(written_, run)) {
        if (isSettledBy(plan, run)) return best_;
      }
    }
    if (evidence_ > Evidence::unclear) return best_;
    if (asWritten > Evidence::unclear &&
        (asWritten != Evidence::solves || written_.solver.isRecursive))
      return written_;
    tryCalls(run);
    return evidence_ > Evidence::unclear || (evidence_ == Evidence::unclear && !written_.showsMoves)
               ? best_
               : written_;
  }

private:
  /// Trials come in the same order each time that the choice is started again.
  Evidence remembered(Plan& plan, const auto& tryIt) {
    if (nextTrial_ == trials_.size()) {
      const Evidence evidence = tryIt();
      if (runs_.wanted()) return Evidence::nothing;
      trials_.push_back({plan, evidence});
    }
    plan = trials_[nextTrial_].plan;
    return trials_[nextTrial_++].evidence;
  }

  /// Learns what the program does as it is written.
  Evidence observe(const Recording& run) {
    written_.solver = findSolver(run);
    const Scope scope(run, written_.solver);
    const auto reading = readMoves(scope, {}, Extent::scope);
    const int size = scope.size(scope.root()).value_or(0);
    const int moved = reading && reading->passes() ? reading->report.puzzle.start.disks() : 0;
    written_.fixedDisks = std::clamp(std::max(size, moved), 0, maxDisks);
    written_.showsMoves = reading && !reading->moves.empty();
    written_.hasWorked = moved != 0 && moved == written_.fixedDisks;
    return evidenceOf(judgeTower(run, written_, written_.fixedDisks, options_));
  }

  Evidence attempt(Plan& plan, const Recording& written) {
    return remembered(plan, [&] { return tryTwoTowers(plan, written); });
  }

  Evidence tryTwoTowers(Plan& plan, const Recording& written) {
    const int other = firstHeight + 1;
    const Recording& taller = runs_.of(plan.request(other));
    plan.solver = plan.varied == Varied::source ? written_.solver : findSolver(taller);
    plan.hasWorked = written_.hasWorked && plan.varied == Varied::source;
    plan.editsWorkingProgram = plan.hasWorked && isOwnHeightSure(written);
    if (runs_.wanted() || !takesHeight(plan, taller, other, written)) return Evidence::nothing;
    const Recording& shorter = runs_.of(plan.request(firstHeight));
    if (runs_.wanted() || !takesHeight(plan, shorter, firstHeight, written))
      return Evidence::nothing;

    plan.solver.sizeOffset = sizeOffsetOf(scopeOf(taller, plan, other), other);
    const Tower tall = judgeTower(taller, plan, other, options_);
    plan.pattern = tall.reading.pattern;
    const Tower low = judgeTower(shorter, plan, firstHeight, options_);
    if (!differ(plan, low, tall)) return Evidence::nothing;
    plan.showsMoves = !tall.reading.moves.empty() || !low.reading.moves.empty();
    plan.hasWorked |= tall.reading.passes() || low.reading.passes() ||
                      (!options_.isTraced() && movesTower(tall.reading));
    plan.passedTrial = tall.reading.passes() && low.reading.passes();
    const auto [least, most] = std::minmax({evidenceOf(low), evidenceOf(tall)});
    // A solver that was seen to get the height has failed, even if only one of its lists is read.
    const bool isSure = plan.solver.sizeParameter != none && most == Evidence::failingMoves;
    return isSure && least == Evidence::unclear ? most : least;
  }

  /// One disk proves little, and a base case that moves a disk 0 solves a tower of one too many.
  bool isOwnHeightSure(const Recording& written) const {
    const Scope scope(written, written_.solver);
    const int disks = written_.fixedDisks;
    return disks > 1 && scope.size(scope.root()).value_or(disks) == disks;
  }

  /// Whether the solver, if it has a size, was given this height.
  bool takesHeight(const Plan& plan, const Recording& run, int disks,
                   const Recording& written) const {
    if (plan.solver.sizeParameter == none) return true;
    const Scope scope = scopeOf(run, plan, disks);
    const auto size = scope.size(scope.root());
    if (!size || std::abs(*size - disks) > 1) return false;
    return plan.varied != Varied::source || changesOnlyHeight(Scope(written, plan.solver), scope);
  }

  /// Whether the height made a difference, and that a sure one.
  bool differ(const Plan& plan, const Tower& low, const Tower& tall) const {
    if (plan.solver.sizeParameter != none) {
      const auto size = [](const Tower& tower) { return tower.scope.size(tower.scope.root()); };
      return size(tall) == size(low).value_or(0) + 1;
    }
    // With no size to go by, only a solution shows that the right number was edited.
    if (plan.varied == Varied::source) {
      const auto hasItsDisks = [](const Tower& tower) {
        return tower.reading.listedDisks == tower.disks;
      };
      if (!written_.hasWorked && hasItsDisks(low) && hasItsDisks(tall)) return true;
      return (low.reading.passes() && low.disks != written_.fixedDisks) ||
             (tall.reading.passes() && tall.disks != written_.fixedDisks);
    }
    if (!low.scope.run().writes.empty() && low.scope.run().writes == tall.scope.run().writes &&
        low.scope.run().ending == Ending::finished)
      return false;
    const auto one = readMoves(low.scope, {}, Extent::run);
    const auto other = readMoves(tall.scope, {}, Extent::run);
    return !one || !other || !one->passes() || !areSameMoves(*one, *other);
  }

  void keep(const Plan& plan, Evidence evidence) {
    if (evidence <= evidence_) return;
    best_ = plan;
    evidence_ = evidence;
  }

  bool isSettledBy(Plan& plan, const Recording& written) {
    const Evidence evidence = attempt(plan, written);
    keep(plan, evidence);
    if (runs_.wanted() || evidence == Evidence::solves) return true;
    if (evidence <= Evidence::unclear) return false;
    // The solver got the height and failed. Another way to give it helps only if it has worked.
    if (plan.solver.sizeParameter != none) return !plan.hasWorked;
    // Each further try would take as long.
    return written.ending == Ending::outOfTime;
  }

  /// A function that wraps another comes first. One that fails is not excused by another working.
  void tryCalls(const Recording& run) {
    const std::vector<int> functions = callableFunctions(run);
    const bool usesNew = options_.language == GradeOptions::Language::javascript;
    for (const int function : functions) {
      // One that the program calls itself may need state that a second call would not find.
      const bool isUnused = outermostCalls(run, function).empty();
      bool hasFailed = false;
      for (Plan& plan : callPlans(written_, run, function, usesNew)) {
        const Evidence evidence = attempt(plan, run);
        hasFailed |= evidence == Evidence::failingMoves && plan.solver.isRecursive;
        // A program that stopped early may not have set up what the function needs.
        const bool isFair = run.ending == Ending::finished || evidence == Evidence::failingMoves;
        const bool isTheSolver =
            isUnused && isFair && (plan.solver.isRecursive || functions.size() == 1);
        keep(plan, isTheSolver || evidence == Evidence::solves
                       ? evidence
                       : std::min(evidence, Evidence::unclear));
        if (runs_.wanted() || evidence_ == Evidence::solves) return;
      }
      if (hasFailed || evidence_ > Evidence::unclear) return;
    }
  }

  Runs& runs_;
  std::vector<Trial>& trials_;
  std::size_t nextTrial_ = 0;
  GradeOptions options_;
  Plan written_;
  Plan best_;
  Evidence evidence_ = Evidence::nothing;
};

} // namespace

Plan choosePlan(Runs& runs, std::vector<Trial>& trials, const GradeOptions& options) {
  return Chooser(runs, trials, options).choose();
}

} // namespace hanoi::grader
