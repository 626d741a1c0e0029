// Where input is piped in, no line end is echoed, so a prompt shares its line with the next move.
#pragma once

#include "tokens.hpp"

namespace hanoi::checking {

/// Sets `isPrompt` on the words at the start of a line that ask for a number or a key.
void markPrompts(std::span<Token> tokens);

/// The prompt that starts a line, once they are marked. It may be empty.
Tokens promptOf(Tokens line);

/// Whether a prompt's words ask for input. "How about this?" has only the look of one.
bool asksForInput(Tokens prompt);

} // namespace hanoi::checking
