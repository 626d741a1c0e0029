#include "form.hpp"

#include "candidates.hpp"
#include "each.hpp"
#include "prose.hpp"

namespace hanoi::reading {
namespace {

using Refusal = Report::Refusal;

constexpr std::size_t mostWordings = 12;

std::int64_t firstLine(const Candidate& candidate) { return candidate.rows.front().front().line; }
std::int64_t lastLine(const Candidate& candidate) { return candidate.rows.back().back().line; }

bool tellsOfMove(const Candidate& candidate) {
  return anyOf(candidate.rows[0], [](const Token& token) {
    return token.isArrow() || senseOf(token) == Sense::move || senseOf(token) == Sense::disk;
  });
}

/// Directed sentences outweigh traces of calls, and bare rows, which the contents of pegs also
/// make.
std::ptrdiff_t weight(const Candidate& candidate) {
  const int each = candidate.wording.isBare()                      ? 1
                   : candidate.isDirected && !candidate.namesSpare ? 8
                                                                   : 3;
  return (std::ssize(candidate.rows) - 1) * each * 10 + each;
}

/// One or two rows make a list only if they look like nothing else.
bool couldLead(const Candidate& candidate) {
  if (candidate.rows.size() >= 3 || candidate.wording.words() == 0) return true;
  const bool isRecord = candidate.rows[0][0].is(Token::Kind::open);
  const int signs = candidate.isDirected + candidate.wording.has(Field::Role::disk) +
                    (isRecord || tellsOfMove(candidate));
  return signs >= 2;
}

bool isReadAlready(const Candidate& candidate, const Form& form) {
  for (Tokens rest = candidate.rows[0]; !rest.empty(); rest = rest.subspan(1)) {
    const auto match = form.match(rest);
    if (match && (match->disk != nullptr || !candidate.labelsDisk)) return true;
  }
  return false;
}

/// Whether the rows tell the same moves again, as "Moved …" after each "Moving …".
bool echoes(const Candidate& one, const Candidate& other) {
  return std::equal(one.rows.begin(), one.rows.end(), other.rows.begin(), other.rows.end(),
                    [&](Tokens a, Tokens b) {
                      const Match first = *one.wording.match(a);
                      const Match second = *other.wording.match(b);
                      return first.from->key == second.from->key && first.to->key == second.to->key;
                    });
}

/// Whether the rows are more moves of the leader's list, in other words.
bool joins(const Candidate& other, const Candidate& leader) {
  if (other.cut != leader.cut || other.isTwoWay || other.isDamaged || other.wording.isBare())
    return false;
  if (!other.isDirected && (leader.isDirected || other.rows.size() < 2)) return false;
  if (tellsOfMove(other) != tellsOfMove(leader) || (other.namesSpare && !leader.namesSpare))
    return false;
  const bool isAmong = firstLine(other) < lastLine(leader) && lastLine(other) > firstLine(leader);
  const bool isBeside =
      firstLine(other) <= lastLine(leader) + 1 && lastLine(other) + 1 >= firstLine(leader);
  return isAmong || (isBeside && other.labelsDisk && other.rows.size() < 3);
}

/// A heading with a move's last keys shifts where moves of several lines seem to start, so the
/// wording may begin at any of its lines.
void addRotations(const Candidate& leader, std::vector<Wording>& rivals) {
  const Tokens row = leader.rows[0];
  for (std::size_t at = 1; at < leader.wording.fields().size(); ++at) {
    if (row[at].line == row[at - 1].line) continue;
    std::vector<Field> fields = leader.wording.fields();
    std::rotate(fields.begin(), fields.begin() + std::ptrdiff_t(at), fields.end());
    rivals.emplace_back(std::move(fields));
  }
}

/// Takes the weightiest candidate's wording, and those that belong with it.
std::optional<Refusal> adoptWordings(std::vector<Candidate> candidates, Form& form) {
  sortBy(candidates, [](const Candidate& candidate) { return -weight(candidate); });
  const auto leader = findIf(candidates, couldLead);
  if (leader == candidates.end()) return std::nullopt;
  if (leader->isTwoWay) return Refusal{Refusal::Code::noDirection, firstLine(*leader)};
  if (leader->isDamaged) return Refusal{Refusal::Code::damagedMove, firstLine(*leader)};

  form.wordings = {leader->wording};
  form.rivals = leader->rivals;
  if (leader->cut == Cut::paragraphs) addRotations(*leader, form.rivals);
  form.spansLines =
      anyOf(leader->rows, [](Tokens row) { return row.front().line != row.back().line; });
  for (const Candidate& other : candidates) {
    if (&other == &*leader || isReadAlready(other, form)) continue;
    const bool isApart =
        firstLine(other) > lastLine(*leader) || lastLine(other) < firstLine(*leader);
    if (joins(other, *leader)) {
      if (echoes(other, *leader))
        return Refusal{Refusal::Code::unclearLine, std::max(firstLine(other), firstLine(*leader))};
      if (form.wordings.size() < mostWordings) form.wordings.push_back(other.wording);
    } else if (isApart && other.rows.size() >= 3 && 2 * other.rows.size() >= leader->rows.size()) {
      return Refusal{Refusal::Code::severalLists, std::max(firstLine(other), firstLine(*leader))};
    }
  }
  return std::nullopt;
}

/// Reads the opening's moves once, for the pegs' names and the disks' numbering.
void survey(Tokens tokens, int pegs, Form& form) {
  constexpr std::size_t mostNames = 64;
  struct Name {
    const Token* token;
    int uses;
  };
  std::vector<Name> names;
  const auto count = [&](const Token* token) {
    if (senseOf(*token) == Sense::missing) return;
    const auto name = findIf(names, [&](Name each) { return each.token->key == token->key; });
    if (name != names.end()) ++name->uses;
    else if (names.size() < mostNames) names.push_back({token, 1});
  };
  while (!tokens.empty()) {
    const auto match = form.match(tokens);
    if (match) {
      if (form.moves++ == 0) form.firstLine = tokens.front().line;
      if (match->disk != nullptr && match->disk->key == 0) form.smallestDisk = 0;
      if (match->from != nullptr) count(match->from);
      count(match->to);
    }
    tokens = tokens.subspan(match ? match->length : 1);
  }
  // The rarest are strangers: prose that fitted the wording, or a peg too many.
  while (std::ssize(names) > pegs) {
    const auto isRarer = [](Name one, Name other) { return one.uses < other.uses; };
    names.erase(std::min_element(names.rbegin(), names.rend(), isRarer).base() - 1);
  }
  for (const Name& name : names) {
    form.names.emplace_back(name.token->text);
    form.nameKeys.push_back(name.token->key);
  }
}

Result<Form, Refusal> inferAs(Form form, std::string_view opening, std::int64_t line, int pegs) {
  std::vector<Token> tokens;
  lex(opening, form.spelling, {line}, tokens);
  eraseContents(tokens, pegs);
  if (!form.isPattern) {
    if (auto refusal = adoptWordings(findCandidates(tokens, pegs), form)) return *refusal;
  }
  survey(tokens, pegs, form);
  return form;
}

} // namespace

bool Form::isPeg(const Token& token) const { return contains(nameKeys, token.key); }

std::optional<Match> Form::match(Tokens tokens) const {
  for (const Wording& wording : wordings) {
    if (!wording.fields().front().accepts(tokens.front())) continue;
    auto match = wording.match(tokens);
    if (match && !spansLines && tokens[match->length - 1].line != tokens[0].line) {
      Tokens rest = tokens;
      match = wording.match(takeLine(rest));
    }
    if (!match) continue;
    if (nameKeys.empty() || isPeg(*match->to) || (match->from != nullptr && isPeg(*match->from)))
      return match;
  }
  return std::nullopt;
}

Result<Form, Refusal> inferForm(std::string_view opening, std::int64_t line, const Form& given,
                                int pegs) {
  auto plain = inferAs(given, opening, line, pegs);
  if (!plain || plain->moves >= 3) return plain;
  // A pattern may be for moves of several lines, and "AC" may be a move.
  Form other = given;
  (given.isPattern ? other.spansLines : other.spelling.pairsLetters) = true;
  const auto second = inferAs(other, opening, line, pegs);
  // One short word, however often it comes, is a list only if it stands for two of the first pegs.
  const auto isEarly = [&](const std::string& name) { return (name[0] | ' ') < 'a' + pegs; };
  const bool isBetter = second && second->moves > plain->moves &&
                        ((second->moves >= 3 && second->names.size() > 2) || given.isPattern ||
                         allOf(second->names, isEarly));
  return isBetter ? second : plain;
}

} // namespace hanoi::reading
