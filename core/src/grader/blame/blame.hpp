// Finding the guilty line of a run that fails.
#pragma once

#include "grader/finding.hpp"
#include "grader/moves/reading.hpp"

namespace hanoi::grader {

/// The first line of the recursion that breaks a promise, given that the calls it makes keep
/// theirs.
std::optional<Fault> blameRecursion(const Scope& scope, const Reading& reading, int disks);

/// For a run that went past the limit on depth.
Fault blameEndlessRecursion(const Scope& scope);

/// The loop without a count of its own in which a run spent all of its second half.
std::optional<Fault> blameEndlessLoop(const Recording& run);

} // namespace hanoi::grader
