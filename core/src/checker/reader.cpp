#include "reader.hpp"

#include "each.hpp"
#include "lexicon.hpp"
#include "lines.hpp"

namespace hanoi::reading {
namespace {

using enum Token::Kind;
using Warning = Report::Warning;

/// No move is longer, so none is cut in two where a long line is scanned in parts.
constexpr std::size_t longestMove = 1024;

bool hasText(Tokens tokens) { return anyOf(tokens, &Token::isText); }

/// The tokens before the bracket that closes so many open ones.
Tokens inside(Tokens tokens, int depth) {
  std::size_t size = 0;
  for (; size < tokens.size() && depth > 0; ++size)
    depth += tokens[size].is(open) - tokens[size].is(close);
  return tokens.first(size);
}

/// The tokens at the end of `gap` that are on `line`.
Tokens tailOn(Tokens gap, std::int64_t line) {
  constexpr std::size_t most = 64;
  std::size_t size = 0;
  while (size < std::min(gap.size(), most) && gap[gap.size() - 1 - size].line == line) ++size;
  return gap.last(size);
}

} // namespace

void Reader::adopt(Form form) {
  form_ = std::move(form);
  trial_.adopt(form_);
}

std::int64_t Reader::line() const { return line_ + std::count(text_.begin(), text_.end(), '\n'); }

std::optional<ListedMove> Reader::read(std::string_view text) {
  const bool isWholeLine = text_.empty() && lastMoveLine_ != line_;
  const std::int64_t movesBefore = trial_.movesHeard();
  text_ += text;
  plainMove_.reset();
  if (text.ends_with('\n') && !form_.spansLines) scan(End::line);
  else if (text_.size() > Lines::longestPiece + 2 * longestMove) scan(End::pause);
  const bool isOneMove = movesBefore > 0 && trial_.movesHeard() == movesBefore + 1;
  return isWholeLine && isOneMove && text_.empty() ? plainMove_ : std::nullopt;
}

void Reader::repeat(std::span<const ListedMove> moves) {
  lastMoveLine_ = moves.back().line;
  line_ = lastMoveLine_ + 1;
  trial_.hear(moves);
}

void Reader::readAll(std::string_view text) {
  while (!text.empty()) {
    const std::string_view most = text.substr(0, Lines::longestPiece);
    const std::size_t size = std::min(most.find('\n'), most.size() - 1) + 1;
    read(text.substr(0, size));
    text.remove_prefix(size);
  }
}

void Reader::finish() {
  scan(text_.ends_with('\n') ? End::line : End::text);
  if (depth_ > 0 && trial_.movesHeard() > 0)
    trial_.cutShort({Warning::Code::cutOff, lastMoveLine_});
}

void Reader::scan(End end) {
  lex(text_, form_.spelling, {line_, depth_ > 0}, tokens_);
  const int disks = eraseContents(tokens_, pegs_);
  if (disks > 0) trial_.hearOfDisks(disks, line_);

  const Tokens tokens = tokens_;
  const auto offset = [&](std::size_t at) {
    return at < tokens.size() ? std::size_t(tokens[at].text.data() - text_.data()) : text_.size();
  };
  const std::size_t limit = end == End::pause ? text_.size() - longestMove : text_.size();
  std::size_t gapStart = 0;
  std::size_t at = 0;
  while (offset(at) < limit && !trial_.isOver()) {
    const Tokens gap = tokens.subspan(gapStart, at - gapStart);
    const auto match = moveAt(gap, tokens.subspan(at));
    if (!match) {
      ++at;
      continue;
    }
    readGap(gap, tokens[at].line, false);
    gapStart = at + match->length;
    readMove(*match, tokens.subspan(at, match->length),
             end == End::text && gapStart == tokens.size());
    if (at > 0) plainMove_.reset();
    at = gapStart;
  }
  // A short gap waits to be seen whole.
  if (end == End::pause && offset(gapStart) + longestMove >= limit) at = gapStart;
  readGap(tokens.subspan(gapStart, at - gapStart), 0, end == End::text);
  if (disks > 0 && lastMoveLine_ < line_)
    trial_.skip(line_, std::string_view(text_).substr(0, text_.find('\n')));

  const std::size_t scanned = trial_.isOver() ? text_.size() : offset(at);
  line_ += std::count(text_.begin(), text_.begin() + std::ptrdiff_t(scanned), '\n');
  text_.erase(0, scanned);
}

/// The move at the front of `rest`, unless the words before it on its line make it a part of prose.
std::optional<Match> Reader::moveAt(Tokens gap, Tokens rest) {
  const auto match = form_.match(rest);
  if (!match) return match;
  const Tokens lead = tailOn(gap, rest.front().line);
  const bool isBare = form_.wordings[0].isBare();
  // "3 7 moves" is no row, and "1 3 2" is not the row "1 3".
  const Token& last = rest[match->length - 1];
  const Tokens after = rest.subspan(match->length);
  const bool runsOn =
      last.isText() && !after.empty() && after[0].isText() && after[0].line == last.line;
  if (isBare && runsOn && !form_.match(after)) return std::nullopt;
  if (!hasText(lead) || lead.back().is(open)) return match;

  const bool followsPrompt = lead.back().introduces && !form_.isPeg(lead.back());
  if (!followsPrompt && speaksOfTower(lead)) return std::nullopt;
  const bool startsRow = lead.back().is(comma) || (followsPrompt && trial_.movesHeard() == 0);
  if (isBare && !startsRow) return std::nullopt;
  if (countOf(lead, &Token::kind, word) == 0) return match;
  if (firstLooseLine_ == 0) firstLooseLine_ = rest.front().line;
  return isWary_ ? std::nullopt : match;
}

void Reader::readMove(const Match& match, Tokens tokens, bool endsText) {
  if (trial_.isOver()) return;
  const Token& last = tokens.back();
  const auto startsName = [&](std::string_view name) { return name.starts_with(last.text); };
  if (endsText && &last == match.to && !form_.isPeg(last) && anyOf(form_.names, startsName)) {
    return trial_.cutShort({Warning::Code::cutOff, last.line});
  }
  plainMove_ = trial_.hear(match, tokens.front().line, withQuotes(textOf(tokens)));
  if (match.from == nullptr) plainMove_.reset();
  lastMoveLine_ = last.line;
}

void Reader::readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText) {
  const std::int64_t remnant = remnantBesideList(gap, nextMoveLine > 0);
  while (!gap.empty() && !trial_.isOver()) {
    const Tokens aside = takeLine(gap);
    if (aside.size() == 1 && aside[0].is(comma)) continue;
    plainMove_.reset();
    const std::int64_t line = aside.front().line;
    if (trial_.movesHeard() > 0 && elides(aside))
      return trial_.cutShort({Warning::Code::elided, line});
    if (line == remnant) trial_.blame(line);
    weigh(aside, line == nextMoveLine, endsText && gap.empty());
    followBrackets(aside);
  }
}

/// Prose may come before the list and after it, but not a piece of a move.
std::int64_t Reader::remnantBesideList(Tokens gap, bool isBeforeMove) const {
  if (!form_.spansLines || isWary_) return 0;
  if (trial_.movesHeard() > 0) return depth_ == 0 ? findRemnant(gap, form_, Side::start) : 0;
  if (!isBeforeMove) return 0;
  if (const std::int64_t line = findRemnant(gap, form_, Side::end); line != 0) return line;
  // Bare rows have no words to know them by, but "]," ends an earlier item of the same list.
  const bool endsItem = gap.size() >= 2 && gap.back().is(comma) && gap.rbegin()[1].is(close);
  return endsItem ? gap.back().line : 0;
}

/// Skips a part of a line, unless that might repair the list.
void Reader::weigh(Tokens aside, bool isBeforeMove, bool endsText) {
  const std::int64_t line = aside.front().line;
  const auto isCutOff = [&](const Wording& wording) { return wording.startsWith(aside); };
  const Likeness likeness = likenessOf(aside, isBeforeMove);
  if (endsText && trial_.movesHeard() > 0 &&
      (likeness == Likeness::strong || anyOf(form_.wordings, isCutOff))) {
    return trial_.cutShort({Warning::Code::cutOff, line});
  }
  if (likeness == Likeness::strong) trial_.blame(line);
  if (likeness == Likeness::slight) trial_.doubt(line);
  if (!hasText(aside) || trial_.isOver()) return;
  const bool isWholeLine = line != lastMoveLine_ && !isBeforeMove;
  trial_.hearAside(aside, isWholeLine);
  if (isWholeLine) trial_.skip(line, lineAround(aside.front()));
}

Likeness Reader::likenessOf(Tokens aside, bool isBeforeMove) const {
  if (form_.wordings.empty() || isWary_) return Likeness::none;
  const Wording& wording = form_.wordings[0];
  const std::int64_t moves = trial_.movesHeard();
  const bool isAfterMove = aside.front().line == lastMoveLine_;
  const bool hasArrow = anyOf(aside, &Token::isArrow);

  // Inside a list's brackets, and between two moves on a line, there is nothing but moves.
  if (moves > 0 && depth_ > 0)
    return hasText(inside(aside, depth_)) ? Likeness::strong : Likeness::none;
  const auto isPeg = [&](const Token& token) { return form_.isPeg(token); };
  if (isAfterMove && isBeforeMove && anyOf(aside, isPeg)) return Likeness::strong;

  // A count comes before the list, or after it.
  const auto text = findIf(aside, &Token::isText);
  if (countIf(aside, &Token::isText) == 1 && text->is(number) && !hasArrow) {
    if (moves == 0 || wording.words() > 0) return Likeness::none;
    if (!isAfterMove && text->key == Key(moves)) return Likeness::slight;
  }

  // What follows "A → C" on its line, unless it starts another item, tells of that move.
  const bool isAfterArrow = isAfterMove && wording.words() == 0 && !wording.isBare();
  if (isAfterArrow && !hasArrow && !aside.front().is(comma)) return Likeness::none;

  // Where a move takes several lines, any line may be what is left of one.
  const Likeness least = form_.spansLines && hasText(aside) ? Likeness::slight : Likeness::none;
  return std::max(least, likenessToMove(aside, form_));
}

/// The list's own brackets are those that open right before its first move.
void Reader::followBrackets(Tokens aside) {
  const bool isBeforeList = trial_.movesHeard() == 0;
  for (const Token& token : aside) {
    if (!isBeforeList && depth_ == 0) return;
    if (isBeforeList && token.isText()) depth_ = 0;
    depth_ = std::max(0, depth_ + token.is(open) - token.is(close));
  }
}

/// Widens a part of the text over the quotes, emphasis and full stop that cling to it.
std::string_view Reader::withQuotes(std::string_view part) const {
  const std::string_view text = text_;
  const auto at = static_cast<std::size_t>(part.data() - text.data());
  const std::size_t start = text.substr(0, at).find_last_not_of("\"'*") + 1;
  return text.substr(start, text.find_first_not_of("\"'*.", at + part.size()) - start);
}

std::string_view Reader::lineAround(const Token& token) const {
  const std::string_view text = text_;
  const std::string_view rest = text.substr(text.rfind('\n', token.text.data() - text.data()) + 1);
  return rest.substr(0, rest.find('\n'));
}

} // namespace hanoi::reading
