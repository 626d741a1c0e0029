// Stage 8: finds the form's moves in the text, and weighs all that lies between them.
#pragma once

#include "trial.hpp"

namespace hanoi::reading {

class Reader {
public:
  /// A wary reader takes no move that has other words before it on its line.
  explicit Reader(Trial& trial, int pegs, bool isWary = false)
      : trial_(trial), pegs_(pegs), isWary_(isWary) {}

  /// Until it has a form, it skips every line.
  void adopt(Form form);
  const Form& form() const { return form_; }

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
  std::int64_t firstLooseLine() const { return firstLooseLine_; }

private:
  enum class End : std::uint8_t { line, pause, text };

  void scan(End end);
  std::optional<Match> moveAt(Tokens gap, Tokens rest);
  void readMove(const Match& match, Tokens tokens, bool endsText);
  void readGap(Tokens gap, std::int64_t nextMoveLine, bool endsText);
  std::int64_t remnantBesideList(Tokens gap, bool isBeforeMove) const;
  void weigh(Tokens aside, bool isBeforeMove, bool endsText);
  Likeness likenessOf(Tokens aside, bool isBeforeMove) const;
  void followBrackets(Tokens aside);
  std::string_view withQuotes(std::string_view part) const;
  std::string_view lineAround(const Token& token) const;

  Trial& trial_;
  int pegs_;
  bool isWary_;
  Form form_;

  /// The text not yet scanned, which starts on `line_`.
  std::string text_;
  std::int64_t line_ = 1;
  std::vector<Token> tokens_;

  std::int64_t lastMoveLine_ = 0;
  std::int64_t firstLooseLine_ = 0;
  /// How many brackets around the moves are open.
  int depth_ = 0;
  std::optional<ListedMove> plainMove_;
};

} // namespace hanoi::reading
