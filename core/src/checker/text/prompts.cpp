#include "prompts.hpp"

#include "checker/algorithms.hpp"
#include "lexicon.hpp"

namespace hanoi::checking {
namespace {

using enum Token::Kind;

bool isChevron(const Token& token) {
  return token.is(arrow) && token.text.find_first_not_of('>') == token.text.npos;
}

/// Whether the word can be all of a prompt: "Disks:", "Height:", "n =".
bool namesInput(const Token& token) {
  static const Key n = keyOf("n");
  const Meaning meaning = meaningOf(token);
  return meaning == Meaning::amount || meaning == Meaning::disks || token.key == n;
}

bool isRequest(const Token& token) {
  return meaningOf(token) == Meaning::request || namesInput(token);
}

/// One word of a prompt may stand in any label, as in "All disks:" or "Input:". Two do not.
bool makeRequest(Tokens words) {
  const auto has = [&](Meaning meaning) { return hasMeaning(words, meaning); };
  return countIf(words, isRequest) + has(Meaning::disk) + has(Meaning::total) +
             (has(Meaning::tower) && has(Meaning::amount)) >=
         2;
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
  const bool isInBrackets = line[at].is(open) && at + 1 < line.size() && !line[at + 1].isCapital();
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
  constexpr std::size_t longest = 40;
  if (!line[0].is(word)) return 0;
  if (line[0].isLabel && namesInput(line[0])) return 1;
  bool requests = false;
  std::optional<std::size_t> firstMoveWord;
  std::size_t at = 0;
  for (; at < std::min(line.size(), longest); ++at) {
    const Token& token = line[at];
    const bool startsSentence = firstMoveWord && line[*firstMoveWord].text[0] <= 'Z';
    if (const auto end = requests && !startsSentence ? endOfAside(line, at) : std::nullopt)
      return *end + 1;
    if (token.isArrow() && isRequest(line[at - 1])) return at + 1;
    if (startsValue(line.subspan(at))) break;

    const Meaning meaning = meaningOf(token);
    // "Disk count" and "Nombre de disques" ask, and "Move disk number" does not.
    const Meaning lead = firstMoveWord ? meaningOf(line[*firstMoveWord]) : Meaning::none;
    // In "Input: Disk 4 from A to C", the disk is the move's own.
    const bool namesDisk = meaning == Meaning::disk && at + 1 < line.size() &&
                           line[at + 1].is(number) && !token.isLabel;
    const bool isKnown = meaning != Meaning::none || namesInput(token);
    if (namesDisk && !requests) break;
    requests = requests || (isKnown && lead != Meaning::move && lead != Meaning::step &&
                            makeRequest(line.first(at + 1)));
    // "red >> blue" is a move.
    const bool endsInChevron = isChevron(token) && countIf(line.subspan(at), &Token::isText) > 1;
    if (token.asks || endsInChevron || (requests && (token.isLabel || token.is(ellipsis))))
      return at + 1;
    const bool isMoveWord = meaning == Meaning::move || meaning == Meaning::disk ||
                            meaning == Meaning::from || meaning == Meaning::step;
    if (isMoveWord && !firstMoveWord) firstMoveWord = at;
  }
  return requests ? firstMoveWord.value_or(at) : 0;
}

/// The length of a second question, as in "Disks? Show the moves [y/n]? ", or 0.
std::size_t questionLength(Tokens rest) {
  const auto end = findIf(rest, [](const Token& token) {
    return token.asks || token.is(number) || token.isArrow() || token.isCapital() ||
           meaningOf(token) == Meaning::from;
  });
  return end != rest.end() && end->asks && !end->isCapital() ? std::size_t(end - rest.begin()) + 1
                                                             : 0;
}

} // namespace

void markPrompts(std::span<Token> tokens) {
  for (Tokens rest = tokens; !rest.empty();) {
    const std::size_t start = tokens.size() - rest.size();
    const Tokens line = takeLine(rest);
    std::size_t length = promptLength(line);
    if (denies(line.first(length))) length = 0;
    if (length > 0) length += questionLength(line.subspan(length));
    for (Token& token : tokens.subspan(start, length)) token.isPrompt = true;
  }
}

Tokens promptOf(Tokens line) { return line.first(countIf(line, &Token::isPrompt)); }

bool asksForInput(Tokens prompt) { return makeRequest(prompt) || anyOf(prompt, namesInput); }

} // namespace hanoi::checking
