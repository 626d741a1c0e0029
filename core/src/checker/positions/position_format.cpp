#include "position_format.hpp"

#include "checker/algorithms.hpp"
#include "checker/text/lexicon.hpp"
#include "checker/text/lines.hpp"

#include <array>
#include <utility>

namespace hanoi::checking {
namespace {

using enum Notation::Kind;
using Disks = std::vector<Key>;

constexpr auto notations = std::to_array<Notation>({{brackets, "["},
                                                    {brackets, "("},
                                                    {brackets, "{"},
                                                    {labels},
                                                    {bars},
                                                    {brackets, "[", true},
                                                    {labels, "", true},
                                                    {bars, "", true}});

/// The labels that come about as often as the commonest.
PegNames commonLabels(const std::vector<std::vector<Stack>>& lines) {
  constexpr std::size_t mostLabels = 64;
  struct Label {
    std::string_view text;
    int uses;
    bool couldBePeg;
  };
  std::vector<Label> labels;
  for (const auto& stacks : lines) {
    for (const Stack& stack : stacks) {
      const auto label = findIf(labels, [&](Label each) { return each.text == stack.label; });
      const Token name{
          .kind = Token::Kind::word, .key = keyOf(stack.label), .line = 0, .text = stack.label};
      const bool couldBePeg = !stack.disks.empty() || isCommonPegName(name);
      if (label != labels.end())
        *label = {label->text, label->uses + 1, label->couldBePeg || couldBePeg};
      else if (labels.size() < mostLabels) labels.push_back({stack.label, 1, couldBePeg});
    }
  }
  int most = 0;
  for (const Label& label : labels) most = std::max(most, label.couldBePeg ? label.uses : 0);
  PegNames common;
  for (const Label& label : labels) {
    if (label.couldBePeg && 3 * label.uses >= 2 * most) common.emplace_back(label.text);
  }
  return contains(common, "") ? PegNames() : common;
}

/// How many stacks of `one` are not in `other`, in the same place or else in any.
std::ptrdiff_t changedStacks(const ShownPosition& one, const ShownPosition& other,
                             bool inAnyPlace) {
  std::vector<Disks> unmatched;
  for (const Stack& stack : other) unmatched.push_back(stack.disks);
  std::ptrdiff_t changed = 0;
  for (std::size_t at = 0; at < one.size(); ++at) {
    const auto same = std::find(unmatched.begin(), unmatched.end(), one[at].disks);
    changed += inAnyPlace ? same == unmatched.end() : one[at].disks != other[at].disks;
    if (same != unmatched.end()) unmatched.erase(same);
  }
  return changed;
}

bool hasEachOnce(const Disks& disks) {
  return !disks.empty() && std::adjacent_find(disks.begin(), disks.end()) == disks.end();
}

std::ptrdiff_t emptyStacks(const ShownPosition& position) {
  return countIf(position, [](const Stack& stack) { return stack.disks.empty(); });
}

/// One number to each label, as in "from: 1  to: 3  via: 2", is a record.
bool couldBeRecord(const ShownPosition& position) {
  return allOf(position, [](const Stack& stack) { return stack.disks.size() == 1; });
}

/// Positions start from a tower, or else mostly have the same disks, each once. A tower of one disk
/// shows little: the top row of a picture looks like one.
bool arePositions(const std::vector<ShownPosition>& positions) {
  if (allOf(positions, couldBeRecord)) return false;
  std::size_t alike = 0;
  for (std::size_t at = 0; at < positions.size(); ++at) {
    const Disks disks = disksOf(positions[at]);
    if (!hasEachOnce(disks)) continue;
    const bool isTower = emptyStacks(positions[at]) + 1 == std::ssize(positions[at]);
    if (at == 0 && isTower && (disks.size() > 1 || (disks[0] <= 1 && positions.size() <= 2)))
      return true;
    alike += at > 0 && disks == disksOf(positions[at - 1]);
  }
  return alike > 0 && 2 * alike >= positions.size() - 1;
}

/// Brackets may be moves too, such as "[1, 0, 2]". Those are never empty, and repeat their numbers.
std::string withoutPositions(std::string_view sample, const std::vector<ShownPosition>& positions,
                             const PositionFormat& format) {
  std::vector<bool> showsPosition(std::count(sample.begin(), sample.end(), '\n') + 1);
  for (const ShownPosition& position : positions) {
    if (emptyStacks(position) == 0 && !hasEachOnce(disksOf(position))) continue;
    for (const Stack& stack : position)
      std::fill(showsPosition.begin() + stack.line, showsPosition.begin() + stack.lastLine + 1,
                true);
  }
  std::string text;
  for (std::size_t line = 0; !sample.empty(); ++line) {
    const std::string_view next = takeTextLine(sample);
    // A move may stand before a position on its line.
    const bool keepsStart = format.fitsOnLine && format.notation.kind == brackets;
    if (!showsPosition[line]) text += next;
    else text.append(next.substr(0, keepsStart ? next.find(format.notation.bracket) : 0)) += '\n';
  }
  return text;
}

std::optional<PositionFormat> inferAs(PositionFormat format, std::string_view sample,
                                      const PegNames& names) {
  StackScanner scanner(format.notation, format.pegs, names);
  std::vector<std::vector<Stack>> lines;
  for (std::string_view rest = sample; !rest.empty();) {
    const auto stacks = scanner.scan(takeTextLine(rest), std::ssize(lines));
    lines.emplace_back(stacks.begin(), stacks.end());
    const auto isZero = [](const Stack& stack) {
      return std::count(stack.disks.begin(), stack.disks.end(), 0) > 1;
    };
    format.isPadded |= anyOf(stacks, isZero);
  }
  format.labels = commonLabels(lines);
  if (std::ssize(format.labels) != format.pegs) format.labels.clear();
  if (format.labels.empty() && format.notation.kind == labels) return std::nullopt;

  const auto holdsPosition = [&](const auto& stacks) {
    return std::ssize(stacks) >= format.pegs && stacks[0].line == stacks.back().line;
  };
  const auto holdsPart = [&](const auto& stacks) {
    return !stacks.empty() && !holdsPosition(stacks);
  };
  const auto first = findIf(lines, holdsPosition);
  format.fitsOnLine =
      first != lines.end() && std::count_if(lines.begin(), first, holdsPart) < format.pegs;

  StackGrouper grouper(format);
  std::vector<ShownPosition> positions;
  for (const auto& stacks : lines) {
    for (ShownPosition& position : grouper.add(stacks)) positions.push_back(std::move(position));
  }
  if (!arePositions(positions)) return std::nullopt;
  format.otherText = withoutPositions(sample, positions, format);
  const Disks disks = disksOf(positions[0]);
  for (const ShownPosition& position : positions)
    format.steadyDisks += hasEachOnce(disks) && disksOf(position) == disks ? disks.size() : 0;
  std::size_t shuffles = 0;
  for (std::size_t at = 1; at < positions.size(); ++at) {
    const auto changed = changedStacks(positions[at - 1], positions[at], false);
    const auto changedAnywhere = changedStacks(positions[at - 1], positions[at], true);
    format.changes += changed > 0;
    shuffles += changed > 2 && changedAnywhere <= 2;
  }
  format.isShuffled = shuffles >= 2 && 4 * shuffles > format.changes;
  return format;
}

} // namespace

std::vector<ShownPosition> StackGrouper::add(std::span<const Stack> stacks) {
  const PegNames& labels = format_.labels;
  std::vector<ShownPosition> positions;
  for (const Stack& stack : stacks) {
    if (!labels.empty() && !contains(labels, stack.label)) continue;
    const bool isRepeated = !labels.empty() && countOf(pending_, &Stack::label, stack.label) > 0;
    const bool isBelow = format_.fitsOnLine && !pending_.empty() && pending_[0].line != stack.line;
    if (isRepeated || isBelow) pending_.clear();
    pending_.push_back(stack);
    if (format_.isPadded) std::erase(pending_.back().disks, 0);
    if (std::ssize(pending_) < format_.pegs) continue;
    sortBy(pending_,
           [&](const Stack& each) { return std::find(labels.begin(), labels.end(), each.label); });
    positions.push_back(std::exchange(pending_, {}));
  }
  return positions;
}

std::vector<Key> disksOf(const ShownPosition& position) {
  Disks disks;
  for (const Stack& stack : position)
    disks.insert(disks.end(), stack.disks.begin(), stack.disks.end());
  std::sort(disks.begin(), disks.end());
  return disks;
}

std::optional<PositionFormat> inferPositionFormat(std::string_view sample, int pegs,
                                                  const PegNames& names) {
  std::optional<PositionFormat> best;
  for (const Notation& notation : notations) {
    const std::string_view mark = notation.kind == bars ? "|" : notation.bracket;
    if (sample.find(mark) == sample.npos) continue;
    auto format = inferAs({notation, pegs}, sample, names);
    if (format && (!best || format->steadyDisks > best->steadyDisks)) best = std::move(format);
  }
  return best;
}

} // namespace hanoi::checking
