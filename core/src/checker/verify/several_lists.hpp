// Finds the runs in the output of a program that solves several towers, one after another.
#pragma once

#include "first_detour.hpp"

namespace hanoi::checking {

/// The index of the first move of each list in a block that fails as one list, or nothing if it is
/// one. Lists stand further apart than their moves do, and each makes sense from a fresh tower; or
/// else each is a whole solution.
/// A prompt before a move counts as a line of its own, which it would be if its answer showed.
std::vector<std::size_t> findLists(const MoveBlock& block,
                                   std::span<const std::int64_t> promptLines, int pegs,
                                   bool isWhole);

} // namespace hanoi::checking
