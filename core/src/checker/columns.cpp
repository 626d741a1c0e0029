#include "columns.hpp"

#include "each.hpp"

#include <hanoi/types.hpp>

namespace hanoi::reading {
namespace {

Column columnAt(Rows rows, std::size_t at) {
  Column column{&rows[0][at]};
  std::size_t rises = 0;
  std::size_t falls = 0;
  Key last = column.sample->key;
  for (const Tokens& row : rows) {
    const Key key = row[at].key;
    if (column.values.size() <= maxPegs && !contains(column.values, key)) {
      column.values.push_back(key);
      column.hasUsualPegs &= isUsualPeg(row[at]);
    }
    column.greatest = std::max(column.greatest, key);
    rises += key == last + 1;
    falls += key + 1 == last;
    last = key;
  }
  // Disk numbers go up by one at most every other time: 1 2 1 3 1 2 1. Pegs may, but stay few.
  const std::size_t steps = rows.size() - 1;
  column.counts = column.isNumber() && steps >= 2 && 5 * std::max(rises, falls) > 3 * steps &&
                  (rows.size() < 8 || column.values.size() > 3);
  return column;
}

bool isValue(const Columns& columns, std::size_t at, Constants constants) {
  const Token& token = *columns[at].sample;
  if (columns[at].isNumber() || columns[at].varies()) return true;
  const bool isPrefix = at + 1 < columns.size() && columns[at + 1].isNumber() &&
                        token.touches(*columns[at + 1].sample);
  return !isPrefix && (constants == Constants::capitals ? token.isCapital() : isUsualPeg(token));
}

bool labelsValue(Sense sense) {
  return sense == Sense::from || sense == Sense::to || sense == Sense::disk || sense == Sense::step;
}

} // namespace

Columns columnsOf(Rows rows, std::size_t width) {
  Columns columns;
  for (std::size_t at = 0; at < width; ++at) columns.push_back(columnAt(rows, at));
  return columns;
}

void label(Columns& columns, Constants constants) {
  constexpr int reach = 4; // "from the top of peg A"
  Sense pending = Sense::none;
  int distance = 0;
  Column* lastValue = nullptr;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    Column& column = columns[at];
    column.isValue = isValue(columns, at, constants);
    column.label = Sense::none;
    if (column.isValue) {
      const bool wantsNumber = pending == Sense::disk || pending == Sense::step;
      if (distance <= reach && (column.isNumber() || !wantsNumber)) column.label = pending;
      pending = Sense::none;
      lastValue = &column;
    } else if (const Sense sense = column.sense(); labelsValue(sense)) {
      pending = sense;
      distance = 0;
    } else {
      if (sense == Sense::fromBefore && lastValue != nullptr) lastValue->label = Sense::from;
      // In "1st step, move 1 A C", the step is over.
      if (sense == Sense::move && pending == Sense::step) pending = Sense::none;
      ++distance;
    }
  }
}

void labelByHeading(Columns& columns, Tokens line) {
  std::vector<Sense> labels;
  for (const Token& token : line) {
    const Sense sense = senseOf(token);
    if (token.is(Token::Kind::number) || sense == Sense::disks) return;
    if (labelsValue(sense) && sense != Sense::step && !contains(labels, sense))
      labels.push_back(sense);
  }
  if (!contains(labels, Sense::from) || !contains(labels, Sense::to)) return;

  std::vector<Column*> values;
  for (Column& column : columns) {
    if (column.isValue) values.push_back(&column);
  }
  if (values.size() > labels.size()) std::erase_if(values, [](Column* c) { return c->counts; });
  // Too few rows do not show that the first column counts them.
  if (values.size() == labels.size() + 1 && values[0]->isNumber() && values[0]->greatest <= 2) {
    labels.insert(labels.begin(), Sense::step);
  }
  if (values.size() < labels.size()) return;
  // "Solving from A to C" heads no table whose first columns are a disk and a peg.
  const auto isNumberUnder = [&](Sense label) {
    return values[std::find(labels.begin(), labels.end(), label) - labels.begin()]->isNumber();
  };
  if (isNumberUnder(Sense::from) != isNumberUnder(Sense::to)) return;
  for (std::size_t at = 0; at < labels.size(); ++at) values[at]->label = labels[at];
}

std::size_t valuesOfBoth(const Column& one, const Column& other) {
  const auto isNew = [&](Key value) { return !contains(one.values, value); };
  return one.values.size() + countIf(other.values, isNew);
}

} // namespace hanoi::reading
