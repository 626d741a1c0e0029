// The pattern of one move, whether inferred or given by the user.
#pragma once

#include "checker/text/tokens.hpp"

#include <optional>

namespace hanoi::checking {

struct Field {
  enum class Role : std::uint8_t { literal, ignored, disk, from, to };

  Role role;
  /// Absent where a word or a number will do.
  std::optional<Token::Kind> kind;
  /// A literal's key and text.
  Key key = 0;
  std::string text{};

  bool isWord() const { return role == Role::literal && kind == Token::Kind::word; }
  bool accepts(const Token& token) const {
    if (role != Role::literal)
      return !token.isPrompt && (kind ? token.kind == kind : token.isText());
    // A prompt's last word may run into the move's first.
    return token.key == key || (token.isPrompt && text.size() > 2 && token.text.ends_with(text));
  }
};

struct Match {
  std::size_t length = 0;
  /// Only `to` is never null.
  const Token* disk = nullptr;
  const Token* from = nullptr;
  const Token* to = nullptr;
};

class MovePattern {
public:
  explicit MovePattern(std::vector<Field> fields);

  /// The move at the front of `tokens`. The literals after the last value are optional.
  std::optional<Match> match(Tokens tokens) const;

  /// Whether `tokens` are the start of a move that was cut off, perhaps in the middle of a word.
  bool startsWith(Tokens tokens) const;

  const std::vector<Field>& fields() const { return fields_; }
  bool has(Field::Role role) const;

  /// How many of its literals are words.
  int words() const { return words_; }

  /// Values and punctuation only, as in "1 3" or "[1, 0, 2]".
  bool isBare() const { return words_ == 0 && !hasArrow_; }

private:
  std::vector<Field> fields_;
  std::size_t required_ = 0;
  int words_ = 0;
  bool hasArrow_ = false;
};

/// Reads "take {disk} from {from} to {to}", where `{_}` is any word or number. It needs `{to}`, and
/// `{from}` or `{disk}`. `{from}{to}` makes the lexer split pairs.
std::optional<MovePattern> parsePattern(std::string_view text, LexOptions& lexOptions);

} // namespace hanoi::checking
