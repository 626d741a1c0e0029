// How the enumerations are spelled outside C++. Each list follows its enumeration's order.
#include <hanoi/problem.hpp>
#include <hanoi/puzzle.hpp>
#include <hanoi/review.hpp>
#include <hanoi/trace.hpp>

#include <array>

namespace hanoi {

std::string_view name(Variant variant) {
  static constexpr std::array names{"classic", "cyclic", "adjacent"};
  return names[static_cast<int>(variant)];
}

std::string_view name(Problem::Code code) {
  static constexpr std::array names{"no-such-peg", "no-such-disk",     "same-peg",
                                    "wrong-peg",   "empty-peg",        "covered",
                                    "not-allowed", "larger-on-smaller"};
  return names[static_cast<int>(code)];
}

std::string_view name(OptionError::Code code) {
  static constexpr std::array names{"not-in-range",   "unknown-rules", "unknown-peg",
                                    "bad-position",   "bad-names",     "needs-three-pegs",
                                    "goal-not-tower", "contradicts",   "bad-pattern"};
  return names[static_cast<int>(code)];
}

std::string_view name(Body::Branch branch) {
  static constexpr std::array names{"base", "direct", "detour", "split"};
  return names[static_cast<int>(branch)];
}

std::string_view name(Trace::Event event) {
  static constexpr std::array names{"start", "enter", "move", "leave"};
  return names[static_cast<int>(event)];
}

std::string_view name(Blame::Reason reason) {
  static constexpr std::array names{"base-moves-no-disk", "base-leaves-disk", "not-smaller",
                                    "skips-base",         "wrong-source",     "wrong-target",
                                    "still-covered",      "not-there",        "repeated-peg",
                                    "blocks-target",      "left-behind"};
  return names[static_cast<int>(reason)];
}

std::string_view name(Review::Outcome outcome) {
  static constexpr std::array names{"correct", "endless", "illegal", "unfinished"};
  return names[static_cast<int>(outcome)];
}

} // namespace hanoi
