// The part of a run that moves one tower.
#pragma once

#include "grader/recording/recording.hpp"

#include <array>

namespace hanoi::grader {

/// The parameters that hold the source, the target and the spare. A spare that is worked out from
/// the other two has `none`.
using PegParameters = std::array<int, 3>;

/// The function that moves the tower. Without one, the program's top level does.
struct Solver {
  int function = 0;
  bool isRecursive = false;
  /// The parameter that says how many disks a call is to move.
  int sizeParameter = none;
  /// Which of its outermost calls is judged. Where a run has fewer, the last is.
  int ordinal = 0;
  /// How many more disks a call moves than that parameter says: 1 where disks count from 0.
  int sizeOffset = 0;
  /// Present where a taller tower has shown them.
  std::optional<PegParameters> pegParameters{};
};

/// A number, whether or not it is kept as text, or else the length of a list or a text.
std::optional<int> sizeOf(const Recording& run, int call, int parameter);

/// The calls of a function that were not made under another of its calls.
std::vector<int> outermostCalls(const Recording& run, int function);

/// The place in `roots` of the first that is wanted, or 0. One that prints comes before one that
/// does not, which may only count the moves.
int chooseRoot(const Recording& run, const std::vector<int>& roots, const auto& isWanted) {
  int chosen = none;
  for (int at = 0; at < countOf(roots); ++at) {
    if (!isWanted(roots[at])) continue;
    if (run.prints(roots[at])) return at;
    if (chosen == none) chosen = at;
  }
  return std::max(chosen, 0);
}

class Scope {
public:
  /// Falls back on the whole run, if the solver was not called.
  Scope(const Recording& run, const Solver& solver);

  const Recording& run() const { return *run_; }
  const Solver& solver() const { return solver_; }

  /// The solver's outermost call, or 0 for the top level.
  int root() const { return root_; }
  const RecordedCall& rootCall() const { return run_->calls[root_]; }

  /// Its events go on after the root has returned, until the solver is called anew.
  int begin() const { return begin_; }
  int end() const { return end_; }

  /// Whether callbacks carry the recursion on, so that a call's work is not done within the call.
  bool recursesInCallbacks() const;

  /// The innermost call of the solver that a call is within, or `none` outside the root.
  int solverCall(int call) const { return solverCalls_[call]; }
  bool isInside(int call) const { return solverCalls_[call] != none; }

  /// The calls of the solver that one of its calls makes, itself or through other functions.
  const std::vector<int>& innerCalls(int call) const { return innerCalls_[call]; }

  /// The lines that a call ran itself, in order.
  std::vector<int> linesRun(int call) const;

  /// Whether a call of the solver printed anything, apart from what its inner calls did.
  bool prints(int call) const;

  /// The line to blame for what `call` did on `line`, under the solver's call `outer`. It is in
  /// that call, unless a helper makes the recursive calls for it.
  int lineUnder(int outer, int call, int line) const;

  /// What a call of the solver was told to move. One that works its size out for itself is taken to
  /// have a disk more than its first inner call.
  std::optional<int> size(int call) const;

private:
  const Recording* run_;
  Solver solver_;
  int root_ = 0;
  int begin_;
  int end_;
  std::vector<int> solverCalls_;
  std::vector<std::vector<int>> innerCalls_;
};

} // namespace hanoi::grader
