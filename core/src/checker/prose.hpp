// What can be told of the text that is no move.
#pragma once

#include "form.hpp"

namespace hanoi::reading {

/// Erases the pegs' contents, such as "[[3, 2], [], [1]]", which would read as rows of moves.
/// Returns the most disks that any of them shows.
int eraseContents(std::vector<Token>& tokens, int pegs);

/// "Move 3 disks from A to C" and "Move the tower to C" tell of many moves, and are none.
bool speaksOfTower(Tokens tokens);

/// Whether the tokens stand for moves that were left out.
bool elides(Tokens tokens);

/// How much a part of a line that did not fit the form looks like a move.
enum class Likeness : std::uint8_t {
  none,
  /// It is taken for a damaged move between two moves, and for prose before or after the list.
  slight,
  strong,
};

Likeness likenessToMove(Tokens tokens, const Form& form);

enum class Side : std::uint8_t { start, end };

/// Where a move takes several lines, no one line of a damaged move looks like much. Returns the
/// line where such a remnant begins, if one is at that side of the text between moves, or else 0.
std::int64_t findRemnant(Tokens gap, const Form& form, Side side);

} // namespace hanoi::reading
