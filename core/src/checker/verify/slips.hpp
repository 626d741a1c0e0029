// Recognises the lists that common mistakes in the recursion print.
#pragma once

#include <hanoi/report.hpp>

#include <span>

namespace hanoi::checking {

struct FoundSlip {
  Report::Slip slip;
  /// As in `Report`.
  std::string attempt{};
};

/// The slip that prints exactly `moves` for a tower on three pegs, of `disks` if that is known.
std::optional<FoundSlip> findSlip(std::span<const ListedMove> moves, std::optional<int> disks);

} // namespace hanoi::checking
