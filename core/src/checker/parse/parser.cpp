#include "parser.hpp"

#include "checker/text/lexicon.hpp"
#include "checker/text/lines.hpp"
#include "checker/text/phrases.hpp"
#include "checker/text/prompts.hpp"

namespace hanoi::checking {
namespace {

using enum Token::Kind;
using Warning = Report::Warning;

/// No move is longer, so none is cut in two where a long line is scanned in parts.
constexpr std::size_t longestMove = 1024;

/// The tokens before the bracket that closes so many open ones.
Tokens inside(Tokens tokens, int depth) {
  std::size_t size = 0;
  for (; size < tokens.size() && depth > 0; ++size)
    depth += tokens[size].is(open) - tokens[size].is(close);
  return tokens.first(size);
}

/// Nothing, or the comma between two items.
bool isSeparator(Tokens gap) { return gap.empty() || (gap.size() == 1 && gap[0].is(comma)); }

/// Bare rows have no words to know them by, but "]," or "null," ends an item of the same list.
bool endsInItem(Tokens gap) {
  if (gap.size() < 2 || !gap.back().is(comma)) return false;
  return gap.rbegin()[1].is(close) || meaningOf(gap.rbegin()[1]) == Meaning::missing;
}

/// `lead` is what precedes the move on its line. A prompt that recurs is a part of the template.
bool followsUnexplainedPrompt(const Match& move, Tokens lead, const Format& format) {
  const Tokens prompt = promptOf(lead);
  if (!prompt.empty())
    return !asksForInput(prompt) && !contains(format.repeatedPrompts, textOf(prompt));
  const auto& usual = format.wordings[0].marks;
  const Marks own = move.tokens[0].marksBefore & ~(usual ? usual->first : 0);
  return lead.empty() && (own & promptMarks) != 0;
}

} // namespace

void Parser::setFormat(Format format) {
  format_ = std::move(format);
  run_.setNames(format_.names, format_.smallestDisk);
}

std::int64_t Parser::line() const { return line_ + countLines(text_); }

void Parser::readDirectly(std::string_view& text, DirectMatcher& matcher) {
  for (Moves moves; !run_.isOver() && !(moves = matcher.match(text, line_)).empty();) {
    progress_.lastMoveLine = moves.back().line;
    run_.onMoves(moves);
  }
}

void Parser::readUnscanned(DirectMatcher& matcher) {
  std::string_view rest = text_.append(DirectMatcher::longest, 0);
  readDirectly(rest, matcher);
  text_.erase(0, text_.size() - rest.size()).resize(rest.size() - DirectMatcher::longest);
}

void Parser::readKnownLines(std::string_view& text) {
  const bool mayPassIgnored = !format_.ignoredLines.empty() && format_.ignoredLines.back() >= line_;
  if (text_.empty() && !mayPassIgnored) readDirectly(text, knownLines_);
}

bool Parser::readKnownLine(std::string_view line) {
  if (!text_.empty() || line.empty() || format_.ignores(line_)) return false;
  text_ = line;
  readUnscanned(knownLines_);
  const bool wasKnown = text_.empty();
  text_.clear();
  return wasKnown;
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
  if (progress_.depth > 0 && progress_.hasBegun())
    run_.stopEarly({Warning::Code::cutOff, progress_.lastMoveLine});
}

void Parser::scan(End end) {
  const bool isWholeLine =
      end == End::line && !format_.spansLines && progress_.lastMoveLine != line_;
  const int disks = format_.tokenize(text_, {line_, progress_.depth > 0}, pegs_, tokens_);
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
    const auto match = findWholeRecord(gap, tokens.subspan(at), format_, progress_);
    at += match ? match->tokens.size() : 1;
    if (!match) continue;
    const bool isLikeOthers = progress_.hasBegun() && isSeparator(gap);
    const auto move = readMove(*match, gap, end == End::text && at == tokens.size());
    const bool isAlone = gapStart == 0 && gap.empty() && isSeparator(tokens.subspan(at));
    if (move && isLikeOthers && isWholeLine && isAlone)
      knownLines_.learn(text_, true, *match, *move);
    if (move && isLikeOthers && end == End::pause && at < tokens.size()) {
      const auto item =
          std::string_view(text_).substr(offset(gapStart), offset(at) + 1 - offset(gapStart));
      knownItems_.learn(item, false, *match, *move);
    }
    gapStart = at;
  }
  // Keep a short gap for the next scan, or else the start of a line, so that it is judged whole.
  if (end == End::pause && at < tokens.size()) {
    const std::size_t kept =
        tailOn(tokens.subspan(gapStart, at - gapStart), tokens[at].line).size();
    if (offset(at - kept) + 2 * longestMove >= limit) at -= kept;
  }
  if (end == End::pause && offset(gapStart) + longestMove >= limit) at = gapStart;
  readGap(tokens.subspan(gapStart, at - gapStart), 0, end == End::text);
  if (disks > 0 && progress_.lastMoveLine < line_)
    run_.noteSkippedLine(line_, std::string_view(text_).substr(0, text_.find('\n')));

  const std::size_t scanned = run_.isOver() ? text_.size() : offset(at);
  line_ += countLines(std::string_view(text_).substr(0, scanned));
  text_.erase(0, scanned);
}

std::optional<ListedMove> Parser::readMove(const Match& match, Tokens gap, bool endsText) {
  const std::int64_t line = match.tokens[0].line;
  readGap(gap, line, false);
  if (!progress_.hasBegun()) {
    progress_.beganInBrackets = progress_.depth > 0;
    if (endsInItem(gap) && !format_.isGiven()) run_.rejectDamagedMove(gap.back().line);
    if (progress_.depth == 0 && followsUnexplainedPrompt(match, tailOn(gap, line), format_))
      doubts_.addUnexplainedPrompt(line);
  }
  const Token& last = match.tokens.back();
  const auto startsName = [&](std::string_view name) { return name.starts_with(last.text); };
  if (endsText && &last == match.to && !format_.isPeg(last) && anyOf(format_.names, startsName))
    run_.stopEarly({Warning::Code::cutOff, last.line});
  if (run_.isOver()) return std::nullopt;
  progress_.lastMoveLine = last.line;
  return run_.onMatch(match, line, withQuotes(textOf(match.tokens)));
}

void Parser::readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText) {
  const bool hasBegun = progress_.hasBegun();
  const bool mayHoldRemains =
      format_.spansLines && !format_.isGiven() && (!hasBegun || progress_.depth == 0);
  const std::int64_t damagedLine = mayHoldRemains ? findTallDamage(gap, format_, hasBegun) : 0;
  while (!gap.empty() && !run_.isOver()) {
    const Tokens tokens = takeLine(gap);
    if (isSeparator(tokens)) continue;
    const std::int64_t line = tokens[0].line;
    if (hasBegun && !format_.hasDotsThroughout && !(isRemark(tokens) && tokens[0].isText()) &&
        elides(tokens) && !format_.match(tokens))
      return run_.stopEarly({Warning::Code::elided, line});
    if (line == damagedLine) run_.rejectDamagedMove(line);
    readOtherText(tokens, line == nextMoveLine, endsText && gap.empty());
    followBrackets(tokens);
  }
}

void Parser::readOtherText(Tokens tokens, bool isBeforeMove, bool endsText) {
  if (!format_.wordings.empty()) examine(Part(tokens, format_), isBeforeMove, endsText);
  if (!hasText(tokens) || run_.isOver()) return;
  const std::int64_t line = tokens[0].line;
  const bool isWholeLine = line != progress_.lastMoveLine && !isBeforeMove;
  run_.onOtherText(tokens, isWholeLine);
  if (!isWholeLine) return;
  run_.noteSkippedLine(line, lineAround(tokens[0]));
  doubts_.addBreak(tokens, run_.movesRead());
}

/// No text is skipped unexamined: it may be the remains of a move, or name pegs.
void Parser::examine(const Part& part, bool isBeforeMove, bool endsText) {
  const Tokens tokens = part.tokens;
  const std::int64_t line = tokens[0].line;
  const Damage damage = damageOf(part, isBeforeMove);
  const bool isStub =
      damage == Damage::anywhere && tokens.size() <= format_.wordings[0].fields.size() + 1;
  if (endsText && progress_.hasBegun() && (isStub || startsMove(tokens, format_)))
    return run_.stopEarly({Warning::Code::cutOff, line});
  if (damage == Damage::anywhere) run_.rejectDamagedMove(line);
  if (format_.source == Format::Source::pattern) return;
  if (damage == Damage::amongMoves) run_.markSuspectLine(line);

  const auto mention = findMention(part, progress_.hasBegun());
  if (!mention) return;
  if (isRemark(tokens) && mention->move.from == nullptr) return; // "(frees disk 2 to go to C)"
  const bool isWholeLine = line != progress_.lastMoveLine && !isBeforeMove;
  doubts_.add(*mention, part, isWholeLine ? std::optional(lineAround(tokens[0])) : std::nullopt,
              run_.movesRead());
}

Damage Parser::damageOf(const Part& part, bool isBeforeMove) const {
  const Wording& wording = format_.wordings[0];
  const bool isAfterMove = part.tokens[0].line == progress_.lastMoveLine;
  if (isRemark(part.tokens) ||
      (isBeforeMove && (wording.takesLead || !isAfterMove) && progress_.depth == 0))
    return Damage::none;
  // Inside a list's brackets there is nothing but moves.
  if (progress_.hasBegun() && progress_.depth > 0)
    return hasText(inside(part.tokens, progress_.depth)) ? Damage::anywhere : Damage::none;
  const bool isCount =
      !isAfterMove && part.tokens.size() == 1 && part.tokens[0].key == Key(run_.movesRead());
  const Damage damage = findDamage(part, progress_.hasBegun());
  // Of a move that takes several lines, one line shows too little.
  const bool isUncertain = isCount || (format_.spansLines && wording.words() > 0);
  return isUncertain ? std::min(damage, Damage::amongMoves) : damage;
}

bool Parser::isRemark(Tokens tokens) const {
  return tokens[0].line == progress_.lastMoveLine && format_.wordings[0].takesRemark;
}

/// The list's own brackets are those that open right before its first move.
void Parser::followBrackets(Tokens tokens) {
  int& depth = progress_.depth;
  for (const Token& token : tokens) {
    if (progress_.hasBegun() && depth == 0) return;
    const bool opensCode = token.text == "{" && &token != tokens.data() && (&token)[-1].text == ")";
    if (!progress_.hasBegun() && token.isText()) depth = 0;
    depth = std::max(0, depth + (token.is(open) && !opensCode) - token.is(close));
  }
}

std::vector<Rival> Parser::rivals(const Report& plain) const {
  if (format_.source == Format::Source::pattern || !plain.first) return {};
  auto rivals = doubts_.rivals(format_, plain, run_.movesRead(), progress_.lastMoveLine);
  rivals.insert(rivals.end(), format_.rivals.begin(), format_.rivals.end());
  return rivals;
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
