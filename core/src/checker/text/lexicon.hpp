// The few words that the checker knows. A list needs none of them: they settle what its shape
// leaves open, such as a target that is named first.
#pragma once

#include "tokens.hpp"

#include <optional>

namespace hanoi::checking {

enum class Meaning : std::uint8_t {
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
  measure, ///< something counted that is neither disks nor moves
  request, ///< a word of a prompt
  onward,  ///< after an ellipsis, says that moves are left out
  done,    ///< after an ellipsis, says that none are
  task,    ///< introduces the puzzle
};

Meaning meaningOf(const Token& token);

/// Where a word such as "left" or "target" puts its peg among three: 0, 1 or 2.
struct PegWord {
  int place;
  /// The word tells where the peg stands, and not just what it is for.
  bool isOrdered;
};

std::optional<PegWord> pegWord(Key key);

/// A letter, a small number, or a word such as "left". Other names need evidence to count as pegs.
bool isCommonPegName(const Token& token);

} // namespace hanoi::checking
