// Infers the format of the whole list from a sample of its text.
#pragma once

#include "checker/algorithms.hpp"
#include "move_pattern.hpp"

#include <hanoi/report.hpp>

namespace hanoi::checking {

struct ListFormat {
  LexOptions lexOptions{};
  /// The commonest first. There may be several, as a base case often has a print of its own.
  std::vector<MovePattern> patterns{};
  /// What the first pattern might be instead, where the text does not say which field is which.
  std::vector<MovePattern> alternatives{};
  /// No word names the first pattern's disk, so its lines might be a trace of calls, or a heading.
  bool mayBeNoMoves = false;
  /// A move may go on over a line end.
  bool spansLines = false;
  /// Dots come with every move, and so leave none out.
  bool hasDotsThroughout = false;
  /// The user gave the pattern.
  bool isGiven = false;
  /// The last token of a prompt that stands before every move but the first.
  std::optional<Key> promptEnd{};
  /// Lines that hold no move, whatever they look like, in order.
  std::vector<std::int64_t> ignoredLines{};

  /// The pegs' names, in the order that they come.
  std::vector<std::string> names{};
  std::vector<Key> nameKeys{};
  int smallestDisk = 1;
  /// The text may yet name a peg that the sample does not.
  bool mayHaveMorePegs = false;

  /// How many moves the sample has, and the line of the first.
  std::size_t moves = 0;
  std::int64_t firstLine = 0;

  /// Replaces `tokens` by those of `text`, less the pegs' contents. Returns the most disks that
  /// those show.
  int tokenize(std::string_view text, LexStart start, int pegs, std::vector<Token>& tokens) const;

  bool ignores(std::int64_t line) const { return containsSorted(ignoredLines, line); }

  bool isPeg(const Token& token) const;

  /// The move at the front of `tokens`. Once the pegs' names are known, it must name one of them.
  std::optional<Match> match(Tokens tokens) const;
};

/// Completes `given`, which holds what the options say, from a sample that starts on `line`. Its
/// `moves` is 0 if none were found.
Result<ListFormat, Report::Refusal> inferFormat(std::string_view sample, std::int64_t line,
                                                const ListFormat& given, int pegs);

} // namespace hanoi::checking
