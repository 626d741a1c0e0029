// The verdict on one run.
#pragma once

#include "grader/finding.hpp"
#include "grader/moves/reading.hpp"
#include "grader/plan/plan.hpp"

namespace hanoi::grader {

struct Tower {
  using Verdict = Grade::Tower::Verdict;

  /// 0 if nothing shows how many.
  int disks;
  Scope scope;
  /// Unreadable, with no moves, if there was nothing to read.
  Reading reading;
  Verdict verdict = Verdict::unreadable;
  /// Absent if the tower is solved as asked, or was skipped.
  std::optional<Fault> fault{};

  /// Whether the outermost call got to its end.
  bool hasRootEnded() const {
    return scope.root() == 0 ? reading.passes() : scope.rootCall().result.has_value();
  }
};

/// The part of a run that moves the tower of this height.
Scope scopeOf(const Recording& run, const Plan& plan, int disks);

Tower judgeTower(const Recording& run, const Plan& plan, int disks, const GradeOptions& options);

/// The error or the status by which a run ended.
Fault crashOf(const Recording& run);

} // namespace hanoi::grader
