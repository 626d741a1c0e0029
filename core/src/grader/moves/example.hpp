// One move is often too little for the checker to infer its wording. A taller tower's moves show
// it.
#pragma once

#include "grader/moves/reading.hpp"

namespace hanoi::grader {

/// The checker's pattern for the line of a move of the smallest disk, or "".
std::string patternOf(const Reading& reading, const std::vector<Line>& lines);

/// Without what comes before the pattern's first words, which in a run that is not traced may be a
/// prompt.
std::vector<Line> trimmedTo(std::string_view pattern, std::vector<Line> lines);

} // namespace hanoi::grader
