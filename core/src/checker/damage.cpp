#include "damage.hpp"

#include "each.hpp"

namespace hanoi::reading {
namespace {

using enum Token::Kind;

bool isConstantWord(const Column& column) { return column.sample->is(word) && !column.varies(); }

/// "{n}" or "{}", where a format was never filled in. LaTeX has such braces for another reason.
bool hasBlank(const Columns& columns) {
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
bool standsForDisk(const Columns& columns, const Column& column, Reading reading) {
  if (!isConstantWord(column) || &column == reading.from || &column == reading.to) return false;
  const Column* before = &column == columns.data() ? nullptr : &column - 1;
  const bool isMissing = column.sense() == Sense::missing;
  if (before == nullptr || before->sense() != Sense::disk) {
    // "error: None" is some other field.
    const bool isNamed = before != nullptr && before->sample->introduces;
    return isMissing && !isNamed && &column < std::max(reading.from, reading.to);
  }
  const std::string_view text = column.sample->text;
  const bool isVariable = textOf({before->sample, 2}).find_first_of("%$") != text.npos;
  return isMissing || text == "n" || text.starts_with('-') ||
         (isVariable && column.sense() == Sense::none);
}

/// "Move A from 2 to C" and "Disk A: 2 → C": the arguments of a print in the wrong order.
bool isShuffled(const Columns& columns, Reading reading) {
  const auto [from, to, disk] = reading;
  if (disk < std::min(from, to)) return false;
  if (disk < to && from != columns.data() && from[-1].sense() == Sense::disk) return true;
  const bool hasPegsLabel = disk->label == Sense::from || disk->label == Sense::to;
  return hasPegsLabel && from->label != disk->label && to->label != disk->label;
}

} // namespace

bool isDamaged(const Columns& columns, Reading reading) {
  if (reading.disk != nullptr) return isShuffled(columns, reading);
  const auto isStandIn = [&](const Column& column) {
    return standsForDisk(columns, column, reading);
  };
  return hasBlank(columns) || anyOf(columns, isStandIn);
}

} // namespace hanoi::reading
