#include "crash.hpp"

#include "checker/algorithms.hpp"
#include "puzzle/ascii.hpp"

#include <array>

// The name of an error is no sign by itself: a program may have caught it, or prose may quote it.

namespace hanoi::checking {
namespace {

using namespace std::string_view_literals;

/// These may follow a prompt on its line.
constexpr std::array anywhere{"Traceback (most recent call last)"sv, "Exception in thread \""sv};

constexpr std::array atStart{"Node.js v"sv,          "Unhandled exception."sv, "panic: "sv,
                             "runtime: goroutine"sv, "terminate called "sv,    "thread '"sv};

constexpr std::array signals{"Segmentation fault"sv, "Aborted"sv, "Bus error"sv,
                             "Floating point exception"sv};

/// A shell names the signal first on a line, or after the script's line and the process's number.
bool namesSignal(std::string_view line) {
  const bool isFromScript = line.find(": line ") != line.npos;
  return anyOf(signals, [&](std::string_view signal) {
    if (!line.starts_with(signal)) return isFromScript && line.find(signal) != line.npos;
    const std::string_view rest = line.substr(signal.size());
    return rest.empty() || rest.starts_with("  ") || rest.starts_with(" (") || rest == ": 11";
  });
}

/// "at hanoi (/home/kim/hanoi.js:4:7)"
bool isJavaScriptFrame(std::string_view line) {
  return line.starts_with("at ") &&
         (line.find("js:") != line.npos || line.find("node:") != line.npos);
}

} // namespace

std::size_t findCrash(std::string_view line) {
  const std::string_view text = ascii::trim(line);
  if (anyOf(atStart, [&](std::string_view sign) { return text.starts_with(sign); }) ||
      text.ends_with("(SystemStackError)") || namesSignal(text) || isJavaScriptFrame(text)) {
    return 0;
  }
  std::size_t first = line.npos;
  for (const std::string_view sign : anywhere) first = std::min(first, line.find(sign));
  return first;
}

} // namespace hanoi::checking
