// A program that died did not finish its list, and its stack trace may read like more of it.
#pragma once

#include <string_view>

namespace hanoi::reading {

/// Where in `line` a language's runtime starts to report a crash, or `npos`.
std::size_t findCrash(std::string_view line);

} // namespace hanoi::reading
