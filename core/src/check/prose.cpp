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
      tally.numbers += token.is(number);
      tally.otherWords += token.is(word);
    }
  }
  return tally;
}

/// Without words to go by, whatever holds little but pegs and numbers may have been a move.
Likeness likenessToRow(const Tally& tally, const Wording& wording) {
  const int values = tally.pegs + tally.numbers;
  if (tally.hasArrow && tally.pegs > 0 && tally.otherWords <= 1 && !wording.isBare())
    return Likeness::strong;
  if (tally.hasPegLabel && !tally.hasArrow) return Likeness::none;
  if (tally.otherWords > 0)
    return tally.otherWords == 1 && tally.pegs > 0 && values >= std::ssize(wording.fields()) - 1 &&
                   wording.isBare()
               ? Likeness::slight
               : Likeness::none;
  if (wording.isBare()) return tally.pegs > 0 || values > 1 ? Likeness::strong : Likeness::none;
  return tally.hasArrow || (tally.pegs > 0 && tally.pegs <= 2 && tally.numbers == 0)
             ? Likeness::strong
             : Likeness::none;
}

Likeness likenessToSentence(const Tally& tally, const Wording& wording) {
  const bool hasValue = tally.pegs + tally.numbers > 0;
  const bool hasArrowOfMove = tally.hasArrow && tally.pegs > 0 && !tally.hasPegLabel;
  const int shared = tally.ownWords + hasArrowOfMove;
  if (shared == 0 || 2 * shared < wording.words() || (!hasValue && shared < 2))
    return Likeness::none;
  if (tally.otherWords > (shared == 1 ? 0 : 2)) return Likeness::none;
  return hasValue ? Likeness::strong : Likeness::slight;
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
  int towers = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Sense sense = senseOf(tokens[at]);
    const bool followsNumber = at > 0 && tokens[at - 1].is(number);
    if (sense == Sense::disks &&
        !(followsNumber && tokens[at - 1].key == 1 && !(at > 1 && tokens[at - 2].isLetter())))
      return true;
    if (sense == Sense::from || tokens[at].isArrow()) break;
    // A peg is also called a tower: "tower A", "the left tower".
    towers += sense == Sense::tower && !isPegAt(at + 1) && !isPegAt(at - 1);
  }
  const auto isPlural = [](const Token& token) { return senseOf(token) == Sense::disks; };
  const auto isSingle = [](const Token& token) {
    return senseOf(token) == Sense::disk || token.key == 1;
  };
  return !anyOf(tokens, isSingle) && (towers > 0 || anyOf(tokens, isPlural));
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
    likeness = std::max(likeness, wording.words() == 0 ? likenessToRow(tally, wording)
                                                       : likenessToSentence(tally, wording));
    if (!form.isPattern) likeness = std::max(likeness, likenessInOtherWords(tokens, tally));
  }
  return likeness;
}

} // namespace hanoi::reading
