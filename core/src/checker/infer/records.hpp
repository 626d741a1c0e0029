// Splits the sample into records: runs of tokens, each of which may be one move.
#pragma once

#include "checker/text/tokens.hpp"

namespace hanoi::checking {

/// The ways to split a text. Each is tried, and the one that finds the best list is kept.
enum class Split : std::uint8_t {
  lines,      ///< a record is a line
  brackets,   ///< or an innermost pair of brackets
  repeats,    ///< or one turn of what repeats along a line
  paragraphs, ///< or of what repeats over several lines
};

class Records {
public:
  explicit Records(Tokens tokens);

  std::vector<Tokens> split(Split split) const;

  /// A token without its value: all numbers have one shape, and so have all words that could be
  /// pegs. Records that fit the same pattern have the same shapes.
  Key shapeOf(const Token& token) const { return shapes_[&token - tokens_.data()]; }

  /// The length of the shortest repeating prefix that has at least two values, or 0.
  std::size_t periodAt(Tokens tokens) const;

private:
  void splitAtRepeats(Tokens tokens, std::vector<Tokens>& records) const;
  bool repeats(Tokens unit, Tokens next) const;

  Tokens tokens_;
  std::vector<Key> shapes_;
};

} // namespace hanoi::checking
