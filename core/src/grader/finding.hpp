#pragma once

#include <hanoi/grade.hpp>

namespace hanoi::grader {

using Code = Finding::Code;
using Facts = decltype(Finding::facts);

/// A finding, and the event of a recording at which it shows, or −1.
struct Fault {
  Finding finding;
  int event = -1;

  explicit Fault(Code code, int line = 0, int at = -1, Facts facts = {})
      : finding{code, line, 0, std::move(facts)}, event(at) {}
};

} // namespace hanoi::grader
