#include "move_pattern.hpp"

#include "checker/algorithms.hpp"
#include "puzzle/ascii.hpp"

namespace hanoi::checking {
namespace {

using enum Field::Role;
using Kind = Token::Kind;

constexpr std::size_t longestPattern = 500;

/// The role of the placeholder that `tokens` start with, and its length in tokens.
std::optional<std::pair<Field::Role, std::size_t>> placeholderAt(Tokens tokens) {
  for (const auto& [placeholder, role] :
       {std::pair{"{_}", ignored}, {"{disk}", disk}, {"{from}", from}, {"{to}", to}}) {
    const std::size_t length = role == ignored ? 2 : 3;
    if (tokens.size() >= length && ascii::sameWord(textOf(tokens.first(length)), placeholder)) {
      return std::pair{role, length};
    }
  }
  return std::nullopt;
}

} // namespace

MovePattern::MovePattern(std::vector<Field> fields) : fields_(std::move(fields)) {
  int depth = 0;
  bool closesMove = false;
  for (std::size_t at = 0; at < fields_.size(); ++at) {
    const Field& field = fields_[at];
    words_ += field.isWord();
    hasArrow_ |= field.kind == Kind::arrow || field.kind == Kind::backArrow;
    depth += (field.kind == Kind::open) - (field.kind == Kind::close && depth > 0);
    const bool isOfMove = field.role > ignored;
    if (isOfMove || (closesMove && depth == 0)) {
      required_ = at + 1;
      closesMove = depth > 0;
    }
  }
}

std::optional<Match> MovePattern::match(Tokens tokens) const {
  Match match;
  for (const Field& field : fields_) {
    if (match.length == tokens.size() || !field.accepts(tokens[match.length])) break;
    const Token* token = &tokens[match.length++];
    if (field.role == disk) match.disk = token;
    if (field.role == from) match.from = token;
    if (field.role == to) match.to = token;
  }
  return match.length >= required_ ? std::optional(match) : std::nullopt;
}

bool MovePattern::startsWith(Tokens tokens) const {
  if (tokens.empty() || tokens.size() >= required_) return false;
  const std::size_t last = tokens.size() - 1;
  for (std::size_t at = 0; at < last; ++at) {
    if (!fields_[at].accepts(tokens[at])) return false;
  }
  if (!fields_[last].isWord()) return words_ > 0 && last > 0 && fields_[last].accepts(tokens[last]);
  return std::string_view(fields_[last].text).starts_with(tokens[last].text);
}

bool MovePattern::has(Field::Role role) const { return countOf(fields_, &Field::role, role) > 0; }

std::optional<MovePattern> parsePattern(std::string_view text, LexOptions& lexOptions) {
  if (text.size() > longestPattern) return std::nullopt;
  std::vector<Token> tokens;
  lex(text, lexOptions, {}, tokens);
  std::vector<Field> fields;
  for (Tokens rest = tokens; !rest.empty();) {
    const Token& token = rest.front();
    const auto [role, length] = placeholderAt(rest).value_or(std::pair{literal, 1});
    if (role > ignored && countOf(fields, &Field::role, role) > 0) return std::nullopt;
    if (role == to && !fields.empty() && fields.back().role == from &&
        (&token)[-1].touches(token)) {
      lexOptions.splitsLetterPairs = lexOptions.splitsDigitPairs = true;
      fields.push_back({literal, Kind::arrow, keyOf(Kind::arrow)});
    }
    if (role == literal) fields.push_back({role, token.kind, token.key, std::string(token.text)});
    else fields.push_back({role, role == disk ? std::optional(Kind::number) : std::nullopt});
    rest = rest.subspan(length);
  }
  MovePattern pattern(std::move(fields));
  if (!pattern.has(to) || !(pattern.has(from) || pattern.has(disk))) return std::nullopt;
  return pattern;
}

} // namespace hanoi::checking
