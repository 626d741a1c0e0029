#include "list_format.hpp"

#include "candidates.hpp"
#include "checker/algorithms.hpp"
#include "checker/parse/other_text.hpp"
#include "checker/text/members.hpp"
#include "checker/text/prompts.hpp"

#include <array>
#include <bit>

namespace hanoi::checking {
namespace {

using Refusal = Report::Refusal;

constexpr std::size_t mostPatterns = 12;

std::int64_t firstLine(const Candidate& candidate) { return candidate.rows.front().front().line; }
std::int64_t lastLine(const Candidate& candidate) { return candidate.rows.back().back().line; }

bool mentionsMove(const Candidate& candidate) {
  return anyOf(candidate.rows[0], [](const Token& token) {
    return token.isArrow() || meaningOf(token) == Meaning::move ||
           meaningOf(token) == Meaning::disk;
  });
}

/// Whether the rows may trace the calls of a recursion: "solve(3, A, C)", "3 A C B".
bool mayTraceCalls(const Candidate& candidate) {
  const auto opensCall = [](const Token& name, const Token& next) {
    return name.is(Token::Kind::word) && meaningOf(name) != Meaning::disk && next.text == "(" &&
           name.touches(next);
  };
  const Tokens row = candidate.rows[0];
  return candidate.namesSpare || std::adjacent_find(row.begin(), row.end(), opensCall) != row.end();
}

/// Rows that state a direction score highest. Traces of calls score less, and bare rows least, as
/// they may be the contents of pegs.
std::ptrdiff_t score(const Candidate& candidate) {
  const int each = candidate.pattern.isBare()                      ? 1
                   : candidate.isDirected && !candidate.namesSpare ? 8
                                                                   : 3;
  return (std::ssize(candidate.rows) - 1) * each * 10 + each;
}

/// One or two rows make a list only if they look like nothing else.
bool couldBeList(const Candidate& candidate) {
  if (candidate.rows.size() >= 3 || candidate.pattern.words() == 0) return true;
  if (candidate.isDirected && candidate.rows[0].size() == 3) return true; // "A to C"
  const bool isRecord = candidate.rows[0][0].is(Token::Kind::open);
  const int signs = candidate.isDirected + candidate.pattern.has(Field::Role::disk) +
                    (isRecord || mentionsMove(candidate));
  return signs >= 2;
}

bool isReadAlready(const Candidate& candidate, const ListFormat& format) {
  for (Tokens rest = candidate.rows[0]; !rest.empty(); rest = rest.subspan(1)) {
    const auto match = format.match(rest);
    if (match && (match->disk != nullptr || !candidate.labelsDisk)) return true;
  }
  return false;
}

/// Whether the rows tell the same moves again, as "Moved …" after each "Moving …".
bool repeatsMoves(const Candidate& one, const Candidate& other) {
  return std::equal(one.rows.begin(), one.rows.end(), other.rows.begin(), other.rows.end(),
                    [&](Tokens a, Tokens b) {
                      const Match first = *one.pattern.match(a);
                      const Match second = *other.pattern.match(b);
                      return first.from->key == second.from->key && first.to->key == second.to->key;
                    });
}

/// Whether `other` is more moves of the same list as `best`, in another pattern.
bool belongsToList(const Candidate& other, const Candidate& best) {
  if (other.split != best.split || other.isTwoWay || other.isMalformed || other.pattern.isBare())
    return false;
  if (!other.isDirected && (best.isDirected || other.rows.size() < 2)) return false;
  if (mentionsMove(other) != mentionsMove(best) || (mayTraceCalls(other) && !mayTraceCalls(best)))
    return false;
  const bool isAmong = firstLine(other) < lastLine(best) && lastLine(other) > firstLine(best);
  const bool isBeside =
      firstLine(other) <= lastLine(best) + 1 && lastLine(other) + 1 >= firstLine(best);
  return isAmong || (isBeside && other.labelsDisk && other.rows.size() < 3);
}

/// A heading that repeats a move's last keys shifts where moves of several lines seem to start. So
/// the pattern might begin at any of its lines.
void addRotations(const Candidate& best, std::vector<MovePattern>& alternatives) {
  const Tokens row = best.rows[0];
  for (std::size_t at = 1; at < best.pattern.fields().size(); ++at) {
    if (row[at].line == row[at - 1].line) continue;
    std::vector<Field> fields = best.pattern.fields();
    std::rotate(fields.begin(), fields.begin() + std::ptrdiff_t(at), fields.end());
    alternatives.emplace_back(std::move(fields));
  }
}

/// A prompt after each move looks like the start of the next, except that the first move lacks it.
/// Returns the length of such a prompt at the start of the pattern.
std::size_t sharedPromptLength(const Candidate& best) {
  const std::vector<Field>& fields = best.pattern.fields();
  const Tokens row = best.rows[0];
  const Tokens above = best.heading.subspan(countIf(best.heading, &Token::isPrompt));
  std::size_t width = fields.size();
  while (!row[width - 1].isText()) --width;
  if (best.split != Split::lines || above.size() < 2 || above.size() >= width) return 0;
  const std::size_t length = width - above.size();
  const bool isGlued = above[0].is(Token::Kind::word) && row[length].key != above[0].key &&
                       row[length].text.ends_with(above[0].text);
  const bool endsAlike = std::equal(
      above.begin() + isGlued, above.end(), fields.begin() + std::ptrdiff_t(length + isGlued),
      [](const Token& token, const Field& field) {
        return field.isWord() ? token.text == field.text : field.accepts(token);
      });
  const bool followsPrompt = row.data()[-1].isPrompt && row.data()[-1].line == row[0].line;
  for (std::size_t at = 0; at < length + isGlued; ++at) {
    const Meaning meaning = meaningOf(row[at]);
    const bool isOfMove = meaning == Meaning::move || meaning == Meaning::disk;
    if (fields[at].role != Field::Role::literal || (isOfMove && !followsPrompt)) return 0;
  }
  return endsAlike ? length + isGlued : 0;
}

/// Takes the pattern of the candidate with the best score, and those of the same list.
std::optional<Refusal> choosePatterns(std::vector<Candidate> candidates, ListFormat& format) {
  sortBy(candidates, [](const Candidate& candidate) { return -score(candidate); });
  const auto best = findIf(candidates, couldBeList);
  if (best == candidates.end()) return std::nullopt;
  if (best->isTwoWay) return Refusal{Refusal::Code::noDirection, firstLine(*best)};
  if (best->isMalformed) return Refusal{Refusal::Code::damagedMove, firstLine(*best)};

  const std::vector<Field>& fields = best->pattern.fields();
  const std::size_t prompt = sharedPromptLength(*best);
  if (prompt > 0) format.promptEnd = fields[prompt - 1].key;
  format.patterns = {MovePattern({fields.begin() + std::ptrdiff_t(prompt), fields.end()})};
  format.alternatives = best->alternatives;
  format.mayBeNoMoves = !best->labelsDisk;
  if (best->split == Split::paragraphs) addRotations(*best, format.alternatives);
  format.spansLines =
      anyOf(best->rows, [](Tokens row) { return row.front().line != row.back().line; });
  for (const Candidate& other : candidates) {
    if (&other == &*best || isReadAlready(other, format)) continue;
    const bool isApart = firstLine(other) > lastLine(*best) || lastLine(other) < firstLine(*best);
    if (belongsToList(other, *best)) {
      if (repeatsMoves(other, *best))
        return Refusal{Refusal::Code::unclearLine, std::max(firstLine(other), firstLine(*best))};
      if (format.patterns.size() < mostPatterns) format.patterns.push_back(other.pattern);
    } else if (isApart && other.rows.size() >= 3 && 2 * other.rows.size() >= best->rows.size()) {
      const std::int64_t second = std::max(firstLine(other), firstLine(*best));
      return Refusal{.code = Refusal::Code::severalLists,
                     .line = second,
                     .lists = {std::min(firstLine(other), firstLine(*best)), second}};
    }
  }
  return std::nullopt;
}

/// Matches the sample once, to count its moves and learn the pegs' names and the disks' numbering.
void collectNames(Tokens tokens, int pegs, ListFormat& format) {
  constexpr std::size_t mostNames = 64;
  struct Name {
    const Token* token;
    int uses;
  };
  std::vector<Name> names;
  const auto count = [&](const Token* token) {
    if (meaningOf(*token) == Meaning::missing) return;
    const auto name = findIf(names, [&](Name each) { return each.token->key == token->key; });
    if (name != names.end()) ++name->uses;
    else if (names.size() < mostNames) names.push_back({token, 1});
  };
  const auto ellipses = std::size_t(countOf(tokens, &Token::kind, Token::Kind::ellipsis));
  std::array<int, 2> usesOfDisk{};
  while (!tokens.empty()) {
    const auto match = format.ignores(tokens[0].line) ? std::nullopt : format.match(tokens);
    if (match) {
      if (format.moves++ == 0) format.firstLine = tokens.front().line;
      if (match->disk != nullptr && match->disk->key <= 1) ++usesOfDisk[match->disk->key];
      if (match->from != nullptr) count(match->from);
      count(match->to);
    }
    tokens = tokens.subspan(match ? match->length : 1);
  }
  format.hasDotsThroughout = ellipses >= std::max<std::size_t>(3, format.moves);
  // The smallest disk moves most, so one stray 0 does not renumber the others.
  if (2 * usesOfDisk[0] > usesOfDisk[1]) format.smallestDisk = 0;
  // Drop the rarest names: they come from prose that fits the pattern, or are a peg too many.
  while (std::ssize(names) > pegs) {
    const auto isRarer = [](Name one, Name other) { return one.uses < other.uses; };
    names.erase(std::min_element(names.rbegin(), names.rend(), isRarer).base() - 1);
  }
  for (const Name& name : names) {
    format.names.emplace_back(name.token->text);
    format.nameKeys.push_back(name.token->key);
  }
}

Result<ListFormat, Refusal> inferAs(ListFormat format, std::string_view sample, std::int64_t line,
                                    int pegs) {
  std::vector<Token> tokens;
  format.tokenize(sample, {line}, pegs, tokens);
  if (!format.isGiven) {
    format.lexOptions.memberOrder = memberOrderOf(tokens);
    sortMembers(tokens, format.lexOptions.memberOrder);
    if (auto refusal = choosePatterns(findCandidates(tokens, pegs), format)) return *refusal;
  }
  collectNames(tokens, pegs, format);
  return format;
}

/// Among moves such as "13", a first or last line that is the number of the others is their count.
void ignoreCountLine(std::string_view sample, std::int64_t line, ListFormat& format) {
  std::vector<Token> tokens;
  lex(sample, {}, {line}, tokens);
  std::erase_if(tokens, [](auto& t) { return !t.is(Token::Kind::number) || t.text.size() != 2; });
  if (tokens.size() < 2 || tokens.front().line == tokens.back().line) return;
  const Token& count = tokens.front().key == tokens.size() - 1 ? tokens.front() : tokens.back();
  if (count.key == tokens.size() - 1 && std::has_single_bit(tokens.size()))
    format.ignoredLines = {count.line};
}

/// Whether pairs such as "AC" or "13" are moves. One or two are only if they name the first pegs.
bool arePairsMoves(const ListFormat& format, int pegs) {
  const auto isEarly = [&](const std::string& name) {
    return name[0] <= '9' ? name[0] <= '0' + pegs : (name[0] | ' ') < 'a' + pegs;
  };
  if (!format.lexOptions.splitsDigitPairs)
    return (format.moves >= 3 && format.names.size() > 2) || allOf(format.names, isEarly);
  // Among words two digits are a number, and 31 alone is the count for five disks.
  const bool isNumber =
      format.moves < 3 && (format.patterns[0].words() > 0 || format.names == PegNames{"3", "1"});
  return !isNumber && allOf(format.names, isEarly);
}

} // namespace

int ListFormat::tokenize(std::string_view text, LexStart start, int pegs,
                         std::vector<Token>& tokens) const {
  lex(text, lexOptions, start, tokens);
  sortMembers(tokens, lexOptions.memberOrder);
  markPrompts(tokens);
  return erasePegContents(tokens, pegs);
}

bool ListFormat::isPeg(const Token& token) const { return contains(nameKeys, token.key); }

std::optional<Match> ListFormat::match(Tokens tokens) const {
  for (const MovePattern& pattern : patterns) {
    if (!pattern.fields().front().accepts(tokens.front())) continue;
    auto match = pattern.match(tokens);
    if (match && !spansLines && tokens[match->length - 1].line != tokens[0].line) {
      Tokens rest = tokens;
      match = pattern.match(takeLine(rest));
    }
    if (!match) continue;
    const Token& to = *match->to;
    const Token& from = match->from != nullptr ? *match->from : to;
    const bool areNewPegs = mayHaveMorePegs && isCommonPegName(from) && isCommonPegName(to);
    if (nameKeys.empty() || isPeg(from) || isPeg(to) || areNewPegs) return match;
  }
  return std::nullopt;
}

Result<ListFormat, Refusal> inferFormat(std::string_view sample, std::int64_t line,
                                        const ListFormat& given, int pegs) {
  auto plain = inferAs(given, sample, line, pegs);
  if (plain && plain->moves >= 3 && !plain->spansLines) return plain;
  // A given pattern may be for moves of several lines, and "AC" or "13" may be a move.
  std::vector<ListFormat> others(given.isGiven ? 1 : 2, given);
  (given.isGiven ? others[0].spansLines : others[0].lexOptions.splitsLetterPairs) = true;
  if (!given.isGiven) {
    others[1].lexOptions.splitsDigitPairs = true;
    ignoreCountLine(sample, line, others[1]);
  }
  for (const ListFormat& other : others) {
    const auto format = plain ? inferAs(other, sample, line, pegs) : plain;
    if (!format || format->moves <= plain->moves * (plain->moves < 3 ? 1 : 2)) continue;
    // A date beside a single move has a pair or two.
    const bool isEnough = plain->moves == 0 || format->moves >= 3;
    if (given.isGiven || (isEnough && arePairsMoves(*format, pegs))) return format;
  }
  return plain;
}

} // namespace hanoi::checking
