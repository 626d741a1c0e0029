#include "other_text.hpp"

#include "checker/algorithms.hpp"
#include "checker/text/lexicon.hpp"

#include <bit>

namespace hanoi::checking {
namespace {

using enum Token::Kind;

struct PegContents {
  std::size_t length;
  int disks;
};

/// Matches a pair of brackets for each peg, on one line, with at most a label between them. No disk
/// may occur twice, which tells them from three bracketed moves.
std::optional<PegContents> contentsAt(Tokens tokens, int pegs) {
  constexpr int longestLabel = 4;
  std::uint64_t disks = 0;
  int stacks = 0;
  int label = 0;
  bool isInside = false;
  for (std::size_t at = 0; at < tokens.size() && tokens[at].line == tokens[0].line; ++at) {
    const Token& token = tokens[at];
    if (!isInside) {
      isInside = token.is(open);
      label = isInside ? 0 : label + 1;
      if (label > longestLabel || token.isArrow()) break;
    } else if (token.is(close)) {
      isInside = false;
      if (++stacks == pegs) return PegContents{at + 1, std::popcount(disks)};
    } else if (token.key < 64 && (disks >> token.key & 1) == 0) {
      disks |= std::uint64_t{1} << token.key;
    } else if (!token.is(comma)) {
      break;
    }
  }
  return std::nullopt;
}

bool namesDisk(Tokens tokens) {
  const auto isNamed = [](const Token& word, const Token& next) {
    return next.is(number) && meaningOf(word) == Meaning::disk;
  };
  return std::adjacent_find(tokens.begin(), tokens.end(), isNamed) != tokens.end();
}

/// What a part of a line has in common with a pattern.
struct Overlap {
  int pegs = 0;
  int numbers = 0;
  int ownWords = 0;
  int otherWords = 0;
  bool hasArrow = false;
  bool hasDirection = false;
  /// "A:" heads a peg's contents.
  bool hasPegLabel = false;
  bool hasOtherLabel = false;
};

Overlap overlapOf(Tokens tokens, const ListFormat& format, const MovePattern& pattern) {
  Overlap overlap;
  for (const Token& token : tokens) {
    const auto isToken = [&](const Field& field) {
      return field.isWord() && field.key == token.key;
    };
    const Meaning meaning = meaningOf(token);
    overlap.hasArrow |= token.isArrow();
    overlap.hasDirection |= token.isArrow() || meaning == Meaning::from || meaning == Meaning::to;
    if (anyOf(pattern.fields(), isToken)) {
      ++overlap.ownWords;
    } else if (format.isPeg(token)) {
      ++overlap.pegs;
      overlap.hasPegLabel |= token.isLabel;
    } else {
      const bool isValue = token.is(number) || meaning == Meaning::missing;
      overlap.hasOtherLabel |= token.isLabel && !isValue;
      overlap.numbers += isValue;
      overlap.otherWords += token.is(word) && !isValue;
    }
  }
  return overlap;
}

/// To a pattern like "1 3": text with little but pegs and numbers.
Resemblance resemblanceToBareRow(const Overlap& overlap, const MovePattern& pattern) {
  const int values = overlap.pegs + overlap.numbers;
  if (overlap.hasPegLabel || overlap.otherWords > 1 || (overlap.hasOtherLabel && values == 1))
    return Resemblance::none;
  if (overlap.otherWords == 0)
    return overlap.pegs > 0 || values > 1 ? Resemblance::strong : Resemblance::none;
  const bool lacksOneValue = overlap.pegs > 0 && values + 1 >= std::ssize(pattern.fields());
  return lacksOneValue ? Resemblance::slight : Resemblance::none;
}

/// To a pattern like "A → C": an arrow with few words, or one or two pegs alone.
Resemblance resemblanceToArrow(const Overlap& overlap) {
  const bool isPegsAlone = overlap.numbers + overlap.otherWords == 0 && !overlap.hasPegLabel;
  const bool isLike = overlap.hasArrow ? overlap.otherWords <= std::min(overlap.pegs, 1)
                                       : isPegsAlone && (overlap.pegs == 1 || overlap.pegs == 2);
  return isLike ? Resemblance::strong : Resemblance::none;
}

/// To a sentence: at least half of its words, and few others.
Resemblance resemblanceToSentence(const Overlap& overlap, const MovePattern& pattern) {
  const bool hasValue = overlap.pegs + overlap.numbers > 0;
  const bool hasArrowOfMove = overlap.hasArrow && overlap.pegs > 0 && !overlap.hasPegLabel;
  const int shared = overlap.ownWords + hasArrowOfMove;
  if (shared == 0 || 2 * shared < pattern.words() || (!hasValue && shared < 2))
    return Resemblance::none;
  if (overlap.otherWords > (shared == 1 ? 0 : std::max(2, shared / 2))) return Resemblance::none;
  return hasValue ? Resemblance::strong : Resemblance::slight;
}

/// Whether the tokens fit the pattern but for one value, such as a disk that is "NaN".
bool lacksOneField(Tokens tokens, const MovePattern& pattern) {
  constexpr std::size_t longestWrongValue = 3;
  if (tokens.back().is(comma)) tokens = tokens.first(tokens.size() - 1);
  const std::vector<Field>& fields = pattern.fields();
  const std::size_t most = std::min(tokens.size(), fields.size());
  std::size_t head = 0;
  std::size_t tail = 0;
  while (head < most && fields[head].accepts(tokens[head])) ++head;
  while (head + tail < most && fields.rbegin()[tail].accepts(tokens.rbegin()[tail])) ++tail;
  return head + tail >= 3 && head + tail + 1 >= fields.size() &&
         tokens.size() <= head + tail + longestWrongValue;
}

/// Whether the tokens fit the pattern with anything for its values: "{source} -> {target}".
bool isTemplate(Tokens tokens, const MovePattern& pattern) {
  const auto isClose = [](const Token& token) { return token.is(close); };
  for (const Field& field : pattern.fields()) {
    if (tokens.empty()) return false;
    const bool isValue = field.role != Field::Role::literal;
    if (isValue ? !tokens[0].isText() && !tokens[0].is(open) : !field.accepts(tokens[0]))
      return false;
    const auto last = isValue && tokens[0].is(open) ? findIf(tokens, isClose) : tokens.begin();
    if (last == tokens.end()) return false;
    tokens = {last + 1, tokens.end()};
  }
  return tokens.empty();
}

/// Two pegs and a direction resemble a move in any words. Three pegs are a trace of a call.
Resemblance resemblanceInOtherWords(Tokens tokens, const Overlap& overlap) {
  constexpr int longestSentence = 6;
  if (overlap.pegs < 2 || !overlap.hasDirection) return Resemblance::none;
  if (namesDisk(tokens))
    return overlap.otherWords <= longestSentence ? Resemblance::strong : Resemblance::slight;
  return overlap.pegs == 2 ? Resemblance::slight : Resemblance::none;
}

} // namespace

int erasePegContents(std::vector<Token>& tokens, int pegs) {
  int disks = 0;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < tokens.size();) {
    const auto contents =
        tokens[at].is(open) ? contentsAt(Tokens(tokens).subspan(at), pegs) : std::nullopt;
    if (contents) {
      disks = std::max(disks, contents->disks);
      at += contents->length;
    } else {
      tokens[kept++] = tokens[at++];
    }
  }
  tokens.resize(kept);
  return disks;
}

bool describesTower(Tokens tokens) {
  const auto isPegAt = [&](std::size_t at) {
    return at < tokens.size() && isCommonPegName(tokens[at]);
  };
  // "1 disks" is one, but "n − 1 disks" are not.
  const auto isOneAt = [&](std::size_t at) {
    return at < tokens.size() && tokens[at].key == 1 && (at == 0 || !tokens[at - 1].isLetter());
  };
  bool hasMany = false;
  bool hasOne = false;
  bool isBeforePegs = true;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Meaning meaning = meaningOf(tokens[at]);
    const bool isPlural = meaning == Meaning::disks && !isOneAt(at - 1);
    if (isPlural && isBeforePegs) return true;
    // A peg is also called a tower: "tower A", "the left tower".
    const bool isTower =
        meaning == Meaning::tower && isBeforePegs && !isPegAt(at + 1) && !isPegAt(at - 1);
    hasMany |= isPlural || isTower;
    hasOne |= meaning == Meaning::disk;
    isBeforePegs &= meaning != Meaning::from && !tokens[at].isArrow();
  }
  return hasMany && !hasOne;
}

bool elides(Tokens tokens) {
  static const Key etcetera = keyOf("etc");
  const auto first = findIf(tokens, [](const Token& t) { return t.is(word) || t.is(ellipsis); });
  if (first == tokens.end() || !first->is(ellipsis))
    return first != tokens.end() && first->key == etcetera;
  const Tokens words(first + 1, tokens.end());
  if (words.empty() || anyOf(words, [](auto& t) { return meaningOf(t) == Meaning::onward; }))
    return true;
  // Dots may just lead up to a word: "...ready", "... done".
  return !(words[0].is(word) && first->touches(words[0])) && meaningOf(words[0]) != Meaning::done;
}

Resemblance resemblanceToMove(Tokens tokens, const ListFormat& format) {
  Resemblance resemblance = Resemblance::none;
  if (describesTower(tokens)) return resemblance;
  for (const MovePattern& pattern : format.patterns) {
    const Overlap overlap = overlapOf(tokens, format, pattern);
    const bool isHeading = tokens.back().isLabel && overlap.otherWords + overlap.ownWords > 0;
    if (isHeading) continue;
    if (overlap.pegs > 0 && lacksOneField(tokens, pattern)) return Resemblance::strong;
    resemblance =
        std::max(resemblance, pattern.isBare()       ? resemblanceToBareRow(overlap, pattern)
                              : pattern.words() == 0 ? resemblanceToArrow(overlap)
                                                     : resemblanceToSentence(overlap, pattern));
    if (!pattern.isBare() && isTemplate(tokens, pattern))
      resemblance = std::max(resemblance, Resemblance::slight);
    if (!format.isGiven)
      resemblance = std::max(resemblance, resemblanceInOtherWords(tokens, overlap));
  }
  return resemblance;
}

std::int64_t findMoveFragment(Tokens gap, const ListFormat& format, Side side) {
  const MovePattern& pattern = format.patterns[0];
  const auto opensMove = [&](const Token& token) { return pattern.fields()[0].accepts(token); };
  std::int64_t first = 0;
  int words = 0;
  int values = 0;
  while (!gap.empty()) {
    const Tokens line = takeLine(gap);
    const Overlap overlap = overlapOf(line, format, pattern);
    const int held = overlap.pegs + overlap.numbers + overlap.otherWords;
    // A line of a move has its words, and at most one value that is not as it should be.
    const bool fits = overlap.ownWords > 0 ? overlap.otherWords == 0 || held == 1 : held == 0;
    if (!fits && side == Side::start) break;
    if (!fits) first = words = values = 0;
    if (!fits || (first == 0 && !anyOf(line, opensMove))) continue;
    if (first == 0) first = line.front().line;
    words += overlap.ownWords;
    values += held;
  }
  return words >= 2 && values > 0 ? first : 0;
}

} // namespace hanoi::checking
