#include "parser.hpp"

#include "checker/algorithms.hpp"
#include "checker/text/lexicon.hpp"
#include "checker/text/lines.hpp"

namespace hanoi::checking {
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

/// Nothing, or the comma between two items.
bool isSeparator(Tokens gap) { return gap.empty() || (gap.size() == 1 && gap[0].is(comma)); }

bool speaksOfPuzzle(const Token& token) {
  return meaningOf(token) == Meaning::task || meaningOf(token) == Meaning::done;
}

/// Whether the first two tokens are parts of one number, as in "v1.2" or "12:30".
bool startsWithVersionOrTime(Tokens tokens) {
  const std::string_view text = textOf(tokens.first(2));
  return text.size() == tokens[0].text.size() + 1 + tokens[1].text.size() && tokens[0].is(number) &&
         tokens[1].is(number) && text.find_first_of(".:") != text.npos;
}

} // namespace

void Parser::setFormat(ListFormat format) {
  format_ = std::move(format);
  run_.setNames(format_.names, format_.smallestDisk);
}

std::int64_t Parser::line() const { return line_ + countLines(text_); }

void Parser::readDirectly(std::string_view& text, DirectMatcher& matcher) {
  for (Moves moves; !run_.isOver() && !(moves = matcher.match(text, line_)).empty();) {
    lastMoveLine_ = moves.back().line;
    run_.onMoves(moves);
  }
}

void Parser::readUnscanned(DirectMatcher& matcher) {
  std::string_view rest = text_.append(DirectMatcher::longest, 0);
  readDirectly(rest, matcher);
  text_.erase(0, text_.size() - rest.size()).resize(rest.size() - DirectMatcher::longest);
}

void Parser::readPart(std::string_view text) {
  if (!format_.ignoredLines.empty() && format_.ignores(line())) {
    scan(End::line);
    run_.noteSkippedLine(line_, text);
    line_ += text.ends_with('\n');
    return;
  }
  if (text.ends_with('\n') && readKnownLine(text)) return;
  text_ += text;
  if (text.ends_with('\n') && !format_.spansLines) return scan(End::line);
  if (text_.size() <= Lines::longestPart + 2 * longestMove) return;
  readUnscanned(knownItems_);
  if (text_.size() > Lines::longestPart) scan(End::pause);
}

void Parser::readKnownLines(std::string_view& text) {
  if (text_.empty()) readDirectly(text, knownLines_);
}

bool Parser::readKnownLine(std::string_view line) {
  if (!text_.empty() || line.empty()) return false;
  text_ = line;
  readUnscanned(knownLines_);
  const bool wasKnown = text_.empty();
  text_.clear();
  return wasKnown;
}

void Parser::read(std::string_view text) {
  while (!text.empty()) {
    const std::string_view most = text.substr(0, Lines::longestPart);
    const std::size_t size = std::min(most.find('\n'), most.size() - 1) + 1;
    readPart(text.substr(0, size));
    text.remove_prefix(size);
  }
}

void Parser::finish() {
  scan(text_.ends_with('\n') ? End::line : End::text);
  if (depth_ > 0 && run_.movesRead() > 0) run_.stopEarly({Warning::Code::cutOff, lastMoveLine_});
}

void Parser::scan(End end) {
  const bool isWholeLine = end == End::line && !format_.spansLines && lastMoveLine_ != line_;
  const int disks = format_.tokenize(text_, {line_, depth_ > 0}, pegs_, tokens_);
  if (disks > 0) run_.onDiskCount(disks, line_);

  const Tokens tokens = tokens_;
  const auto offset = [&](std::size_t at) {
    return at < tokens.size() ? std::size_t(tokens[at].text.data() - text_.data()) : text_.size();
  };
  const std::size_t limit = end == End::pause ? text_.size() - longestMove : text_.size();
  std::size_t gapStart = 0;
  std::size_t at = 0;
  while (offset(at) < limit && !run_.isOver()) {
    const Tokens gap = tokens.subspan(gapStart, at - gapStart);
    const auto match = moveAt(gap, tokens.subspan(at));
    if (!match) {
      ++at;
      continue;
    }
    readGap(gap, tokens[at].line, false);
    const Tokens matched = tokens.subspan(at, match->length);
    at += match->length;
    const auto move = readMove(*match, matched, end == End::text && at == tokens.size());
    const bool isAlone = gapStart == 0 && gap.empty() && isSeparator(tokens.subspan(at));
    if (move && isWholeLine && isAlone) knownLines_.learn(text_, true, matched, *match, *move);
    if (move && end == End::pause && isSeparator(gap) && at < tokens.size()) {
      const auto item =
          std::string_view(text_).substr(offset(gapStart), offset(at) + 1 - offset(gapStart));
      knownItems_.learn(item, false, matched, *match, *move);
    }
    gapStart = at;
  }
  // Keep a short gap for the next scan, so that it is classified whole.
  if (end == End::pause && offset(gapStart) + longestMove >= limit) at = gapStart;
  readGap(tokens.subspan(gapStart, at - gapStart), 0, end == End::text);
  if (disks > 0 && lastMoveLine_ < line_)
    run_.noteSkippedLine(line_, std::string_view(text_).substr(0, text_.find('\n')));

  const std::size_t scanned = run_.isOver() ? text_.size() : offset(at);
  line_ += countLines(std::string_view(text_).substr(0, scanned));
  text_.erase(0, scanned);
}

/// The move at the front of `rest`, unless the words before it on its line make it a part of prose.
std::optional<Match> Parser::moveAt(Tokens gap, Tokens rest) {
  const auto match = format_.match(rest);
  if (!match) return match;
  Tokens before = tailOn(gap, rest.front().line);
  const bool isBare = format_.patterns[0].isBare();
  const Token& last = rest[match->length - 1];
  const Tokens after = rest.subspan(match->length);
  const bool endsLine = after.empty() || after[0].line != last.line;
  // "3 7 moves" is no row, and "1 3 2" is not the row "1 3".
  if (isBare && !endsLine && last.isText() && after[0].isText() && !format_.match(after))
    return std::nullopt;
  // A bracket opens a list, unless it closes again at once: "Solved (A → C)".
  if (hasText(before) && before.back().is(open) && !endsLine && after[0].is(close))
    before = before.first(before.size() - 1);
  if (!hasText(before) || before.back().is(open)) return match;
  const bool isFirst = run_.movesRead() == 0;
  const bool followsPrompt = before.back().isPrompt || before.back().key == format_.promptEnd;
  if (followsPrompt && isFirst) return match;

  const bool followsLabel = before.back().isLabel && !format_.isPeg(before.back());
  const bool startsRow = before.back().is(comma) || (followsLabel && isFirst);
  // Any words may be a prompt, if the first row ends their line.
  const bool isFirstRow = isFirst && endsLine && !last.isLabel;
  // The "to C" of "from A to C" is no row.
  const bool isOfSentence = !format_.isPeg(rest[0]) && meaningOf(rest[0]) == Meaning::to;
  if (isBare && (isOfSentence || startsWithVersionOrTime(rest))) return std::nullopt;
  if (countOf(before, &Token::kind, word) == 0) return isBare && !startsRow ? std::nullopt : match;

  // "Move 3 disks from A to C" is no move, but a sentence that starts after such words is one.
  const Field& first = format_.patterns[0].fields()[0];
  const bool startsSentence =
      first.isWord() && first.text == rest[0].text && first.text[0] <= 'Z' && first.text.size() > 1;
  const bool isEcho = before.size() > 1 && before.rbegin()[1].isPrompt && before.back().is(number);
  const Tokens words = isFirstRow ? before.subspan(countIf(before, &Token::isPrompt)) : before;
  const bool isRow = startsRow || (isFirstRow && !before.back().is(number));
  const bool isSentence = followsLabel || startsSentence || isEcho || !describesTower(words);
  const bool isLikely = followsPrompt || (isBare ? isRow : isSentence);
  if (firstEmbeddedLine_ == 0) firstEmbeddedLine_ = rest.front().line;
  embeddedMoves_ += isLikely;
  if (embedded_ != Embedded::judge) return embedded_ == Embedded::take ? match : std::nullopt;
  if (!isLikely && (!isBare || isFirstRow) && match->from != nullptr)
    run_.onPegsInProse(*match->from, *match->to);
  const bool maySumUp = anyOf(words, speaksOfPuzzle) || (!isFirst && describesTower(words));
  if (isLikely && maySumUp && !followsPrompt && match->from != nullptr && match->disk == nullptr)
    run_.onPossibleSummary(*match->from, *match->to);
  return isLikely ? match : std::nullopt;
}

std::optional<ListedMove> Parser::readMove(const Match& match, Tokens tokens, bool endsText) {
  const Token& last = tokens.back();
  const auto startsName = [&](std::string_view name) { return name.starts_with(last.text); };
  if (endsText && &last == match.to && !format_.isPeg(last) && anyOf(format_.names, startsName))
    run_.stopEarly({Warning::Code::cutOff, last.line});
  if (run_.isOver()) return std::nullopt;
  lastMoveLine_ = last.line;
  return run_.onMatch(match, tokens.front().line, withQuotes(textOf(tokens)));
}

void Parser::readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText) {
  const std::int64_t fragment = fragmentBesideList(gap, nextMoveLine > 0);
  while (!gap.empty() && !run_.isOver()) {
    const Tokens other = takeLine(gap);
    if (isSeparator(other)) continue;
    const std::int64_t line = other.front().line;
    if (run_.movesRead() > 0 && !format_.hasDotsThroughout && elides(other))
      return run_.stopEarly({Warning::Code::elided, line});
    if (line == fragment) run_.rejectMalformedMove(line);
    readOtherText(other, line == nextMoveLine, endsText && gap.empty());
    followBrackets(other);
  }
}

/// The line of a move's fragment right before or after a list whose moves span lines, or 0.
std::int64_t Parser::fragmentBesideList(Tokens gap, bool isBeforeMove) const {
  if (!format_.spansLines || embedded_ == Embedded::skip) return 0;
  if (run_.movesRead() > 0) return depth_ == 0 ? findMoveFragment(gap, format_, Side::start) : 0;
  if (!isBeforeMove) return 0;
  if (const std::int64_t line = findMoveFragment(gap, format_, Side::end); line != 0) return line;
  // Bare rows have no words to know them by, but "]," ends an earlier item of the same list.
  const bool endsItem = gap.size() >= 2 && gap.back().is(comma) && gap.rbegin()[1].is(close);
  return endsItem ? gap.back().line : 0;
}

/// Skips a part of a line, unless it may be a malformed move: skipping that could pass a wrong
/// list.
void Parser::readOtherText(Tokens other, bool isBeforeMove, bool endsText) {
  const std::int64_t line = other.front().line;
  const auto isCutOff = [&](const MovePattern& pattern) { return pattern.startsWith(other); };
  const Resemblance resemblance = resemblanceOf(other, isBeforeMove);
  if (endsText && run_.movesRead() > 0 &&
      (resemblance == Resemblance::strong || anyOf(format_.patterns, isCutOff))) {
    return run_.stopEarly({Warning::Code::cutOff, line});
  }
  if (resemblance == Resemblance::strong) run_.rejectMalformedMove(line);
  if (resemblance == Resemblance::slight) run_.markSuspectLine(line);
  if (!hasText(other) || run_.isOver()) return;
  const bool isWholeLine = line != lastMoveLine_ && !isBeforeMove;
  run_.onOtherText(other, isWholeLine);
  if (isWholeLine) run_.noteSkippedLine(line, lineAround(other.front()));
}

Resemblance Parser::resemblanceOf(Tokens other, bool isBeforeMove) const {
  const bool isPrompt = isBeforeMove && other.back().isPrompt;
  if (format_.patterns.empty() || embedded_ == Embedded::skip || isPrompt) return Resemblance::none;
  const MovePattern& pattern = format_.patterns[0];
  const std::int64_t moves = run_.movesRead();
  const bool isAfterMove = other.front().line == lastMoveLine_;
  const bool hasArrow = anyOf(other, &Token::isArrow);

  // Inside a list's brackets, and between two moves on a line, there is nothing but moves.
  if (moves > 0 && depth_ > 0)
    return hasText(inside(other, depth_)) ? Resemblance::strong : Resemblance::none;
  const auto isPeg = [&](const Token& token) { return format_.isPeg(token); };
  if (isAfterMove && isBeforeMove && anyOf(other, isPeg)) return Resemblance::strong;

  // A lone number before or after the list is a count.
  const auto text = findIf(other, &Token::isText);
  if (countIf(other, &Token::isText) == 1 && text->is(number) && !hasArrow) {
    if (moves == 0 || pattern.words() > 0) return Resemblance::none;
    if (!isAfterMove && text->key == Key(moves)) return Resemblance::slight;
  }

  // What follows "A → C" on its line is a remark on that move, unless it starts another item.
  const bool isAfterArrow = isAfterMove && pattern.words() == 0 && !pattern.isBare();
  if (isAfterArrow && !hasArrow && !other.front().is(comma)) return Resemblance::none;

  // Where a move takes several lines, any line may be what is left of one.
  const Resemblance least =
      format_.spansLines && hasText(other) ? Resemblance::slight : Resemblance::none;
  return std::max(least, resemblanceToMove(other, format_));
}

/// The list's own brackets are those that open right before its first move.
void Parser::followBrackets(Tokens other) {
  const bool isBeforeList = run_.movesRead() == 0;
  for (const Token& token : other) {
    if (!isBeforeList && depth_ == 0) return;
    const bool opensCode = token.text == "{" && &token != other.data() && (&token)[-1].text == ")";
    if (isBeforeList && token.isText()) depth_ = 0;
    depth_ = std::max(0, depth_ + (token.is(open) && !opensCode) - token.is(close));
  }
}

/// Widens a part of the text to include the quotes, emphasis and full stop around it.
std::string_view Parser::withQuotes(std::string_view part) const {
  const std::string_view text = text_;
  const auto at = static_cast<std::size_t>(part.data() - text.data());
  const std::size_t start = text.substr(0, at).find_last_not_of("\"'*") + 1;
  return text.substr(start, text.find_first_not_of("\"'*.", at + part.size()) - start);
}

std::string_view Parser::lineAround(const Token& token) const {
  const std::string_view text = text_;
  const std::string_view rest = text.substr(text.rfind('\n', token.text.data() - text.data()) + 1);
  return rest.substr(0, rest.find('\n'));
}

} // namespace hanoi::checking
