#include "count_table.hpp"

#include "checker/text/lines.hpp"
#include "checker/text/tokens.hpp"

namespace hanoi::checking {
namespace {

/// Whether the line's only numbers are `disks` and the fewest moves for so many.
bool isRowFor(int disks, std::string_view line) {
  std::vector<Token> numbers;
  lex(line, {}, {}, numbers);
  std::erase_if(numbers, [](const Token& token) { return !token.is(Token::Kind::number); });
  return numbers.size() == 2 && numbers[0].key == Key(disks) && disks < 64 &&
         numbers[1].key == (Key{1} << disks) - 1;
}

/// How many lines at the start of `text` are a table. It must go from "1 1" at least to "3 7", as
/// "2 3" alone is a move.
int tableLength(std::string_view text) {
  const int first = text.starts_with('0') ? 0 : 1;
  int rows = 0;
  while (isRowFor(first + rows, takeTextLine(text))) ++rows;
  return first + rows > 3 ? rows : 0;
}

} // namespace

std::string withoutCountTables(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const int rows = tableLength(text);
    if (rows == 0) kept += takeTextLine(text);
    kept.append(rows, '\n');
    for (int row = 0; row < rows; ++row) takeTextLine(text);
  }
  return kept;
}

} // namespace hanoi::checking
