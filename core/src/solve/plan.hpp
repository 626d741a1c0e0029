// The ways of finding a solution's steps. Each leaves alone the large disks that are home.
#pragma once

#include <hanoi/recursion.hpp>

#include <vector>

namespace hanoi {

using Plan = std::vector<Step>;

Count lengthOf(const Plan& plan, const Recursion& recursion);

/// A shortest way on three pegs. Unless the rules are classic, `goal` is a tower.
Plan planOnThreePegs(const Rules& rules, const Position& start, const Position& goal);

/// Whether `planBySearch` takes so many disks.
bool isSearchable(int pegs, int disks);

/// A shortest way to gather disks 1 to `disks` on `target`, by breadth-first search. The largest
/// of them is not there yet.
Plan planBySearch(const Rules& rules, const Position& start, int disks, Peg target);

/// A good way to do the same with any number of disks, on four pegs or more. After its first
/// move, it finds a way that is at least one move shorter.
Plan planByParking(const Rules& rules, const Position& start, int disks, Peg target);

} // namespace hanoi
