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

} // namespace

void Parser::setFormat(ListFormat format) {
  format_ = std::move(format);
  run_.setFormat(format_);
}

std::int64_t Parser::line() const { return line_ + std::count(text_.begin(), text_.end(), '\n'); }

std::optional<ListedMove> Parser::read(std::string_view text) {
  const bool isWholeLine = text_.empty() && lastMoveLine_ != line_;
  const std::int64_t movesBefore = run_.movesRead();
  text_ += text;
  plainMove_.reset();
  if (text.ends_with('\n') && !format_.spansLines) scan(End::line);
  else if (text_.size() > Lines::longestPart + 2 * longestMove) scan(End::pause);
  const bool isOneMove = movesBefore > 0 && run_.movesRead() == movesBefore + 1;
  return isWholeLine && isOneMove && text_.empty() ? plainMove_ : std::nullopt;
}

void Parser::repeat(std::span<const ListedMove> moves) {
  lastMoveLine_ = moves.back().line;
  line_ = lastMoveLine_ + 1;
  run_.onMoves(moves);
}

void Parser::readAll(std::string_view text) {
  while (!text.empty()) {
    const std::string_view most = text.substr(0, Lines::longestPart);
    const std::size_t size = std::min(most.find('\n'), most.size() - 1) + 1;
    read(text.substr(0, size));
    text.remove_prefix(size);
  }
}

void Parser::finish() {
  scan(text_.ends_with('\n') ? End::line : End::text);
  if (depth_ > 0 && run_.movesRead() > 0) run_.stopEarly({Warning::Code::cutOff, lastMoveLine_});
}

void Parser::scan(End end) {
  lex(text_, format_.lexOptions, {line_, depth_ > 0}, tokens_);
  const int disks = erasePegContents(tokens_, pegs_);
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
    gapStart = at + match->length;
    readMove(*match, tokens.subspan(at, match->length),
             end == End::text && gapStart == tokens.size());
    if (at > 0) plainMove_.reset();
    at = gapStart;
  }
  // Keep a short gap for the next scan, so that it is classified whole.
  if (end == End::pause && offset(gapStart) + longestMove >= limit) at = gapStart;
  readGap(tokens.subspan(gapStart, at - gapStart), 0, end == End::text);
  if (disks > 0 && lastMoveLine_ < line_)
    run_.noteSkippedLine(line_, std::string_view(text_).substr(0, text_.find('\n')));

  const std::size_t scanned = run_.isOver() ? text_.size() : offset(at);
  line_ += std::count(text_.begin(), text_.begin() + std::ptrdiff_t(scanned), '\n');
  text_.erase(0, scanned);
}

/// The move at the front of `rest`, unless the words before it on its line make it a part of prose.
std::optional<Match> Parser::moveAt(Tokens gap, Tokens rest) {
  const auto match = format_.match(rest);
  if (!match) return match;
  const Tokens before = tailOn(gap, rest.front().line);
  const bool isBare = format_.patterns[0].isBare();
  // "3 7 moves" is no row, and "1 3 2" is not the row "1 3".
  const Token& last = rest[match->length - 1];
  const Tokens after = rest.subspan(match->length);
  const bool runsOn =
      last.isText() && !after.empty() && after[0].isText() && after[0].line == last.line;
  if (isBare && runsOn && !format_.match(after)) return std::nullopt;
  if (!hasText(before) || before.back().is(open)) return match;

  const bool followsPrompt = before.back().isLabel && !format_.isPeg(before.back());
  if (!followsPrompt && describesTower(before)) return std::nullopt;
  const bool startsRow = before.back().is(comma) || (followsPrompt && run_.movesRead() == 0);
  if (isBare && !startsRow) return std::nullopt;
  if (countOf(before, &Token::kind, word) == 0) return match;
  if (firstEmbeddedLine_ == 0) firstEmbeddedLine_ = rest.front().line;
  return isStrict_ ? std::nullopt : match;
}

void Parser::readMove(const Match& match, Tokens tokens, bool endsText) {
  if (run_.isOver()) return;
  const Token& last = tokens.back();
  const auto startsName = [&](std::string_view name) { return name.starts_with(last.text); };
  if (endsText && &last == match.to && !format_.isPeg(last) && anyOf(format_.names, startsName)) {
    return run_.stopEarly({Warning::Code::cutOff, last.line});
  }
  plainMove_ = run_.onMatch(match, tokens.front().line, withQuotes(textOf(tokens)));
  if (match.from == nullptr) plainMove_.reset();
  lastMoveLine_ = last.line;
}

void Parser::readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText) {
  const std::int64_t fragment = fragmentBesideList(gap, nextMoveLine > 0);
  while (!gap.empty() && !run_.isOver()) {
    const Tokens other = takeLine(gap);
    if (other.size() == 1 && other[0].is(comma)) continue;
    plainMove_.reset();
    const std::int64_t line = other.front().line;
    if (run_.movesRead() > 0 && elides(other)) return run_.stopEarly({Warning::Code::elided, line});
    if (line == fragment) run_.rejectMalformedMove(line);
    readOtherText(other, line == nextMoveLine, endsText && gap.empty());
    followBrackets(other);
  }
}

/// The line of a move's fragment right before or after a list whose moves span lines, or 0.
std::int64_t Parser::fragmentBesideList(Tokens gap, bool isBeforeMove) const {
  if (!format_.spansLines || isStrict_) return 0;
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
  if (format_.patterns.empty() || isStrict_) return Resemblance::none;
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
    if (isBeforeList && token.isText()) depth_ = 0;
    depth_ = std::max(0, depth_ + token.is(open) - token.is(close));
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
