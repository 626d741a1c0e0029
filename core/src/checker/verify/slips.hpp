// Recognises the lists that common mistakes in the recursion print.
#pragma once

#include <hanoi/report.hpp>

#include <span>

namespace hanoi::checking {

/// The slip that prints exactly `moves` for a tower on three pegs, of `disks` if that is known.
std::optional<Report::Slip> findSlip(std::span<const ListedMove> moves, std::optional<int> disks);

} // namespace hanoi::checking
