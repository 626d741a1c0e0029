// Finds the format's moves in the text, and classifies the text between them.
#pragma once

#include "parse_run.hpp"

namespace hanoi::checking {

class Parser {
public:
  /// A strict parser takes no move that has other words before it on its line.
  explicit Parser(ParseRun& run, int pegs, bool isStrict = false)
      : run_(run), pegs_(pegs), isStrict_(isStrict) {}

  /// Until it has a format, it skips every line.
  void setFormat(ListFormat format);
  const ListFormat& format() const { return format_; }

  /// Reads clean text. Returns the move if that was a line with one move and nothing else, so that
  /// `repeat` can stand in for reading the same line again.
  std::optional<ListedMove> read(std::string_view text);

  void repeat(std::span<const ListedMove> moves);

  /// Reads clean text of any length.
  void readAll(std::string_view text);

  void finish();

  /// The line that the next text is on.
  std::int64_t line() const;

  /// The first line with other words before a move, or 0.
  std::int64_t firstEmbeddedLine() const { return firstEmbeddedLine_; }

private:
  enum class End : std::uint8_t { line, pause, text };

  void scan(End end);
  std::optional<Match> moveAt(Tokens gap, Tokens rest);
  void readMove(const Match& match, Tokens tokens, bool endsText);
  void readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText);
  std::int64_t fragmentBesideList(Tokens gap, bool isBeforeMove) const;
  void readOtherText(Tokens other, bool isBeforeMove, bool endsText);
  Resemblance resemblanceOf(Tokens other, bool isBeforeMove) const;
  void followBrackets(Tokens other);
  std::string_view withQuotes(std::string_view part) const;
  std::string_view lineAround(const Token& token) const;

  ParseRun& run_;
  int pegs_;
  bool isStrict_;
  ListFormat format_;

  /// The text not yet scanned, which starts on `line_`.
  std::string text_;
  std::int64_t line_ = 1;
  std::vector<Token> tokens_;

  std::int64_t lastMoveLine_ = 0;
  std::int64_t firstEmbeddedLine_ = 0;
  /// How many brackets around the moves are open.
  int depth_ = 0;
  std::optional<ListedMove> plainMove_;
};

} // namespace hanoi::checking
