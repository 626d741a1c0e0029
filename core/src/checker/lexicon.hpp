// Single words that label a field. A text needs none of them: they settle what its shape leaves
// open, such as a target that is named first.
#pragma once

#include "tokens.hpp"

#include <optional>

namespace hanoi::reading {

enum class Sense : std::uint8_t {
  none,
  from,
  to,
  fromBefore, ///< follows the source, as in Japanese
  between,
  disk,
  disks,
  tower,
  step,
  move,
  total,
  missing, ///< what a language prints for no value
};

Sense senseOf(const Token& token);

/// Where a word such as "left" or "target" puts its peg among three: 0, 1 or 2.
struct PegWord {
  int place;
  /// The word tells where the peg stands, and not just what it is for.
  bool isOrdered;
};

std::optional<PegWord> pegWord(Key key);

/// A letter, a small number or a peg word: what is taken for a peg without further proof.
bool isUsualPeg(const Token& token);

} // namespace hanoi::reading
