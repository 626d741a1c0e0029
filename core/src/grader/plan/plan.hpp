// How to have a program move a tower of any height.
#pragma once

#include "grader/runs.hpp"
#include "grader/scope.hpp"

namespace hanoi::grader {

/// The height that a program is given on its first run.
inline constexpr int firstHeight = 3;

struct Plan {
  /// A site takes the height, or a list of that many numbers from `least` up, `step` apart.
  struct Edit {
    int site;
    bool isList = false;
    int least = 0;
    /// Below 0, the largest comes first.
    int step = 0;
  };

  Grade::Varied varied = Grade::Varied::no;
  /// In these texts "{n}" stands for the height, and "{tower}" for a list of the disks.
  std::vector<std::string> answers{"{n}"};
  std::vector<std::string> arguments{};
  std::string call{};
  std::vector<Edit> edits{};
  /// Whether `call` chooses the pegs, so that those stated do not apply.
  bool choosesPegs = false;

  /// The rest is learnt by trying it.
  Solver solver{};
  /// Whether some run showed moves that could be read, and whether some run solved its tower.
  bool showsMoves = false;
  bool hasWorked = false;
  /// Whether both of the towers that it was tried on were solved.
  bool passedTrial = false;
  /// Whether it edits a program that solves a tower of several disks as it is written.
  bool editsWorkingProgram = false;
  /// How the moves were worded, or "".
  std::string pattern{};
  /// Where the height is not varied: the one tower's, or 0.
  int fixedDisks = 0;

  RunRequest request(int disks) const;
};

/// `text`, with its placeholders filled.
std::string filled(std::string text, std::string_view height, std::string_view tower);

/// The function that moves the tower in a run.
Solver findSolver(const Recording& run);

/// Each of these gives the plans to try, the likeliest first. `written` has the program run as it
/// is, and `run` is what it did.
Plan answerPrompts(Runs& runs);
std::vector<Plan> inputPlans(const Plan& written, const Recording& run);
std::vector<Plan> sourcePlans(const Plan& written, const Recording& run);
std::vector<Plan> callPlans(const Plan& written, const Recording& run, int function, bool usesNew);

/// The functions that could be called to move a tower, the likeliest first.
std::vector<int> callableFunctions(const Recording& run);

/// Whether an edit to the source changed the height, the pegs' contents with it, and nothing else.
bool changesOnlyHeight(const Scope& written, const Scope& edited);

/// A plan with what was learnt by trying it.
struct Trial {
  /// How much it shows of the program, from least to most.
  enum class Evidence : std::uint8_t { nothing, unclear, stops, failingMoves, solves };

  Plan plan;
  Evidence evidence;
};

/// Tries plans until one works, and else gives the one that showed most. As a last resort that is
/// the program as it is written. `trials` saves making the same ones again after each missing run.
Plan choosePlan(Runs& runs, std::vector<Trial>& trials, const GradeOptions& options);

} // namespace hanoi::grader
