#pragma once

#include "grader/tower.hpp"

namespace hanoi::grader {

/// `guide` is the tallest tower that was read. It shows the parameters' roles best.
Playback playbackOf(const Tower& tower, const Tower& guide);

} // namespace hanoi::grader
