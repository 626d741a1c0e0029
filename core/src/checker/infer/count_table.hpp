// Many programs also print how many moves each tower takes, in rows that look like moves.
#pragma once

#include <string>
#include <string_view>

namespace hanoi::checking {

/// The text with the rows of such tables left empty: "1 1", "2 3", "3 7", in any words.
std::string withoutCountTables(std::string_view text);

} // namespace hanoi::checking
