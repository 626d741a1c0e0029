// Stage 4: the opening of a text to records, each of which may be one move.
#pragma once

#include "tokens.hpp"

namespace hanoi::reading {

/// The ways to cut a text. Each is tried, and the one that finds the best list is kept.
enum class Cut : std::uint8_t {
  lines,      ///< a record is a line
  brackets,   ///< or an innermost pair of brackets
  repeats,    ///< or one turn of what repeats along a line
  paragraphs, ///< or of what repeats over several lines
};

class Records {
public:
  explicit Records(Tokens tokens);

  std::vector<Tokens> cut(Cut cut) const;

  /// One of the tokens with its value forgotten: all numbers have one shape, and so have all words
  /// that could be pegs. Records of the same wording have the same shapes.
  Key shapeOf(const Token& token) const { return shapes_[&token - tokens_.data()]; }

  /// The length of the shortest run at the front that has two values and comes again, or 0.
  std::size_t periodAt(Tokens tokens) const;

private:
  void cutRepeats(Tokens tokens, std::vector<Tokens>& records) const;
  bool repeats(Tokens unit, Tokens next) const;

  Tokens tokens_;
  std::vector<Key> shapes_;
};

} // namespace hanoi::reading
