// One move is often too little for the checker to infer its wording. A taller tower's moves show
// it.
#pragma once

#include "grader/moves/reading.hpp"

namespace hanoi::grader {

/// The checker's pattern for the line of a move of the smallest disk, or "".
std::string patternOf(const Reading& reading, const std::vector<Line>& lines);

/// A run that is not traced has its prompt on the line of its first move. This cuts the first line
/// that ends in the pattern down to that. Absent if there is nothing to cut.
std::optional<std::vector<Line>> withoutPrompt(std::string_view pattern,
                                               const std::vector<Line>& lines);

} // namespace hanoi::grader
