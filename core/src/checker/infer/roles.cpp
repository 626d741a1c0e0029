#include "roles.hpp"

#include "checker/algorithms.hpp"
#include "checker/parse/other_text.hpp"
#include "malformed_rows.hpp"

#include <hanoi/types.hpp>

namespace hanoi::checking {
namespace {

using Kind = Token::Kind;
using ColumnList = std::vector<const Column*>;

struct PegColumns {
  const Column* from;
  const Column* to;
  bool isDirected = false;
};

ColumnList choose(const Columns& columns, const auto& isWanted) {
  ColumnList chosen;
  for (const Column& column : columns) {
    if (column.isValue && isWanted(column)) chosen.push_back(&column);
  }
  return chosen;
}

bool shareValues(const Column& one, const Column& other) {
  return valuesOfBoth(one, other) < one.values.size() + other.values.size();
}

/// Uncommon names count as pegs only if they occur in both columns.
bool couldBePegs(const Column& one, const Column& other) {
  const auto countsRows = [](const Column& column) {
    return column.isCounter && column.values.size() > 3;
  };
  if (countsRows(one) || countsRows(other)) return false;
  if (one.isNumber() != other.isNumber() || valuesOfBoth(one, other) > maxPegs) return false;
  return (one.hasCommonPegNames && other.hasCommonPegNames) ||
         (one.varies() && other.varies() && shareValues(one, other));
}

/// "from A to C", in either order.
std::optional<PegColumns> pegsByLabels(const Columns& columns) {
  for (const Column* from : choose(columns, [](auto& c) { return c.label == Meaning::from; })) {
    for (const Column* to : choose(columns, [](auto& c) { return c.label == Meaning::to; })) {
      if (couldBePegs(*from, *to)) return PegColumns{from, to, true};
    }
  }
  return std::nullopt;
}

/// Orders two pegs by an arrow between them, by the label of one, or else as they stand.
PegColumns ordered(const Column* first, const Column* second) {
  for (const Column* between = first; between != second; ++between) {
    if (between->sample->is(Kind::arrow)) return {first, second, true};
    if (between->sample->is(Kind::backArrow)) return {second, first, true};
  }
  const bool forwards = first->label == Meaning::from || second->label == Meaning::to;
  const bool backwards = first->label == Meaning::to || second->label == Meaning::from;
  return backwards && !forwards ? PegColumns{second, first, true}
                                : PegColumns{first, second, forwards != backwards};
}

/// "A → C": the values on either side of the last arrow that has pegs there.
std::optional<PegColumns> pegsByArrow(const Columns& columns) {
  const ColumnList values = choose(columns, [](auto&) { return true; });
  for (std::size_t at = values.size(); at-- > 1;) {
    const Column* left = values[at - 1];
    const Column* right = values[at];
    const bool hasArrow = std::any_of(left, right, [](auto& c) { return c.sample->isArrow(); });
    if (hasArrow && couldBePegs(*left, *right)) return ordered(left, right);
  }
  return std::nullopt;
}

/// The two columns of words that draw on the same few names.
std::vector<PegColumns> pegsByNames(const Columns& columns) {
  ColumnList names = choose(columns, [](auto& c) { return !c.isNumber(); });
  if (names.size() > 2) {
    const ColumnList all = names;
    std::erase_if(names, [&](const Column* one) {
      const auto sharesNames = [&](auto* other) {
        return other != one && other->varies() && shareValues(*one, *other);
      };
      return !one->varies() || !anyOf(all, sharesNames);
    });
  }
  if (names.size() != 2 || !couldBePegs(*names[0], *names[1])) return {};
  // Numbers that vary make likelier pegs than letters that never do, which may be short words.
  const ColumnList numbers =
      choose(columns, [](auto& c) { return c.isNumber() && c.varies() && !c.isCounter; });
  if (!anyOf(names, &Column::varies) && numbers.size() >= 2) return {};
  return {ordered(names[0], names[1])};
}

/// Two columns of numbers; or two of three, in each way that their ranges allow, likeliest first.
std::vector<PegColumns> pegsByNumbers(const Columns& columns, int pegs) {
  ColumnList numbers =
      choose(columns, [](auto& c) { return c.isNumber() && c.label != Meaning::step; });
  if (numbers.size() > 2) std::erase_if(numbers, [](auto* c) { return c->label == Meaning::disk; });
  if (numbers.size() > 2) std::erase_if(numbers, [](auto* c) { return c->isCounter; });
  if (numbers.size() == 2 && couldBePegs(*numbers[0], *numbers[1])) {
    if (numbers[0]->label == Meaning::disk || numbers[1]->label == Meaning::disk) return {};
    return {ordered(numbers[0], numbers[1])};
  }
  if (numbers.size() != 3) return {};
  std::vector<PegColumns> fitting;
  for (const auto& [first, second] : {std::pair{1, 2}, {0, 1}, {0, 2}}) {
    const bool fits = valuesOfBoth(*numbers[first], *numbers[second]) <= std::size_t(pegs);
    if (fits) fitting.push_back(ordered(numbers[first], numbers[second]));
  }
  if (fitting.empty() && couldBePegs(*numbers[1], *numbers[2]))
    return {ordered(numbers[1], numbers[2])};
  return fitting;
}

std::vector<PegColumns> findPegColumns(Columns& columns, const Table& table, int pegs) {
  for (const Constants constants : {Constants::capitals, Constants::commonPegNames}) {
    label(columns, constants);
    if (const auto pegColumns = pegsByLabels(columns)) return {*pegColumns};
    if (const auto pegColumns = pegsByArrow(columns)) return {*pegColumns};
  }
  if (!table.isWhole) return {};
  for (const Constants constants : {Constants::capitals, Constants::commonPegNames}) {
    label(columns, constants);
    labelByHeading(columns, table.heading);
    if (const auto pegColumns = pegsByLabels(columns)) return {*pegColumns};
    if (auto pegColumns = pegsByNames(columns); !pegColumns.empty()) return pegColumns;
    if (auto pegColumns = pegsByNumbers(columns, pegs); !pegColumns.empty()) return pegColumns;
  }
  return {};
}

bool isBesideDisk(const Columns& columns, const Column& column, int side) {
  const auto at = &column - columns.data() + side;
  if (at < 0 || at >= std::ssize(columns)) return false;
  return columns[at].meaning() == Meaning::disk || columns[at].meaning() == Meaning::disks;
}

/// The columns that could be the disk. A number is taken for it unless it plainly is something
/// else, because a list whose wrong disks were ignored would pass.
ColumnList findDisks(const Columns& columns, PegColumns pegColumns, std::size_t rows) {
  ColumnList disks = choose(columns, [&](auto& c) {
    return c.isNumber() && &c != pegColumns.from && &c != pegColumns.to;
  });
  for (const Column* column : disks) {
    if (column->label == Meaning::disk) return {column};
  }
  std::erase_if(disks, [&](const Column* column) {
    const bool isOneDisk =
        !column->varies() && column->greatest == 1 && isBesideDisk(columns, *column, 1);
    const bool isTotal = !column->varies() && rows > 2 && column->greatest >= rows;
    return column->isCounter || column->label == Meaning::step || column->greatest > maxDisks ||
           isOneDisk || isTotal;
  });
  if (disks.size() > 1 && rows <= 2) return {disks.back()};
  if (anyOf(disks, &Column::varies)) std::erase_if(disks, [](auto* c) { return !c->varies(); });
  return disks;
}

/// Whether an unlabelled number may be something other than the disk, because a word, a colon,
/// brackets or other numbers set it apart: "1 → 3 via 2", "12:00:07 A → C", "[2] A → C".
bool mayBeNoDisk(const Columns& columns, const Column* disk, PegColumns pegColumns) {
  const auto setsApart = [&](const Column& c) {
    const bool isOfMove = &c == disk || &c == pegColumns.from || &c == pegColumns.to;
    return c.sample->is(Kind::open) || c.sample->is(Kind::close) || (c.isNumber() && !isOfMove);
  };
  const auto namesOtherValue = [](const Column& c) {
    return c.sample->isLabel || c.meaning() == Meaning::measure ||
           (!c.isValue && pegWord(c.sample->key));
  };
  return disk->label != Meaning::disk &&
         ((disk != columns.data() && namesOtherValue(disk[-1])) ||
          std::any_of(std::min(disk, pegColumns.from), std::max(disk, pegColumns.from), setsApart));
}

/// Whether the source may really be a disk that is written on the arrow: "1 --2--> 3".
bool mayBeOnArrow(const Column* from, const Column* disk) {
  if (!from->isNumber() || disk > from || disk->label == Meaning::disk) return false;
  return textOf({disk->sample, from->sample + 1}).find('-') != std::string_view::npos;
}

MovePattern patternOf(const Columns& columns, PegColumns pegColumns, const Column* diskColumn) {
  using enum Field::Role;
  std::vector<Field> fields;
  for (const Column& column : columns) {
    const Token& token = *column.sample;
    const Field::Role role = &column == pegColumns.from             ? from
                             : &column == pegColumns.to             ? to
                             : &column == diskColumn                ? disk
                             : column.isNumber() || column.varies() ? ignored
                                                                    : literal;
    fields.push_back({role, token.kind, token.key, std::string(token.text)});
  }
  return MovePattern(std::move(fields));
}

/// Rules out rows that have two pegs but are not single moves.
bool isSingleMove(const Columns& columns, PegColumns pegColumns, const Table& table) {
  // "source: A" is a field, and no move from source to A.
  if (!pegColumns.isDirected && pegColumns.from->sample->isLabel &&
      pegColumns.from + 1 == pegColumns.to)
    return false;
  const auto isPeg = [&](const Column& c) { return &c == pegColumns.from || &c == pegColumns.to; };
  for (const Column* word :
       choose(columns, [&](auto& c) { return c.varies() && !c.isNumber() && !isPeg(c); })) {
    // Disks that go by colour or size, and the contents of pegs: "A: 3 2".
    if (isBesideDisk(columns, *word, -1) || isBesideDisk(columns, *word, 1)) return false;
    if (!pegColumns.isDirected && pegColumns.from->isNumber()) return false;
  }
  const auto at = [&](const Column* column) {
    return static_cast<std::size_t>(column - columns.data());
  };
  const auto staysPut = [&](Tokens row) {
    return row[at(pegColumns.from)].key == row[at(pegColumns.to)].key;
  };
  // "Disk 2 → 2" names a disk and its target.
  if (pegColumns.from->label == Meaning::disk && anyOf(table.rows, staysPut)) return false;
  const std::size_t head = at(std::max(pegColumns.from, pegColumns.to)) + 1;
  return !anyOf(table.rows, [&](Tokens row) { return describesTower(row.first(head)); });
}

} // namespace

std::optional<Candidate> assignRoles(const Table& table, int pegs) {
  Columns columns = columnsOf(table.rows, table.width);
  const std::vector<PegColumns> choices = findPegColumns(columns, table, pegs);
  if (choices.empty() || !isSingleMove(columns, choices[0], table)) return std::nullopt;

  std::vector<MovePattern> patterns;
  bool hasMalformedRows = false;
  for (const PegColumns pegColumns : choices) {
    const ColumnList disks = findDisks(columns, pegColumns, table.rows.size());
    if (disks.size() > 1) return std::nullopt;
    const Column* disk = disks.empty() ? nullptr : disks[0];
    if (patterns.empty())
      hasMalformedRows = isMalformed(columns, {pegColumns.from, pegColumns.to, disk});
    patterns.push_back(patternOf(columns, pegColumns, disk));
    if (disk != nullptr && mayBeNoDisk(columns, disk, pegColumns))
      patterns.push_back(patternOf(columns, pegColumns, nullptr));
    if (disk != nullptr && mayBeOnArrow(pegColumns.from, disk))
      patterns.push_back(patternOf(columns, {disk, pegColumns.to}, pegColumns.from));
    // Words that the lexicon lacks might say that the target comes first.
    if (!pegColumns.isDirected && (patterns.back().words() > 0 || choices.size() > 1)) {
      patterns.push_back(patternOf(columns, {pegColumns.to, pegColumns.from}, disk));
    }
  }
  const auto isTwoWay = [](const Column& column) {
    return column.meaning() == Meaning::between || column.sample->is(Kind::twoWayArrow);
  };
  const bool isDirected = choices[0].isDirected;
  return Candidate{.pattern = patterns[0],
                   .alternatives = {patterns.begin() + 1, patterns.end()},
                   .rows = {table.rows.begin(), table.rows.end()},
                   .isDirected = isDirected,
                   .isTwoWay = !isDirected && anyOf(columns, isTwoWay),
                   .isMalformed = hasMalformedRows,
                   .labelsDisk = countOf(columns, &Column::label, Meaning::disk) > 0,
                   .namesSpare = choose(columns, [](auto& c) { return !c.isNumber(); }).size() > 2,
                   .heading = table.heading};
}

} // namespace hanoi::checking
