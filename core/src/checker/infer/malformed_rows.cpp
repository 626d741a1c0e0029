#include "malformed_rows.hpp"

#include "checker/algorithms.hpp"

namespace hanoi::checking {
namespace {

using enum Token::Kind;

bool isConstantWord(const Column& column) { return column.sample->is(word) && !column.varies(); }

/// "{n}" or "{}", where a format was never filled in. LaTeX has such braces for another reason.
bool hasUnfilledBraces(const Columns& columns) {
  const std::string_view row = textOf({columns.front().sample, columns.back().sample + 1});
  if (row.find('\\') != row.npos) return false;
  for (std::size_t at = 0; at + 1 < columns.size(); ++at) {
    if (columns[at].sample->text != "{") continue;
    const Column& next = columns[at + 1];
    const bool isName = isConstantWord(next) && !next.sample->isCapital();
    const std::size_t end = at + 1 + isName;
    if (end < columns.size() && columns[end].sample->is(close)) return true;
  }
  return false;
}

/// Whether the column has "None", "-1", "%d", "$n" or "n" where the disk would be.
bool isDiskPlaceholder(const Columns& columns, const Column& column, MoveColumns move) {
  if (!isConstantWord(column) || &column == move.from || &column == move.to) return false;
  const Column* before = &column == columns.data() ? nullptr : &column - 1;
  const bool isMissing = column.meaning() == Meaning::missing;
  if (before == nullptr || before->meaning() != Meaning::disk) {
    // "error: None" is some other field.
    const bool isNamed = before != nullptr && before->sample->isLabel;
    return isMissing && !isNamed && &column < std::max(move.from, move.to);
  }
  const std::string_view text = column.sample->text;
  const bool isVariable = textOf({before->sample, 2}).find_first_of("%$") != text.npos;
  return isMissing || text == "n" || text.starts_with('-') ||
         (isVariable && column.meaning() == Meaning::none);
}

/// "Move A from 2 to C" and "Disk A: 2 → C": the arguments of a print in the wrong order.
bool hasSwappedArguments(const Columns& columns, MoveColumns move) {
  const auto [from, to, disk] = move;
  if (disk < std::min(from, to)) return false;
  if (disk < to && from != columns.data() && from[-1].meaning() == Meaning::disk) return true;
  const bool hasPegsLabel = disk->label == Meaning::from || disk->label == Meaning::to;
  return hasPegsLabel && from->label != disk->label && to->label != disk->label;
}

} // namespace

bool isMalformed(const Columns& columns, MoveColumns move) {
  if (move.disk != nullptr) return hasSwappedArguments(columns, move);
  const auto isPlaceholder = [&](const Column& column) {
    return isDiskPlaceholder(columns, column, move);
  };
  return hasUnfilledBraces(columns) || anyOf(columns, isPlaceholder);
}

} // namespace hanoi::checking
