// The members of a JSON object may come in any order. Putting them in one gives a list one pattern.
#pragma once

#include "tokens.hpp"

namespace hanoi::checking {

/// The keys of the objects among `tokens`, as they first appear.
std::vector<Key> memberOrderOf(Tokens tokens);

/// Reorders the members of each object whose values are single words or numbers.
void sortMembers(std::span<Token> tokens, const std::vector<Key>& order);

} // namespace hanoi::checking
