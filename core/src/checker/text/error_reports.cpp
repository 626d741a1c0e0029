#include "error_reports.hpp"

#include "checker/algorithms.hpp"
#include "puzzle/ascii.hpp"

#include <array>
#include <utility>

namespace hanoi::checking {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t npos = std::string_view::npos;
constexpr int mostHeldLines = 5;

/// A report's first line has `opening`. `sequel` follows on that line, or, if it starts with a line
/// end, on one of the next few. "\n" also stands for the start and the end of a line.
struct Signature {
  std::string_view opening;
  std::string_view sequel{};
  bool isFromCompiler = false;
};

// clang-format off
constexpr auto signatures = std::to_array<Signature>({
    {"Traceback (most recent call last):\n"}, {"\nRecursionError: maximum recursion depth"},
    {"Exception in thread \"", "\" java."}, {"Exception in thread \"", "\nat "},
    {"\njava.lang.StackOverflowError"}, {"\nUnhandled exception", "Exception"},
    {"\nStack overflow", "\nat "}, {"Error", "\nat "}, {"(SystemStackError)\n"},
    {"js:", "\n^"}, {"node:", "\n^"}, {"js:", "\nat "}, {"[stdin]:", "\n^"}, {"[eval]:", "\n^"},
    {"RangeError: Maximum call stack size exceeded"}, {"InternalError: too much recursion"},
    {"thread '", " panicked at "}, {"thread '", " has overflowed its stack"},
    {"panic: ", "\ngoroutine "}, {"runtime: goroutine stack exceeds"}, {"*** Exception: "},
    {": stack overflow\n"},
    {"terminate called after throwing"}, {"\nlibc++abi: terminating"}, {"AddressSanitizer:"},
    {"\nFatal error: "}, {"PHP Fatal error: "}, {"lua", "\nstack traceback:"},
    {"Error", "\nExecution halted"}, {"\nzsh: ", "  "}, {"segmentation", " fault  "},
    {"segmentation", " fault (core"}, {"(interrupted", " by signal "},
    // Windows' status codes of a crash, in the three ways that IDEs print them.
    {"(0xC0000"}, {"exit", "-1073741"}, {"exit", "322122"},
    {".c:", " error: ", true}, {".cc:", " error: ", true}, {".cpp:", " error: ", true},
    {".java:", " error: ", true}, {"): error ", ": ", true}, {"\nerror[E", "]: ", true},
    {"File \"", "\nSyntaxError", true}, {"File \"", "\nIndentationError", true},
    {"File \"", "\nTabError", true}, {": undefined reference to ", "", true},
    {"\n# command-line-arguments\n", "", true},
});
// clang-format on

constexpr std::array stackOverflows{
    "RecursionError"sv,   "StackOverflow"sv,      "tack overflow"sv,        "Maximum call stack"sv,
    "SystemStackError"sv, "too much recursion"sv, "overflowed its stack"sv, "stack-overflow"sv,
    "-1073741571"sv,      "3221225725"sv};

/// A shell names the signal first on a line, or after the script's line and the process's number.
bool namesSignal(std::string_view line) {
  constexpr std::array signals{"Segmentation fault"sv, "Aborted"sv, "Bus error"sv, "Killed"sv,
                               "Floating point exception"sv};
  const bool isFromScript = line.find(": line ") != npos;
  return anyOf(signals, [&](std::string_view signal) {
    if (!line.starts_with(signal)) return isFromScript && line.find(signal) != npos;
    const std::string_view rest = line.substr(signal.size());
    const bool isNumber = rest.starts_with(": ") && allOf(rest.substr(2), ascii::isDigit);
    return rest.empty() || rest.starts_with("  ") || rest.starts_with(" (core") || isNumber;
  });
}

} // namespace

/// Whether the held lines are a report. If so, releases what precedes it on its line.
bool ErrorReportFinder::startsReport() {
  const std::string_view lines = trimmed_;
  const std::string_view first = lines.substr(0, lines.find('\n', 1) + 1);
  for (const auto& [opening, sequel, isFromCompiler] : signatures) {
    const std::size_t at = first.find(opening);
    if (at == npos || (sequel.starts_with('\n') ? lines : first).find(sequel, at) == npos) continue;
    // Where the opening is a phrase, a prompt or moves without a line end may come before it.
    if (at > 0 && opening.find(' ') != npos) released_ += first.substr(1, at - 1);
    isFromCompiler_ = isFromCompiler;
    return true;
  }
  return namesSignal(ascii::trim(first));
}

std::string_view ErrorReportFinder::filter(std::string_view line) {
  released_.clear();
  const std::string trimmed = std::string("\n").append(ascii::trim(line)) + '\n';
  const auto opens = [&](const Signature& each) { return trimmed.find(each.opening) != npos; };
  if (hasFound_) trimmed_ = trimmed;
  if (!hasFound_ && !held_.empty()) {
    trimmed_.append(trimmed, 1);
    hasFound_ = startsReport();
  }
  if (!hasFound_ && (anyOf(signatures, opens) || namesSignal(ascii::trim(line)))) {
    released_ = std::exchange(held_, line);
    trimmed_ = trimmed;
    hasFound_ = startsReport();
  } else if (!hasFound_) {
    const auto heldLines = std::count(held_.begin(), held_.end(), '\n');
    held_ += line;
    if (heldLines == 0 || heldLines == mostHeldLines) std::swap(released_, held_);
  }
  if (hasFound_) held_.clear();
  const auto isInReport = [&](std::string_view phrase) { return trimmed_.find(phrase) != npos; };
  isStackOverflow_ |= hasFound_ && anyOf(stackOverflows, isInReport);
  return released_;
}

} // namespace hanoi::checking
