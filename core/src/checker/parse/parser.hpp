// Finds the format's moves in the text, and classifies the text between them.
#pragma once

#include "direct_matcher.hpp"
#include "parse_run.hpp"

namespace hanoi::checking {

class Parser {
public:
  /// What to do with a move that has other words than a prompt before it on its line.
  enum class Embedded : std::uint8_t { judge, skip, take };

  explicit Parser(ParseRun& run, int pegs, Embedded embedded = Embedded::judge)
      : run_(run), pegs_(pegs), embedded_(embedded) {}

  /// Until it has a format, it skips every line.
  void setFormat(ListFormat format);
  const ListFormat& format() const { return format_; }

  /// Reads clean text.
  void read(std::string_view text);

  /// The same for a line or a part of one, as `Lines` gives it.
  void readPart(std::string_view text);

  /// Takes lines that are laid out like earlier moves off the front of `text`, which need not be
  /// clean. It leaves the last few.
  void readKnownLines(std::string_view& text);

  /// The same for one line. Returns whether it was known.
  bool readKnownLine(std::string_view line);

  void finish();

  /// The line that the next text is on.
  std::int64_t line() const;

  /// The first line with other words before a move, unless that is the rule in this list; or 0.
  std::int64_t firstEmbeddedLine() const {
    return 2 * embeddedMoves_ <= run_.movesRead() ? firstEmbeddedLine_ : 0;
  }

private:
  enum class End : std::uint8_t { line, pause, text };

  void scan(End end);
  std::optional<Match> moveAt(Tokens gap, Tokens rest);
  std::optional<ListedMove> readMove(const Match& match, Tokens tokens, bool endsText);
  void readDirectly(std::string_view& text, DirectMatcher& matcher);
  void readUnscanned(DirectMatcher& matcher);
  void readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText);
  std::int64_t fragmentBesideList(Tokens gap, bool isBeforeMove) const;
  void readOtherText(Tokens other, bool isBeforeMove, bool endsText);
  Resemblance resemblanceOf(Tokens other, bool isBeforeMove) const;
  void followBrackets(Tokens other);
  std::string_view withQuotes(std::string_view part) const;
  std::string_view lineAround(const Token& token) const;

  ParseRun& run_;
  int pegs_;
  Embedded embedded_;
  ListFormat format_;

  /// The text not yet scanned, which starts on `line_`.
  std::string text_;
  std::int64_t line_ = 1;
  std::vector<Token> tokens_;

  std::int64_t lastMoveLine_ = 0;
  std::int64_t firstEmbeddedLine_ = 0;
  std::int64_t embeddedMoves_ = 0;
  /// How many brackets around the moves are open.
  int depth_ = 0;
  DirectMatcher knownLines_;
  DirectMatcher knownItems_;
};

} // namespace hanoi::checking
