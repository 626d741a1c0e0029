// Finds the pegs' contents in a text that shows positions.
#pragma once

#include "checker/text/tokens.hpp"

#include <hanoi/puzzle.hpp>

namespace hanoi::checking {

/// One peg's contents, as the text has them.
struct Stack {
  std::int64_t line = 0;
  /// The word or number before it that may be the peg's name.
  std::string label{};
  std::vector<Key> disks{};
  std::int64_t lastLine = line;
};

struct Notation {
  enum class Kind : std::uint8_t {
    brackets, ///< `[3, 2] [] [1]`
    labels,   ///< `A: 3 2  B:  C: 1`
    bars,     ///< `3 2 | | 1`, or `| 3 2` on a line of its own
  };

  Kind kind;
  std::string_view bracket{};
  /// "32" is two disks.
  bool splitsDigits = false;
};

class StackScanner {
public:
  StackScanner(Notation notation, int pegs, PegNames names)
      : notation_(notation), pegs_(pegs), lexOptions_{.names = std::move(names)} {}

  /// The stacks that end in a line, or a part of one. They are valid until the next call.
  std::span<const Stack> scan(std::string_view text, std::int64_t line);

  /// The tokens of the text last scanned.
  Tokens tokens() const { return tokens_; }

  bool isInStack() const { return open_.has_value(); }

private:
  void scanBrackets();
  void scanLabels();
  void scanBars(std::string_view text, std::int64_t line);
  void addDisk(Stack& stack, const Token& number) const;

  Notation notation_;
  int pegs_;
  LexOptions lexOptions_;
  std::string text_;
  std::vector<Token> tokens_;
  std::vector<Stack> stacks_;
  /// A stack whose bracket is still open, and the label for the next.
  std::optional<Stack> open_;
  std::string label_;
};

} // namespace hanoi::checking
