#pragma once

#include <hanoi/grade.hpp>

namespace hanoi::grader {

using Code = Finding::Code;
using Facts = decltype(Finding::facts);

inline Finding finding(Code code, int line = 0, Facts facts = {}) {
  return {code, line, 0, std::move(facts)};
}

} // namespace hanoi::grader
