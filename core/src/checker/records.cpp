#include "records.hpp"

#include "each.hpp"
#include "lexicon.hpp"

#include <unordered_map>
#include <unordered_set>

namespace hanoi::reading {
namespace {

using enum Token::Kind;

constexpr Key numberShape = 0;
constexpr Key nameShape = 1;
constexpr Key lineEnd = 2;
constexpr std::size_t longestRepeat = 40;
/// No move has more in a row.
constexpr std::size_t mostValues = 6;

/// The words that stand, somewhere, between the same two neighbours as another word does. That
/// finds peg names in any language. Any other word that it finds turns out constant later.
std::unordered_set<Key> interchangeableWords(Tokens tokens) {
  const auto neighbour = [&](std::size_t at, const Token& of) {
    if (at >= tokens.size() || tokens[at].line != of.line) return lineEnd;
    return tokens[at].is(number) ? numberShape : tokens[at].key;
  };
  std::unordered_map<Key, Key> firstBetween;
  std::unordered_set<Key> words;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Sense sense = senseOf(token);
    const bool isLabel = sense != Sense::none && sense != Sense::missing && !isUsualPeg(token);
    if (!token.is(word) || isLabel) continue;
    const Key context = neighbour(at - 1, token) * 31 + neighbour(at + 1, token);
    const Key first = firstBetween.try_emplace(context, token.key).first->second;
    if (first != token.key) words.insert({first, token.key});
  }
  return words;
}

/// Without the commas, and the brackets of a whole list, that are around it.
Tokens trimmed(Tokens record) {
  auto unclosed = countOf(record, &Token::kind, open) - countOf(record, &Token::kind, close);
  while (!record.empty()) {
    if (record.front().is(comma) || (record.front().is(open) && unclosed > 0)) {
      unclosed -= record.front().is(open);
      record = record.subspan(1);
    } else if (record.back().is(comma) || (record.back().is(close) && unclosed < 0)) {
      unclosed += record.back().is(close);
      record = record.first(record.size() - 1);
    } else {
      break;
    }
  }
  return record;
}

/// Where input is piped in, the first move follows "Number of disks:" on its line.
Tokens withoutPrompt(Tokens line) {
  bool asksForDisks = false;
  for (std::size_t at = 0; at < line.size() && !line[at].is(number); ++at) {
    asksForDisks |= senseOf(line[at]) == Sense::disks;
    if (asksForDisks && line[at].introduces) return line.subspan(at + 1);
  }
  return line;
}

/// Whether the bracket at `at` follows the name of an item's type, as in "[Move {".
bool followsType(Tokens tokens, std::size_t at) {
  if (at < 2 || !(tokens[at - 2].is(open) || tokens[at - 2].is(comma))) return false;
  const Token& name = tokens[at - 1];
  return name.is(word) && !name.introduces && !isUsualPeg(name) && name.line == tokens[at].line;
}

void cutBrackets(Tokens tokens, std::vector<Tokens>& records) {
  const Token* start = nullptr;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.is(close) && start != nullptr) records.emplace_back(start, &token + 1);
    if (token.is(close)) start = nullptr;
    if (token.is(open)) start = &token - followsType(tokens, at);
  }
}

} // namespace

Records::Records(Tokens tokens) : tokens_(tokens) {
  const auto interchangeable = interchangeableWords(tokens);
  for (const Token& token : tokens) {
    const bool isName = isUsualPeg(token) || interchangeable.contains(token.key);
    shapes_.push_back(token.is(number) ? numberShape : isName ? nameShape : token.key);
  }
}

std::vector<Tokens> Records::cut(Cut cut) const {
  std::vector<Tokens> records;
  if (cut == Cut::brackets) cutBrackets(tokens_, records);
  if (cut == Cut::paragraphs) cutRepeats(tokens_, records);
  for (Tokens rest = tokens_; !rest.empty();) {
    const Tokens line = takeLine(rest);
    if (cut == Cut::lines) records.push_back(trimmed(withoutPrompt(line)));
    if (cut == Cut::repeats) cutRepeats(line, records);
  }
  std::erase_if(records, [](Tokens record) { return record.size() < 2; });
  return records;
}

void Records::cutRepeats(Tokens tokens, std::vector<Tokens>& records) const {
  while (!tokens.empty()) {
    std::size_t period = periodAt(tokens);
    // A move of several lines starts a line, so the end of a heading cannot pass for a part of one.
    const bool isMidLine =
        tokens.data() != tokens_.data() && tokens.data()[-1].line == tokens[0].line;
    if (period > 0 && isMidLine && tokens[period - 1].line != tokens[0].line) period = 0;
    const Tokens unit = tokens.first(period);
    if (period == 0) tokens = tokens.subspan(1);
    while (period > 0 && repeats(unit, tokens)) {
      const Tokens turn = tokens.first(std::min(period, tokens.size()));
      // What stands in the place of the comma after a list's last item is no part of it.
      records.push_back(trimmed(unit.back().is(comma) ? turn.first(period - 1) : turn));
      tokens = tokens.subspan(turn.size());
    }
  }
}

std::size_t Records::periodAt(Tokens tokens) const {
  std::size_t values = 0;
  for (std::size_t period = 1; period <= longestRepeat && period < tokens.size(); ++period) {
    values += shapeOf(tokens[period - 1]) <= nameShape;
    if (values < 2 || shapeOf(tokens[period]) != shapeOf(tokens[0])) continue;
    if (!repeats(tokens.first(period), tokens.subspan(period))) continue;
    // Values in a row, or with a comma after each, show nothing of where a move ends.
    const std::size_t each = period / values;
    if (period % values != 0 || !repeats(tokens.first(period - each), tokens.subspan(each)))
      return period;
    if (values > mostValues) break;
  }
  return 0;
}

/// Whether `next` starts with the shapes of `unit`. The last of a list may lack its comma.
bool Records::repeats(Tokens unit, Tokens next) const {
  const bool isLast = next.size() < unit.size() || next[unit.size() - 1].is(close) ||
                      next[unit.size() - 1].is(ellipsis);
  if (unit.back().is(comma) && isLast) unit = unit.first(unit.size() - 1);
  const auto isAlike = [&](const Token& one, const Token& other) {
    return shapeOf(one) == shapeOf(other);
  };
  return next.size() >= unit.size() && std::equal(unit.begin(), unit.end(), next.begin(), isAlike);
}

} // namespace hanoi::reading
