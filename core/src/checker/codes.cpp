// How a report's enumerations are spelled outside C++. Each list follows its enumeration's order.
#include <hanoi/report.hpp>

#include <array>

namespace hanoi {

std::string_view name(Report::Verdict verdict) {
  static constexpr std::array names{"optimal", "solved", "incomplete", "illegal", "unreadable"};
  return names[static_cast<int>(verdict)];
}

std::string_view name(Report::Refusal::Code code) {
  static constexpr std::array names{
      "binary",          "too-long",      "too-much-prose", "no-moves",     "not-single-moves",
      "no-direction",    "unclear-order", "unclear-line",   "damaged-move", "several-lists",
      "too-many-pegs",   "unknown-peg",   "needs-names",    "needs-from",   "needs-disks",
      "peg-contradicts", "crashed"};
  return names[static_cast<int>(code)];
}

std::string_view name(Report::Warning::Code code) {
  static constexpr std::array names{"cut-off", "elided", "count-differs", "disks-differ",
                                    "cut-by-crash"};
  return names[static_cast<int>(code)];
}

std::string_view name(Report::Slip slip) {
  static constexpr std::array names{
      "disks-reversed",     "pegs-reversed",       "base-move-missing",
      "move-before-calls",  "move-after-calls",    "move-to-spare",
      "first-call-swapped", "second-call-swapped", "both-calls-swapped"};
  return names[static_cast<int>(slip)];
}

} // namespace hanoi
