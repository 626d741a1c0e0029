#include "roles.hpp"

#include "damage.hpp"
#include "each.hpp"
#include "prose.hpp"

#include <hanoi/types.hpp>

namespace hanoi::reading {
namespace {

using Kind = Token::Kind;
using Choice = std::vector<const Column*>;

struct Ends {
  const Column* from;
  const Column* to;
  bool isDirected = false;
};

Choice choose(const Columns& columns, const auto& isWanted) {
  Choice chosen;
  for (const Column& column : columns) {
    if (column.isValue && isWanted(column)) chosen.push_back(&column);
  }
  return chosen;
}

bool shareValues(const Column& one, const Column& other) {
  return valuesOfBoth(one, other) < one.values.size() + other.values.size();
}

/// Unusual names have to prove themselves, by standing on both sides.
bool couldBePegs(const Column& one, const Column& other) {
  const auto isCounter = [](const Column& column) {
    return column.counts && column.values.size() > 3;
  };
  if (isCounter(one) || isCounter(other)) return false;
  if (one.isNumber() != other.isNumber() || valuesOfBoth(one, other) > maxPegs) return false;
  return (one.hasUsualPegs && other.hasUsualPegs) ||
         (one.varies() && other.varies() && shareValues(one, other));
}

/// "from A to C", in either order.
std::optional<Ends> endsByLabels(const Columns& columns) {
  for (const Column* from : choose(columns, [](auto& c) { return c.label == Sense::from; })) {
    for (const Column* to : choose(columns, [](auto& c) { return c.label == Sense::to; })) {
      if (couldBePegs(*from, *to)) return Ends{from, to, true};
    }
  }
  return std::nullopt;
}

/// Orders two pegs by an arrow between them, by the label of one, or else as they stand.
Ends ordered(const Column* first, const Column* second) {
  for (const Column* between = first; between != second; ++between) {
    if (between->sample->is(Kind::arrow)) return {first, second, true};
    if (between->sample->is(Kind::backArrow)) return {second, first, true};
  }
  const bool forwards = first->label == Sense::from || second->label == Sense::to;
  const bool backwards = first->label == Sense::to || second->label == Sense::from;
  return backwards && !forwards ? Ends{second, first, true}
                                : Ends{first, second, forwards != backwards};
}

/// "A → C": the values on either side of the last arrow that has pegs there.
std::optional<Ends> endsByArrow(const Columns& columns) {
  const Choice values = choose(columns, [](auto&) { return true; });
  for (std::size_t at = values.size(); at-- > 1;) {
    const Column* left = values[at - 1];
    const Column* right = values[at];
    const bool hasArrow = std::any_of(left, right, [](auto& c) { return c.sample->isArrow(); });
    if (hasArrow && couldBePegs(*left, *right)) return ordered(left, right);
  }
  return std::nullopt;
}

/// The two columns of words that draw on the same few names.
std::vector<Ends> endsByNames(const Columns& columns) {
  Choice names = choose(columns, [](auto& c) { return !c.isNumber(); });
  if (names.size() > 2) {
    const Choice all = names;
    std::erase_if(names, [&](const Column* one) {
      const auto isTwin = [&](auto* other) {
        return other != one && other->varies() && shareValues(*one, *other);
      };
      return !one->varies() || !anyOf(all, isTwin);
    });
  }
  if (names.size() != 2 || !couldBePegs(*names[0], *names[1])) return {};
  // Numbers that vary make likelier pegs than letters that never do, which may be short words.
  const Choice numbers =
      choose(columns, [](auto& c) { return c.isNumber() && c.varies() && !c.counts; });
  if (!anyOf(names, &Column::varies) && numbers.size() >= 2) return {};
  return {ordered(names[0], names[1])};
}

/// Two columns of numbers; or two of three, in each way that their ranges allow, likeliest first.
std::vector<Ends> endsByNumbers(const Columns& columns, int pegs) {
  Choice numbers = choose(columns, [](auto& c) { return c.isNumber() && c.label != Sense::step; });
  if (numbers.size() > 2) std::erase_if(numbers, [](auto* c) { return c->label == Sense::disk; });
  if (numbers.size() > 2) std::erase_if(numbers, [](auto* c) { return c->counts; });
  if (numbers.size() == 2 && couldBePegs(*numbers[0], *numbers[1])) {
    if (numbers[0]->label == Sense::disk || numbers[1]->label == Sense::disk) return {};
    return {ordered(numbers[0], numbers[1])};
  }
  if (numbers.size() != 3) return {};
  std::vector<Ends> fitting;
  for (const auto& [first, second] : {std::pair{1, 2}, {0, 1}, {0, 2}}) {
    const bool fits = valuesOfBoth(*numbers[first], *numbers[second]) <= std::size_t(pegs);
    if (fits) fitting.push_back(ordered(numbers[first], numbers[second]));
  }
  if (fitting.empty() && couldBePegs(*numbers[1], *numbers[2]))
    return {ordered(numbers[1], numbers[2])};
  return fitting;
}

std::vector<Ends> findEnds(Columns& columns, const Table& table, int pegs) {
  for (const Constants constants : {Constants::capitals, Constants::usualPegs}) {
    label(columns, constants);
    if (const auto ends = endsByLabels(columns)) return {*ends};
    if (const auto ends = endsByArrow(columns)) return {*ends};
  }
  if (!table.isWhole) return {};
  for (const Constants constants : {Constants::capitals, Constants::usualPegs}) {
    label(columns, constants);
    labelByHeading(columns, table.heading);
    if (const auto ends = endsByLabels(columns)) return {*ends};
    if (auto ends = endsByNames(columns); !ends.empty()) return ends;
    if (auto ends = endsByNumbers(columns, pegs); !ends.empty()) return ends;
  }
  return {};
}

bool isBesideDisk(const Columns& columns, const Column& column, int side) {
  const auto at = &column - columns.data() + side;
  if (at < 0 || at >= std::ssize(columns)) return false;
  return columns[at].sense() == Sense::disk || columns[at].sense() == Sense::disks;
}

/// The columns that could be the disk. A number is taken for it unless it plainly is something
/// else, because a list whose wrong disks were ignored would pass.
Choice findDisks(const Columns& columns, Ends ends, std::size_t rows) {
  Choice disks =
      choose(columns, [&](auto& c) { return c.isNumber() && &c != ends.from && &c != ends.to; });
  for (const Column* column : disks) {
    if (column->label == Sense::disk) return {column};
  }
  std::erase_if(disks, [&](const Column* column) {
    const bool isOneDisk =
        !column->varies() && column->greatest == 1 && isBesideDisk(columns, *column, 1);
    const bool isTotal = !column->varies() && rows > 2 && column->greatest >= rows;
    return column->counts || column->label == Sense::step || column->greatest > maxDisks ||
           isOneDisk || isTotal;
  });
  if (disks.size() > 1 && rows <= 2) return {disks.back()};
  if (anyOf(disks, &Column::varies)) std::erase_if(disks, [](auto* c) { return !c->varies(); });
  return disks;
}

/// "[depth 2] A → C" and "12:00:07 A → C": a number that no word calls a disk, and that brackets or
/// a colon tie to something else.
bool standsApart(const Columns& columns, const Column* disk, Ends ends) {
  const auto isBracket = [](const Column& c) {
    return c.sample->is(Kind::open) || c.sample->is(Kind::close);
  };
  const bool isIntroduced = disk != columns.data() && disk[-1].sample->introduces;
  return disk->label != Sense::disk &&
         (isIntroduced ||
          std::any_of(std::min(disk, ends.from), std::max(disk, ends.from), isBracket));
}

Wording wordingOf(const Columns& columns, Ends ends, const Column* diskColumn) {
  using enum Field::Role;
  std::vector<Field> fields;
  for (const Column& column : columns) {
    const Token& token = *column.sample;
    const Field::Role role = &column == ends.from                   ? from
                             : &column == ends.to                   ? to
                             : &column == diskColumn                ? disk
                             : column.isNumber() || column.varies() ? ignored
                                                                    : literal;
    fields.push_back({role, token.kind, token.key, std::string(token.text)});
  }
  return Wording(std::move(fields));
}

/// Rules out what has two pegs and yet is no single move that can be checked.
bool isSingleMove(const Columns& columns, Ends ends, const Table& table) {
  // "source: A" is a field, and no move from source to A.
  if (!ends.isDirected && ends.from->sample->introduces && ends.from + 1 == ends.to) return false;
  const auto isPeg = [&](const Column& c) { return &c == ends.from || &c == ends.to; };
  for (const Column* word :
       choose(columns, [&](auto& c) { return c.varies() && !c.isNumber() && !isPeg(c); })) {
    // Disks that go by colour or size, and the contents of pegs: "A: 3 2".
    if (isBesideDisk(columns, *word, -1) || isBesideDisk(columns, *word, 1)) return false;
    if (!ends.isDirected && ends.from->isNumber()) return false;
  }
  const auto at = [&](const Column* column) {
    return static_cast<std::size_t>(column - columns.data());
  };
  const auto staysPut = [&](Tokens row) { return row[at(ends.from)].key == row[at(ends.to)].key; };
  // "Disk 2 → 2" names a disk and its target.
  if (ends.from->label == Sense::disk && anyOf(table.rows, staysPut)) return false;
  const std::size_t head = at(std::max(ends.from, ends.to)) + 1;
  return !anyOf(table.rows, [&](Tokens row) { return speaksOfTower(row.first(head)); });
}

} // namespace

std::optional<Candidate> assignRoles(const Table& table, int pegs) {
  Columns columns = columnsOf(table.rows, table.width);
  const std::vector<Ends> choices = findEnds(columns, table, pegs);
  if (choices.empty() || !isSingleMove(columns, choices[0], table)) return std::nullopt;

  std::vector<Wording> wordings;
  bool hasDamage = false;
  for (const Ends ends : choices) {
    const Choice disks = findDisks(columns, ends, table.rows.size());
    if (disks.size() > 1) return std::nullopt;
    const Column* disk = disks.empty() ? nullptr : disks[0];
    if (wordings.empty()) hasDamage = isDamaged(columns, {ends.from, ends.to, disk});
    wordings.push_back(wordingOf(columns, ends, disk));
    if (disk != nullptr && standsApart(columns, disk, ends))
      wordings.push_back(wordingOf(columns, ends, nullptr));
    // Words that the lexicon lacks might say that the target comes first.
    if (!ends.isDirected && (wordings.back().words() > 0 || choices.size() > 1)) {
      wordings.push_back(wordingOf(columns, {ends.to, ends.from}, disk));
    }
  }
  const auto isTwoWay = [](const Column& column) {
    return column.sense() == Sense::between || column.sample->is(Kind::twoWayArrow);
  };
  const bool isDirected = choices[0].isDirected;
  return Candidate{.wording = wordings[0],
                   .rivals = {wordings.begin() + 1, wordings.end()},
                   .rows = {table.rows.begin(), table.rows.end()},
                   .isDirected = isDirected,
                   .isTwoWay = !isDirected && anyOf(columns, isTwoWay),
                   .isDamaged = hasDamage,
                   .labelsDisk = countOf(columns, &Column::label, Sense::disk) > 0,
                   .namesSpare = choose(columns, [](auto& c) { return !c.isNumber(); }).size() > 2};
}

} // namespace hanoi::reading
