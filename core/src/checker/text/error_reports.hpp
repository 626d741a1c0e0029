// Finds the report of a crash or of a compiler's error, whose lines may look like moves.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace hanoi::checking {

/// A phrase alone is no report, so a line that could open one is held back until the next few
/// lines show whether it does.
class ErrorReportFinder {
public:
  /// Takes a line, and returns the text that is now known to be outside any report. That text is
  /// valid until the next call.
  std::string_view filter(std::string_view line);

  /// Gives up the lines that are held back.
  std::string release() { return std::exchange(held_, {}); }

  bool isHolding() const { return !held_.empty(); }

  bool hasFound() const { return hasFound_; }
  bool isFromCompiler() const { return isFromCompiler_; }
  bool isStackOverflow() const { return isStackOverflow_; }

private:
  bool startsReport();

  std::string held_;
  /// The held lines, or a report's latest, trimmed, with a line end before and after each.
  std::string trimmed_;
  std::string released_;
  bool hasFound_ = false;
  bool isFromCompiler_ = false;
  bool isStackOverflow_ = false;
};

} // namespace hanoi::checking
