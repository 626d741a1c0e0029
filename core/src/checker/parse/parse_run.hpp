// One pass over a text. It takes what the parser finds, in order, and builds the report. The
// earliest error wins.
#pragma once

#include "checker/options.hpp"
#include "other_text.hpp"
#include "stated_counts.hpp"

namespace hanoi::checking {

class ParseRun {
public:
  explicit ParseRun(const ResolvedOptions& options)
      : options_(options), pegs_(options.pegTable({})) {}

  /// Comes before the first move.
  void setFormat(const ListFormat& format);

  /// Takes a matched move. Returns it, unless it names an unknown peg.
  std::optional<ListedMove> onMatch(const Match& match, std::int64_t line, std::string_view text);

  void onMoves(std::span<const ListedMove> moves);

  /// Takes a part of a line that is no move.
  void onOtherText(Tokens tokens, bool isWholeLine);
  void onDiskCount(int disks, std::int64_t line) { counts_.onDiskCount(disks, line); }

  /// Marks a line that is rejected as a malformed move if another move follows it.
  void markSuspectLine(std::int64_t line);

  /// Rejects a malformed move. Before the first move it waits, as the text may be describing the
  /// algorithm.
  void rejectMalformedMove(std::int64_t line);

  /// Lists a line as skipped, once.
  void noteSkippedLine(std::int64_t line, std::string_view text);

  /// Each of these ends the run.
  void refuse(const Report::Refusal& refusal);
  void stopEarly(Report::Warning warning);

  bool isOver() const { return isOver_ || replayer_.hasEnoughMoves(); }
  std::int64_t movesRead() const { return movesRead_; }
  std::int64_t legalMoves() const { return replayer_.moves(); }

  Report report() const;
  Report reportOf(const Report::Refusal& refusal) const;

private:
  /// A gap after a finished tower, where a second list may begin.
  struct ListBreak {
    std::int64_t line;
    std::int64_t movesBefore;
  };

  Report textReport() const;
  bool endOtherText();
  bool begin(std::optional<Peg> firstSource);
  std::optional<Peg> pegOf(const Token& name);
  std::optional<Report::Refusal> doubtOf(const Report& report) const;

  const ResolvedOptions& options_;
  PegTable pegs_;
  Replayer replayer_;
  StatedCounts counts_;
  /// The parts of the report that come from the text, and not from the replay.
  Report textReport_;

  std::int64_t movesRead_ = 0;
  std::int64_t lastSkippedLine_ = 0;
  bool isOver_ = false;
  /// Nothing but moves has come since the last move.
  bool followsMove_ = false;
  bool hadOtherText_ = false;
  std::int64_t suspectLine_ = 0;
  std::optional<ListBreak> break_;
  /// The last line that described a tower's move, and such a line before a lone illegal move.
  std::optional<ListBreak> towerLine_;
  std::int64_t recipeLine_ = 0;
};

} // namespace hanoi::checking
