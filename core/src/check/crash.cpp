#include "crash.hpp"

#include "../ascii.hpp"
#include "each.hpp"

#include <array>

namespace hanoi::reading {
namespace {

using namespace std::string_view_literals;

/// Prose does not have these, so they count anywhere, such as after a prompt.
constexpr std::array anywhere{"Traceback (most recent call last)"sv, "Exception in thread \""sv,
                              "(SystemStackError)"sv};

constexpr std::array atStart{"Segmentation fault"sv,
                             "Stack overflow."sv,
                             "Unhandled exception"sv,
                             "terminate called "sv,
                             "runtime: goroutine"sv,
                             "panic: "sv,
                             "thread '"sv};

/// "RangeError: …" and "java.lang.StackOverflowError"
bool startsWithErrorType(std::string_view line) {
  const std::string_view name = line.substr(0, line.find(':'));
  const auto endsIn = [&](std::string_view end) { return name != end && name.ends_with(end); };
  return (endsIn("Error") || endsIn("Exception")) && name.find(' ') == name.npos;
}

} // namespace

std::size_t findCrash(std::string_view line) {
  const std::string_view text = ascii::trim(line);
  const auto starts = [&](std::string_view start) { return text.starts_with(start); };
  if (anyOf(atStart, starts) || startsWithErrorType(text)) return 0;
  std::size_t first = line.npos;
  for (const std::string_view sign : anywhere) first = std::min(first, line.find(sign));
  return first;
}

} // namespace hanoi::reading
