// One reading of a text, on trial: it hears what the reader finds, in order, and the earliest
// fault wins.
#pragma once

#include "brief.hpp"
#include "claims.hpp"
#include "prose.hpp"

namespace hanoi::reading {

class Trial {
public:
  explicit Trial(const Brief& brief) : brief_(brief), pegs_(brief.pegs({})) {}

  /// Comes before the first move.
  void adopt(const Form& form);

  /// Hears a move as it is worded. Returns it, unless it names a peg that cannot be.
  std::optional<ListedMove> hear(const Match& match, std::int64_t line, std::string_view text);

  void hear(std::span<const ListedMove> moves);

  /// Hears a part of a line that is no move, and whether it is all of the line.
  void hearAside(Tokens tokens, bool isWholeLine);
  void hearOfDisks(int disks, std::int64_t line) { claims_.hearOfDisks(disks, line); }

  /// A line that is a damaged move if another move follows.
  void doubt(std::int64_t line);

  /// A line that is a damaged move, unless it is the middle of a recipe above the list.
  void blame(std::int64_t line);

  /// Lists a line as skipped, once.
  void skip(std::int64_t line, std::string_view text);

  /// These end the reading.
  void refuse(const Report::Refusal& refusal);
  void cutShort(Report::Warning warning);

  bool isOver() const { return isOver_ || judge_.hasHeardEnough(); }
  std::int64_t movesHeard() const { return movesHeard_; }
  std::int64_t legalMoves() const { return judge_.moves(); }

  Report report() const;
  Report reportOf(const Report::Refusal& refusal) const;

private:
  /// A gap after a finished tower, where a second list may begin.
  struct Break {
    std::int64_t line;
    std::int64_t movesBefore;
  };

  Report notes() const;
  bool endAside();
  bool begin(std::optional<Peg> firstSource);
  std::optional<Peg> pegOf(const Token& name);
  std::optional<Report::Refusal> question(const Report& report) const;

  const Brief& brief_;
  Pegs pegs_;
  Judge judge_;
  Claims claims_;
  /// The parts of the report that come from the text, and not from the replay.
  Report notes_;

  std::int64_t movesHeard_ = 0;
  std::int64_t lastSkippedLine_ = 0;
  bool isOver_ = false;
  /// Nothing but moves has come since the last move.
  bool isQuiet_ = false;
  bool hadGap_ = false;
  std::int64_t doubtedLine_ = 0;
  std::optional<Break> break_;
  /// The last line that spoke of a tower, and the one before a lone illegal move.
  std::optional<Break> towerLine_;
  std::int64_t recipeLine_ = 0;
};

} // namespace hanoi::reading
