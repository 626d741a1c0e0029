// Tells a program from what it prints.
#pragma once

#include <hanoi/report.hpp>

namespace hanoi::checking {

struct SourceCode {
  /// Its language, and its first line that only a program could have.
  Report::Refusal refusal;
  /// The text with the program's lines left empty. Its output may have been pasted below it.
  std::string otherText{};
};

/// The program in a text that starts on `line`, if there is one.
std::optional<SourceCode> findSourceCode(std::string_view text, std::int64_t line);

} // namespace hanoi::checking
