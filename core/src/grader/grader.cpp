// Chooses how to vary the height, and then tries each tower until one fails.
#include <hanoi/grader.hpp>

#include "grader/blame/tasks.hpp"
#include "grader/playback.hpp"

namespace hanoi {

using namespace grader;

namespace {

using Varied = Grade::Varied;

/// The root's call, with "n" for the height and the pegs' contents left out.
std::string callText(const Plan& plan, const Scope& scope) {
  if (plan.varied == Varied::call) return filled(plan.call, "n", "[n, …, 1]");
  if (scope.root() == 0) return "";
  if (plan.varied == Varied::no) return scope.run().showCall(scope.root());
  std::string text;
  for (int at = 0; at < countOf(scope.rootCall().arguments); ++at) {
    const Value& argument = scope.rootCall().arguments[at];
    if (at > 0) text += ", ";
    if (!argument.isScalar()) text += "…";
    else text += at == scope.solver().sizeParameter ? "n" : scope.run().show(argument, 0);
  }
  return scope.run().functionOf(scope.root()).name + "(" + text + ")";
}

/// A recursion that is told its target has no reason to end on different pegs.
std::optional<Finding> findChangingGoal(const std::vector<Tower>& towers) {
  std::string first;
  for (const Tower& tower : towers) {
    if (!tower.reading.passes() || tower.reading.source == Reading::Source::pegLists) continue;
    const auto peg = tower.reading.report.puzzle.goal.towerPeg();
    if (!peg || index(*peg) >= 3 || tower.scope.rootCall().arguments.size() < 3) continue;
    const std::string goal = namesOf(tower.reading)[index(*peg)];
    if (first.empty()) first = goal;
    if (goal != first) return Finding{Code::changingGoal, 0, 0, {{"peg", first}, {"other", goal}}};
  }
  return std::nullopt;
}

} // namespace

struct Grader::State {
  GradeOptions options;
  Runs runs{};
  std::vector<Trial> trials{};
  std::optional<Plan> plan{};
  std::vector<Tower> towers{};
  Grade grade{};
  bool isSettled = false;

  /// Goes as far as the runs that have been made allow.
  void advance() {
    if (!plan) {
      Plan chosen = choosePlan(runs, trials, options);
      if (runs.wanted()) return;
      plan = std::move(chosen);
    }
    follow(*plan);
  }

  void follow(Plan& chosen) {
    Plan asWritten{.answers = chosen.answers, .arguments = chosen.arguments};
    const bool isOwnRun = chosen.varied == Varied::no || chosen.varied == Varied::source;
    const Recording& written = runs.of((isOwnRun ? asWritten : chosen).request(firstHeight));
    if (written.ending == Ending::syntax) {
      const Error& error = written.last;
      settle(Finding{Code::syntaxError, error.line, error.column, {{"error", error.text}}});
      return;
    }
    if (chosen.varied == Varied::no) tryFixedTower(chosen, written);
    else tryTowers(chosen);
    if (!runs.wanted()) conclude(chosen, written);
  }

  void tryFixedTower(const Plan& fixed, const Recording& first) {
    // The first run had the limits of a small tower.
    const bool wasCut = first.ending == Ending::events || first.ending == Ending::output;
    const int room = fixed.fixedDisks == 0 ? GradeOptions::Range().most : fixed.fixedDisks;
    const Recording& run = wasCut && room <= maxGradedDisks ? runs.of(fixed.request(room)) : first;
    if (!runs.wanted()) towers.push_back(judgeTower(run, fixed, fixed.fixedDisks, options));
  }

  void tryTowers(Plan& varied) {
    const auto [least, most] = options.disks.value_or(GradeOptions::Range());
    for (int disks = least + countOf(towers); disks <= most; ++disks) {
      const Recording& run = runs.of(varied.request(disks));
      if (runs.wanted()) return;
      towers.push_back(judgeTower(run, varied, disks, options));
      // A function may have its base case and nothing else yet.
      varied.showsMoves |= varied.solver.function != 0 && towers.back().reading.passes();
      // A taller tower has more moves to read, and may still show that the program is wrong.
      const auto& fault = towers.back().fault;
      if (fault && fault->finding.code != Code::unreadableMoves) break;
    }
    holdOneDiskToItsCall(varied);
  }

  /// One disk can go from any peg to any other. So a move between the wrong pegs first shows with
  /// two, which also tell what each parameter is for. The first tower is then judged again.
  void holdOneDiskToItsCall(Plan guided) {
    if (towers.size() != 2 || towers[0].disks != 1) return;
    const auto& fault = towers[1].fault;
    if (!fault) return;
    const Code code = fault->finding.code;
    const auto tasks = Tasks::infer(towers[1].scope, towers[1].reading);
    const auto task = tasks ? tasks->of(towers[1].scope.root()) : std::nullopt;
    if ((code != Code::wrongSource && code != Code::wrongTarget) || !tasks || !task) return;
    GradeOptions stated = options;
    stated.from = tasks->names()[index(task->from)];
    stated.to = tasks->names()[index(task->to)];
    guided.choosesPegs = false;
    guided.solver.pegParameters = tasks->parameters();
    Tower first = judgeTower(towers[0].scope.run(), guided, 1, stated);
    if (first.fault && first.fault->finding.code == code) towers = {std::move(first)};
  }

  void conclude(const Plan& used, const Recording& written) {
    grade.varied = used.varied;
    grade.isRecursive = used.solver.isRecursive;
    grade.call = callText(used, towers.back().scope);
    std::erase_if(towers, [&](const Tower& tower) {
      if (tower.disks == 0 && tower.fault) grade.finding = tower.fault->finding;
      return tower.disks == 0;
    });
    for (const Tower& tower : towers)
      grade.towers.push_back({tower.disks, tower.verdict, tower.reading.report.moves});

    if (towers.empty()) {
      settle(grade.finding.value_or(Finding{Code::noFunction}));
    } else if (const auto& fault = towers.back().fault; fault && fault->finding.isCertain()) {
      grade.smallest = towers.back().disks;
      settle(fault->finding);
    } else {
      settle(findDoubt(used, written));
    }
  }

  /// What stands between a program that failed no tower and the verdict `correct`.
  std::optional<Finding> findDoubt(const Plan& used, const Recording& written) const {
    // A crash of the program as it is written is certain, so it comes before any doubt.
    if (used.varied == Varied::source) {
      const Plan asWritten{.solver = used.solver};
      const Scope scope(written, used.solver);
      const int disks = std::clamp(scope.size(scope.root()).value_or(0), 0, maxDisks);
      const Tower own = judgeTower(written, asWritten, disks, {options.language});
      if (own.verdict == Tower::Verdict::crashed && own.fault) return own.fault->finding;
    }
    for (const Tower& tower : towers) {
      if (tower.fault) return tower.fault->finding;
    }
    const auto isSolved = [](const Tower& tower) { return tower.reading.passes(); };
    if (std::none_of(towers.begin(), towers.end(), isSolved)) return Finding{Code::needsInput};
    if (used.varied == Varied::no) {
      const int disks = towers.back().disks;
      const auto [least, most] = options.disks.value_or(GradeOptions::Range{disks, disks});
      const bool isEnough = used.solver.isRecursive
                                ? least <= disks && disks <= most
                                : options.disks && least == disks && most == disks;
      if (!isEnough) return Finding{Code::fixedTower};
    }
    return used.solver.isRecursive ? findChangingGoal(towers) : std::nullopt;
  }

  void settle(std::optional<Finding> finding) {
    using enum Grade::Verdict;
    grade.verdict = !finding ? correct : finding->isCertain() ? wrong : unclear;
    grade.finding = std::move(finding);
    isSettled = true;
  }
};

Grader::Grader(GradeOptions options) : state_(std::make_unique<State>(State{std::move(options)})) {
  if (auto& range = state_->options.disks) {
    range->least = std::clamp(range->least, 1, maxGradedDisks);
    range->most = std::clamp(range->most, range->least, maxGradedDisks);
  }
}

Grader::Grader(Grader&&) noexcept = default;
Grader& Grader::operator=(Grader&&) noexcept = default;
Grader::~Grader() = default;

std::optional<RunRequest> Grader::next() {
  if (!state_->isSettled && !state_->runs.wanted()) state_->advance();
  return state_->runs.wanted();
}

void Grader::record(std::string_view recording) {
  Recording run = readRecording(recording);
  // What it would have shown is not known, and no other run can stand in for it.
  if (run.ending == Ending::died && state_->runs.wanted()) state_->settle(Finding{Code::cannotRun});
  state_->runs.add(std::move(run));
}

const Grade& Grader::grade() const { return state_->grade; }

Playback Grader::playback(int tower) const {
  const std::vector<Tower>& towers = state_->towers;
  if (tower < 0 || tower >= countOf(state_->grade.towers)) return {};
  const auto isRead = [](const Tower& each) { return !each.reading.moves.empty(); };
  const auto guide = std::find_if(towers.rbegin(), towers.rend(), isRead);
  return playbackOf(towers[tower], guide == towers.rend() ? towers[tower] : *guide);
}

} // namespace hanoi
