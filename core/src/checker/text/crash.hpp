// Finds crash reports. The list before one is unfinished, and its stack trace may look like moves.
#pragma once

#include <string_view>

namespace hanoi::checking {

/// Where in `line` a language's runtime starts to report a crash, or `npos`.
std::size_t findCrash(std::string_view line);

} // namespace hanoi::checking
