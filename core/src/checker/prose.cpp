#include "prose.hpp"

#include "each.hpp"
#include "lexicon.hpp"

#include <bit>

namespace hanoi::reading {
namespace {

using enum Token::Kind;

struct Contents {
  std::size_t length;
  int disks;
};

/// A pair of brackets for each peg, on one line, with a label at most between them. No disk is in
/// them twice, which no three moves could manage.
std::optional<Contents> contentsAt(Tokens tokens, int pegs) {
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
      if (++stacks == pegs) return Contents{at + 1, std::popcount(disks)};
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
    return next.is(number) && senseOf(word) == Sense::disk;
  };
  return std::adjacent_find(tokens.begin(), tokens.end(), isNamed) != tokens.end();
}

/// What a part of a line has in common with the form.
struct Tally {
  int pegs = 0;
  int numbers = 0;
  int ownWords = 0;
  int otherWords = 0;
  bool hasArrow = false;
  bool hasDirection = false;
  /// "A:" heads a peg's contents.
  bool hasPegLabel = false;
};

Tally tallyOf(Tokens tokens, const Form& form, const Wording& wording) {
  Tally tally;
  for (const Token& token : tokens) {
    const auto isToken = [&](const Field& field) {
      return field.isWord() && field.key == token.key;
    };
    const Sense sense = senseOf(token);
    tally.hasArrow |= token.isArrow();
    tally.hasDirection |= token.isArrow() || sense == Sense::from || sense == Sense::to;
    if (anyOf(wording.fields(), isToken)) {
      ++tally.ownWords;
    } else if (form.isPeg(token)) {
      ++tally.pegs;
      tally.hasPegLabel |= token.introduces;
    } else {
      const bool isValue = token.is(number) || sense == Sense::missing;
      tally.numbers += isValue;
      tally.otherWords += token.is(word) && !isValue;
    }
  }
  return tally;
}

/// "1 3": whatever holds little but pegs and numbers may have been such a row.
Likeness likenessToBareRow(const Tally& tally, const Wording& wording) {
  const int values = tally.pegs + tally.numbers;
  if (tally.hasPegLabel || tally.otherWords > 1) return Likeness::none;
  if (tally.otherWords == 0)
    return tally.pegs > 0 || values > 1 ? Likeness::strong : Likeness::none;
  const bool lacksOneValue = tally.pegs > 0 && values + 1 >= std::ssize(wording.fields());
  return lacksOneValue ? Likeness::slight : Likeness::none;
}

/// "A → C": so may an arrow with little around it, or a peg or two that lost theirs.
Likeness likenessToArrow(const Tally& tally) {
  const bool isPegsAlone = tally.numbers + tally.otherWords == 0 && !tally.hasPegLabel;
  const bool isLike = tally.hasArrow ? tally.otherWords <= std::min(tally.pegs, 1)
                                     : isPegsAlone && (tally.pegs == 1 || tally.pegs == 2);
  return isLike ? Likeness::strong : Likeness::none;
}

/// So may half of a sentence's words, with few others.
Likeness likenessToSentence(const Tally& tally, const Wording& wording) {
  const bool hasValue = tally.pegs + tally.numbers > 0;
  const bool hasArrowOfMove = tally.hasArrow && tally.pegs > 0 && !tally.hasPegLabel;
  const int shared = tally.ownWords + hasArrowOfMove;
  if (shared == 0 || 2 * shared < wording.words() || (!hasValue && shared < 2))
    return Likeness::none;
  if (tally.otherWords > (shared == 1 ? 0 : std::max(2, shared / 2))) return Likeness::none;
  return hasValue ? Likeness::strong : Likeness::slight;
}

/// Whether the tokens are the wording but for one value, such as a disk that is "NaN".
bool lacksOneField(Tokens tokens, const Wording& wording) {
  constexpr std::size_t longestIntruder = 3;
  if (tokens.back().is(comma)) tokens = tokens.first(tokens.size() - 1);
  const std::vector<Field>& fields = wording.fields();
  const std::size_t most = std::min(tokens.size(), fields.size());
  std::size_t head = 0;
  std::size_t tail = 0;
  while (head < most && fields[head].accepts(tokens[head])) ++head;
  while (head + tail < most && fields.rbegin()[tail].accepts(tokens.rbegin()[tail])) ++tail;
  return head + tail >= 3 && head + tail + 1 >= fields.size() &&
         tokens.size() <= head + tail + longestIntruder;
}

/// Whether the tokens are the wording with anything for its values: "{source} -> {target}".
bool isTemplate(Tokens tokens, const Wording& wording) {
  const auto isClose = [](const Token& token) { return token.is(close); };
  for (const Field& field : wording.fields()) {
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

/// Two pegs and a direction make a move in any wording. A call, with its three pegs, is none.
Likeness likenessInOtherWords(Tokens tokens, const Tally& tally) {
  constexpr int longestSentence = 6;
  if (tally.pegs < 2 || !tally.hasDirection) return Likeness::none;
  if (namesDisk(tokens))
    return tally.otherWords <= longestSentence ? Likeness::strong : Likeness::slight;
  return tally.pegs == 2 ? Likeness::slight : Likeness::none;
}

} // namespace

int eraseContents(std::vector<Token>& tokens, int pegs) {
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

bool speaksOfTower(Tokens tokens) {
  const auto isPegAt = [&](std::size_t at) { return at < tokens.size() && isUsualPeg(tokens[at]); };
  // "1 disks" is one, but "n − 1 disks" are not.
  const auto isOneAt = [&](std::size_t at) {
    return at < tokens.size() && tokens[at].key == 1 && (at == 0 || !tokens[at - 1].isLetter());
  };
  bool hasMany = false;
  bool hasOne = false;
  bool isBeforePegs = true;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Sense sense = senseOf(tokens[at]);
    const bool isPlural = sense == Sense::disks && !isOneAt(at - 1);
    if (isPlural && isBeforePegs) return true;
    // A peg is also called a tower: "tower A", "the left tower".
    const bool isTower =
        sense == Sense::tower && isBeforePegs && !isPegAt(at + 1) && !isPegAt(at - 1);
    hasMany |= isPlural || isTower;
    hasOne |= sense == Sense::disk;
    isBeforePegs &= sense != Sense::from && !tokens[at].isArrow();
  }
  return hasMany && !hasOne;
}

bool elides(Tokens tokens) {
  static const Key etcetera = keyOf("etc");
  const auto first = findIf(tokens, [](const Token& t) { return t.is(word) || t.is(ellipsis); });
  return first != tokens.end() && (first->is(ellipsis) || first->key == etcetera);
}

Likeness likenessToMove(Tokens tokens, const Form& form) {
  Likeness likeness = Likeness::none;
  if (speaksOfTower(tokens)) return likeness;
  for (const Wording& wording : form.wordings) {
    const Tally tally = tallyOf(tokens, form, wording);
    const bool isHeading = tokens.back().introduces && tally.otherWords + tally.ownWords > 0;
    if (isHeading) continue;
    if (tally.pegs > 0 && lacksOneField(tokens, wording)) return Likeness::strong;
    likeness = std::max(likeness, wording.isBare()       ? likenessToBareRow(tally, wording)
                                  : wording.words() == 0 ? likenessToArrow(tally)
                                                         : likenessToSentence(tally, wording));
    if (!wording.isBare() && isTemplate(tokens, wording))
      likeness = std::max(likeness, Likeness::slight);
    if (!form.isPattern) likeness = std::max(likeness, likenessInOtherWords(tokens, tally));
  }
  return likeness;
}

std::int64_t findRemnant(Tokens gap, const Form& form, Side side) {
  const Wording& wording = form.wordings[0];
  const auto opensMove = [&](const Token& token) { return wording.fields()[0].accepts(token); };
  std::int64_t first = 0;
  int words = 0;
  int values = 0;
  while (!gap.empty()) {
    const Tokens line = takeLine(gap);
    const Tally tally = tallyOf(line, form, wording);
    const int held = tally.pegs + tally.numbers + tally.otherWords;
    // A line of a move has its words, and at most one value that is not as it should be.
    const bool fits = tally.ownWords > 0 ? tally.otherWords == 0 || held == 1 : held == 0;
    if (!fits && side == Side::start) break;
    if (!fits) first = words = values = 0;
    if (!fits || (first == 0 && !anyOf(line, opensMove))) continue;
    if (first == 0) first = line.front().line;
    words += tally.ownWords;
    values += held;
  }
  return words >= 2 && values > 0 ? first : 0;
}

} // namespace hanoi::reading
