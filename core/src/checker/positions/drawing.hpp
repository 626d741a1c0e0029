// Recognises a picture of the pegs. It cannot be read, and some of its rows may look like moves.
#pragma once

#include <cstdint>
#include <string_view>

namespace hanoi::checking {

/// The first line of a picture, or 0, in a sample that starts on `line` and has no moves in words.
std::int64_t findDrawing(std::string_view sample, std::int64_t line, int pegs, bool hasMoves);

} // namespace hanoi::checking
