#include "prompts.hpp"

#include "lexicon.hpp"

#include <algorithm>

namespace hanoi::checking {
namespace {

using enum Token::Kind;

bool isChevron(const Token& token) {
  return token.is(arrow) && token.text.find_first_not_of('>') == token.text.npos;
}

bool isRequest(const Token& token) {
  static const Key n = keyOf("n");
  return meaningOf(token) == Meaning::request || meaningOf(token) == Meaning::disks ||
         token.key == n;
}

/// Whether the first of `rest` could be a value of a move. The "a" of "press a key" is none.
bool startsValue(Tokens rest) {
  if (rest[0].is(comma) || rest[0].is(ellipsis) || isChevron(rest[0])) return false;
  if (!rest[0].is(word)) return true;
  if (rest.size() == 1 || isRequest(rest[0])) return false;
  const Token& next = rest[1];
  const bool isArticle = next.is(word) && !isCommonPegName(next) && meaningOf(next) != Meaning::to;
  if (next.isArrow() && !isChevron(next)) return true;
  return isCommonPegName(rest[0]) && (rest[0].isCapital() || !isArticle);
}

/// Where a prompt that goes on with values ends: "Disks (1-9):", "Disks to take from A to C:".
std::optional<std::size_t> endOfAside(Tokens line, std::size_t at) {
  const bool isInBrackets = line[at].is(open);
  const Meaning lead = meaningOf(line[at]);
  if (!isInBrackets && lead != Meaning::from && lead != Meaning::between) return std::nullopt;
  for (std::size_t end = at + 1; end < std::min(line.size(), at + 8); ++end) {
    if (line[end].isLabel)
      return line[end].is(close) == isInBrackets && end > at + 1 ? std::optional(end)
                                                                 : std::nullopt;
  }
  return std::nullopt;
}

/// A prompt ends at its punctuation, or else where a move could begin.
std::size_t promptLength(Tokens line) {
  const auto isOtherArrow = [](const Token& token) { return token.isArrow() && !isChevron(token); };
  const std::size_t arrowsEnd =
      line.rend() - std::find_if(line.rbegin(), line.rend(), isOtherArrow);
  bool requests = false;
  std::optional<std::size_t> firstMoveWord;
  std::size_t at = 0;
  for (; at < line.size() && line[0].is(word); ++at) {
    const Token& token = line[at];
    const bool startsSentence = firstMoveWord && line[*firstMoveWord].text[0] <= 'Z';
    if (const auto end = requests && !startsSentence ? endOfAside(line, at) : std::nullopt)
      return *end + 1;
    if (token.isArrow() && requests && isRequest(line[at - 1])) return at + 1;
    if (startsValue(line.subspan(at))) break;

    // In "Größe >> A -> C" the move has an arrow of its own.
    requests |= (!firstMoveWord && isRequest(token)) || (isChevron(token) && at < arrowsEnd);
    if (token.asks || (requests && (token.isLabel || token.is(ellipsis) || isChevron(token))))
      return at + 1;
    const Meaning meaning = meaningOf(token);
    const bool isMoveWord = meaning == Meaning::move || meaning == Meaning::disk ||
                            meaning == Meaning::from || meaning == Meaning::step;
    if (isMoveWord && !firstMoveWord) firstMoveWord = at;
  }
  // In "Height 3" and "Number 1: A to C" the word labels the number.
  const bool labelsNumber = at == 1 && line.size() > 1 && line[1].is(number);
  return requests && !labelsNumber ? firstMoveWord.value_or(at) : 0;
}

} // namespace

void markPrompts(std::span<Token> tokens) {
  for (Tokens rest = tokens; !rest.empty();) {
    const std::size_t start = tokens.size() - rest.size();
    for (Token& token : tokens.subspan(start, promptLength(takeLine(rest)))) token.isPrompt = true;
  }
}

} // namespace hanoi::checking
