#include "list_format.hpp"

#include "candidates.hpp"
#include "checker/algorithms.hpp"
#include "checker/parse/other_text.hpp"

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
  if (mentionsMove(other) != mentionsMove(best) || (other.namesSpare && !best.namesSpare))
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

/// Takes the pattern of the candidate with the best score, and those of the same list.
std::optional<Refusal> choosePatterns(std::vector<Candidate> candidates, ListFormat& format) {
  sortBy(candidates, [](const Candidate& candidate) { return -score(candidate); });
  const auto best = findIf(candidates, couldBeList);
  if (best == candidates.end()) return std::nullopt;
  if (best->isTwoWay) return Refusal{Refusal::Code::noDirection, firstLine(*best)};
  if (best->isMalformed) return Refusal{Refusal::Code::damagedMove, firstLine(*best)};

  format.patterns = {best->pattern};
  format.alternatives = best->alternatives;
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
      return Refusal{Refusal::Code::severalLists, std::max(firstLine(other), firstLine(*best))};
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
  while (!tokens.empty()) {
    const auto match = format.match(tokens);
    if (match) {
      if (format.moves++ == 0) format.firstLine = tokens.front().line;
      if (match->disk != nullptr && match->disk->key == 0) format.smallestDisk = 0;
      if (match->from != nullptr) count(match->from);
      count(match->to);
    }
    tokens = tokens.subspan(match ? match->length : 1);
  }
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
  lex(sample, format.lexOptions, {line}, tokens);
  erasePegContents(tokens, pegs);
  if (!format.isGiven) {
    if (auto refusal = choosePatterns(findCandidates(tokens, pegs), format)) return *refusal;
  }
  collectNames(tokens, pegs, format);
  return format;
}

} // namespace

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
    if (nameKeys.empty() || isPeg(*match->to) || (match->from != nullptr && isPeg(*match->from)))
      return match;
  }
  return std::nullopt;
}

Result<ListFormat, Refusal> inferFormat(std::string_view sample, std::int64_t line,
                                        const ListFormat& given, int pegs) {
  auto plain = inferAs(given, sample, line, pegs);
  if (!plain || plain->moves >= 3) return plain;
  // A pattern may be for moves of several lines, and "AC" may be a move.
  ListFormat other = given;
  (given.isGiven ? other.spansLines : other.lexOptions.splitsLetterPairs) = true;
  const auto second = inferAs(other, sample, line, pegs);
  // A lone two-letter word is a move only if both letters are among the first pegs: "AC", not "OK".
  const auto isEarly = [&](const std::string& name) { return (name[0] | ' ') < 'a' + pegs; };
  const bool isBetter = second && second->moves > plain->moves &&
                        ((second->moves >= 3 && second->names.size() > 2) || given.isGiven ||
                         allOf(second->names, isEarly));
  return isBetter ? second : plain;
}

} // namespace hanoi::checking
