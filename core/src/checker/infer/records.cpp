#include "records.hpp"

#include "checker/algorithms.hpp"
#include "checker/text/lexicon.hpp"

#include <unordered_map>
#include <unordered_set>

namespace hanoi::checking {
namespace {

using enum Token::Kind;

constexpr Key numberShape = 0;
constexpr Key nameShape = 1;
constexpr Key lineEnd = 2;
constexpr std::size_t longestRepeat = 40;
/// No move has more values in a row than this.
constexpr std::size_t mostValues = 6;

/// The words that somewhere have the same two neighbours as another word. This finds peg names in
/// any language. Other words that it finds do no harm, as their columns prove constant.
std::unordered_set<Key> interchangeableWords(Tokens tokens) {
  const auto neighbour = [&](std::size_t at, const Token& of) {
    if (at >= tokens.size() || tokens[at].line != of.line) return lineEnd;
    return tokens[at].is(number) ? numberShape : tokens[at].key;
  };
  std::unordered_map<Key, Key> firstBetween;
  std::unordered_set<Key> words;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const Meaning meaning = meaningOf(token);
    const bool isLabel =
        meaning != Meaning::none && meaning != Meaning::missing && !isCommonPegName(token);
    if (!token.is(word) || isLabel) continue;
    const Key context = neighbour(at - 1, token) * 31 + neighbour(at + 1, token);
    const Key first = firstBetween.try_emplace(context, token.key).first->second;
    if (first != token.key) words.insert({first, token.key});
  }
  return words;
}

/// Strips the commas around a record, and the brackets that belong to the whole list.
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

Tokens withoutPrompt(Tokens line) { return line.subspan(countIf(line, &Token::isPrompt)); }

/// Whether the bracket at `at` follows the name of an item's type, as in "[Move {".
bool followsType(Tokens tokens, std::size_t at) {
  if (at < 2 || !(tokens[at - 2].is(open) || tokens[at - 2].is(comma))) return false;
  const Token& name = tokens[at - 1];
  return name.is(word) && !name.isLabel && !isCommonPegName(name) && name.line == tokens[at].line;
}

void splitAtBrackets(Tokens tokens, std::vector<Tokens>& records) {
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
    const bool isName = isCommonPegName(token) || interchangeable.contains(token.key);
    shapes_.push_back(token.is(number) ? numberShape : isName ? nameShape : token.key);
  }
}

std::vector<Tokens> Records::split(Split split) const {
  std::vector<Tokens> records;
  if (split == Split::brackets) splitAtBrackets(tokens_, records);
  if (split == Split::paragraphs) splitAtRepeats(tokens_, records);
  for (Tokens rest = tokens_; !rest.empty();) {
    const Tokens line = withoutPrompt(takeLine(rest));
    if (split == Split::lines) records.push_back(trimmed(line));
    if (split == Split::repeats) splitAtRepeats(line, records);
  }
  std::erase_if(records, [](Tokens record) { return record.size() < 2; });
  return records;
}

void Records::splitAtRepeats(Tokens tokens, std::vector<Tokens>& records) const {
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
      // The last item has a closing bracket where the others have a comma.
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
    // A run of nothing but values repeats at every length, so it does not show where a move ends.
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

} // namespace hanoi::checking
