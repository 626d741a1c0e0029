// Classifies the text that is no move.
#pragma once

#include "checker/infer/list_format.hpp"

namespace hanoi::checking {

/// Erases the pegs' contents, such as "[[3, 2], [], [1]]", which would read as rows of moves.
/// Returns the most disks that any of them shows.
int erasePegContents(std::vector<Token>& tokens, int pegs);

/// Whether the tokens describe many moves at once: "Move 3 disks from A to C", "Move the tower".
bool describesTower(Tokens tokens);

/// Whether the tokens stand for moves that were left out.
bool elides(Tokens tokens);

/// How much a part of a line that does not fit the format looks like a move.
enum class Resemblance : std::uint8_t {
  none,
  /// A malformed move if it stands between two moves, and prose before or after the list.
  slight,
  strong,
};

Resemblance resemblanceToMove(Tokens tokens, const ListFormat& format);

enum class Side : std::uint8_t { start, end };

/// Where a move spans lines, no single line of a malformed one resembles a move. Returns the line
/// where such a fragment begins at the given side of `gap`, or 0.
std::int64_t findMoveFragment(Tokens gap, const ListFormat& format, Side side);

} // namespace hanoi::checking
