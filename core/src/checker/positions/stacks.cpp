#include "stacks.hpp"

#include "checker/algorithms.hpp"
#include "checker/text/lexicon.hpp"
#include "puzzle/ascii.hpp"

#include <utility>

namespace hanoi::checking {
namespace {

using enum Token::Kind;

/// In tokens: each disk may have brackets and a comma.
constexpr std::size_t longestStack = std::size_t{4} * (maxDisks + 1);

/// What may stand among a peg's disks: a comma, or a word for no disk.
bool isFiller(const Token& token) {
  static const Key empty = keyOf("empty");
  return token.is(comma) || token.key == empty || meaningOf(token) == Meaning::missing;
}

/// The label among the words before a stack: the last, or a peg's name shortly before it, as in
/// "Peg A holds". The label of a count, and a peg in "from A to C", are none.
std::string labelOf(Tokens before) {
  constexpr std::size_t reach = 8;
  before = before.last(std::min(before.size(), reach));
  while (!before.empty() && !before.back().isText()) before = before.first(before.size() - 1);
  if (before.empty()) return {};
  std::size_t at = before.size() - 1;
  if (at > 0 && !isCommonPegName(before[at]) && isCommonPegName(before[at - 1]) &&
      !before[at - 1].isLabel)
    --at;
  const Meaning own = isCommonPegName(before[at]) ? Meaning::none : meaningOf(before[at]);
  const Meaning lead =
      at > 0 && !before[at - 1].isLabel ? meaningOf(before[at - 1]) : Meaning::none;
  const bool isPeg = (own <= Meaning::to || own == Meaning::tower) &&
                     (lead == Meaning::none || lead == Meaning::tower);
  return std::string(isPeg ? before[at].text : "");
}

} // namespace

std::span<const Stack> StackScanner::scan(std::string_view text, std::int64_t line) {
  stacks_.clear();
  // "A | 3 2" is "A: 3 2".
  if (notation_.kind == Notation::Kind::labels && std::count(text.begin(), text.end(), '|') == 1) {
    text_ = text;
    text_[text.find('|')] = ':';
    text = text_;
  }
  lex(text, lexOptions_, {line}, tokens_);
  switch (notation_.kind) {
  case Notation::Kind::brackets: scanBrackets(); break;
  case Notation::Kind::labels: scanLabels(); break;
  case Notation::Kind::bars: scanBars(text, line); break;
  }
  return stacks_;
}

void StackScanner::addDisk(Stack& stack, const Token& number) const {
  if (stack.disks.size() > maxDisks) return;
  if (!notation_.splitsDigits) return stack.disks.push_back(number.key);
  for (const char digit : number.text) stack.disks.push_back(Key(digit - '0'));
}

void StackScanner::scanBrackets() {
  std::size_t wordsStart = 0;
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    const Token& token = tokens_[at];
    if (token.text == notation_.bracket) {
      const std::string label = labelOf(Tokens(tokens_).subspan(wordsStart, at - wordsStart));
      open_ = {token.line, at > wordsStart ? label : label_};
    } else if (open_ && token.is(close)) {
      open_->lastLine = token.line;
      stacks_.push_back(std::move(*open_));
      open_.reset();
      wordsStart = at + 1;
    } else if (open_ && token.is(number)) {
      addDisk(*open_, token);
    } else if (!isFiller(token)) {
      open_.reset();
    }
  }
  // A label may be on the line above its stack.
  label_ = open_ ? "" : labelOf(Tokens(tokens_).subspan(wordsStart));
}

void StackScanner::scanLabels() {
  const Tokens tokens = tokens_;
  for (std::size_t start = 0, at = 0; at < tokens.size();) {
    const Token& token = tokens[at++];
    // Without a colon, only a peg's name in the first two words is a label: "A", "Tower 1".
    const bool isBare = at <= 2 && isCommonPegName(token) && tokens[0].is(word) &&
                        !tokens[0].isLabel && !token.isLabel;
    if (!token.isLabel && !isBare) continue;
    Stack stack{token.line, labelOf(tokens.subspan(start, at - start))};
    if (stack.label.empty()) continue;
    std::size_t end = at;
    const std::size_t limit = std::min(tokens.size(), at + longestStack);
    for (; end < limit && !(tokens[end].isText() && tokens[end].isLabel); ++end) {
      if (tokens[end].is(number)) addDisk(stack, tokens[end]);
      else if (tokens[end].is(word) && !isFiller(tokens[end])) break;
    }
    const bool endsAtLabel =
        anyOf(tokens.subspan(end, std::min<std::size_t>(2, tokens.size() - end)), &Token::isLabel);
    if (end < tokens.size() && (isBare || !endsAtLabel)) continue;
    // In "src: A dst: C" the A is a value, but "left peg: right peg:" is two labels.
    const bool hasPegValue = end + 1 < tokens.size() && isCommonPegName(tokens[end]) &&
                             !tokens[end].isLabel && tokens[end + 1].key != token.key;
    if (hasPegValue) continue;
    stacks_.push_back(std::move(stack));
    start = at = end;
  }
}

void StackScanner::scanBars(std::string_view text, std::int64_t line) {
  text = ascii::trim(text.substr(text.rfind(':') + 1));
  if (text.find_first_of("*#@=_<>~") != text.npos) return; // Disks that are drawn
  const auto bars = std::count(text.begin(), text.end(), '|');
  const bool isOneStack = bars == 1 && text.starts_with('|');
  if ((isOneStack || bars >= pegs_) && text.starts_with('|')) text.remove_prefix(1);
  if (bars >= pegs_ && text.ends_with('|') && std::count(text.begin(), text.end(), '|') == pegs_)
    text.remove_suffix(1);
  if (!isOneStack && std::count(text.begin(), text.end(), '|') != pegs_ - 1) return;

  stacks_.assign(isOneStack ? 1 : pegs_, {line});
  for (const Token& token : tokens_) {
    if (token.text.data() < text.data() || isFiller(token)) continue;
    if (!token.is(number)) return stacks_.clear();
    const auto start = text.begin() + (token.text.data() - text.data());
    addDisk(stacks_[std::count(text.begin(), start, '|')], token);
  }
}

} // namespace hanoi::checking
