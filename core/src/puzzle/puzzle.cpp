#include <hanoi/puzzle.hpp>

#include "ascii.hpp"

#include <hanoi/notation.hpp>

namespace hanoi {
namespace {

using enum OptionError::Code;
template <class Value> using Parsed = Result<Value, OptionError>;

constexpr int defaultDisks = 4;

Parsed<int> parseNumber(std::string_view option, const Options::Text& text, int least, int most,
                        int otherwise) {
  if (!text) return otherwise;
  const auto number = parseCount(ascii::trim(*text));
  if (number && *number >= Count(least) && *number <= Count(most)) return static_cast<int>(*number);
  return OptionError{notInRange, option, least, most};
}

Parsed<Rules> parseRules(const Options& options) {
  const auto pegs = parseNumber("pegs", options.pegs, minPegs, maxPegs, minPegs);
  if (!pegs) return pegs.error();
  if (!options.rules) return Rules(*pegs);
  for (const Variant variant : {Variant::classic, Variant::cyclic, Variant::adjacent}) {
    if (!ascii::sameWord(ascii::trim(*options.rules), name(variant))) continue;
    if (variant != Variant::classic && *pegs != 3) return OptionError{needsThreePegs, "rules"};
    return Rules(*pegs, variant);
  }
  return OptionError{unknownRules, "rules"};
}

std::optional<Peg> findName(const PegNames& names, std::string_view wanted) {
  for (int peg = 0; peg < std::ssize(names); ++peg) {
    if (ascii::sameWord(names[peg], wanted)) return pegAt(peg);
  }
  return std::nullopt;
}

/// Commas part the names. A backslash keeps the comma or backslash after it in the name.
Parsed<PegNames> parseNames(const Options::Text& text, int pegs) {
  PegNames names;
  if (!text) return names;
  const OptionError error{badNames, "names", 0, pegs};
  std::string pending;
  for (std::size_t at = 0; at <= text->size(); ++at) {
    const char c = (*text)[at];
    if (at < text->size() && c != ',') {
      const bool escapes = c == '\\' && ((*text)[at + 1] == ',' || (*text)[at + 1] == '\\');
      pending += escapes ? (*text)[++at] : c;
      continue;
    }
    const std::string_view name = ascii::trim(pending);
    if (name.empty() || findName(names, name) || std::ssize(names) == pegs) return error;
    names.emplace_back(name);
    pending.clear();
  }
  if (std::ssize(names) != pegs) return error;
  return names;
}

/// One end of the puzzle, as far as the options state it.
struct End {
  std::string_view pegOption;
  std::string_view positionOption;
  std::optional<Peg> peg{};
  std::optional<Position> position{};
};

Parsed<End> parseEnd(End end, const Options::Text& peg, const Options::Text& position, int pegs,
                     const PegNames& names) {
  if (peg) {
    const auto letter = parsePosition(*peg, pegs);
    end.peg =
        letter && letter->disks() == 1 ? letter->pegOf(1) : findName(names, ascii::trim(*peg));
    if (!end.peg) return OptionError{unknownPeg, end.pegOption, 0, pegs};
  }
  if (position) {
    end.position = parsePosition(*position, pegs);
    if (!end.position) return OptionError{badPosition, end.positionOption, 0, pegs};
    if (end.peg && *end.position != Position::tower(end.position->disks(), *end.peg)) {
      return OptionError{contradicts, end.pegOption, 0, 0, end.positionOption};
    }
  }
  return end;
}

Parsed<int> parseDisks(const Options::Text& text, const End& start, const End& goal) {
  const End& stated = start.position ? start : goal;
  const int implied = stated.position ? stated.position->disks() : defaultDisks;
  if (goal.position && goal.position->disks() != implied) {
    return OptionError{contradicts, goal.positionOption, 0, 0, start.positionOption};
  }
  const auto disks = parseNumber("disks", text, 0, maxDisks, implied);
  if (disks && stated.position && *disks != implied) {
    return OptionError{contradicts, "disks", 0, 0, stated.positionOption};
  }
  return disks;
}

} // namespace

Result<Puzzle, OptionError> parsePuzzle(const Options& options) {
  const auto rules = parseRules(options);
  if (!rules) return rules.error();
  const int pegs = rules->pegs();
  auto names = parseNames(options.names, pegs);
  if (!names) return names.error();
  const auto start = parseEnd({"from", "start"}, options.from, options.start, pegs, *names);
  if (!start) return start.error();
  const auto goal = parseEnd({"to", "goal"}, options.to, options.goal, pegs, *names);
  if (!goal) return goal.error();
  const auto disks = parseDisks(options.disks, *start, *goal);
  if (!disks) return disks.error();

  const Position first =
      start->position.value_or(Position::tower(*disks, start->peg.value_or(Peg::A)));
  const Peg lastPeg = pegAt(pegs - 1);
  const Peg to = goal->peg.value_or(first.towerPeg() == lastPeg ? Peg::A : lastPeg);
  const Position last = goal->position.value_or(Position::tower(*disks, to));
  const bool anyGoalWillDo = pegs == 3 && rules->variant() == Variant::classic;
  if (*disks > 0 && !last.towerPeg() && !anyGoalWillDo) return OptionError{goalNotTower, "goal"};
  return Puzzle{*rules, first, last, std::move(*names)};
}

std::string_view name(OptionError::Code code) {
  switch (code) {
  case notInRange: return "not-in-range";
  case unknownRules: return "unknown-rules";
  case unknownPeg: return "unknown-peg";
  case badPosition: return "bad-position";
  case badNames: return "bad-names";
  case needsThreePegs: return "needs-three-pegs";
  case goalNotTower: return "goal-not-tower";
  case contradicts: return "contradicts";
  case badPattern: return "bad-pattern";
  }
  return {};
}

} // namespace hanoi
