// The numbers of moves and of disks that the text around the list states.
#pragma once

#include "checker/text/tokens.hpp"
#include "checker/verify/replayer.hpp"

namespace hanoi::checking {

class StatedCounts {
public:
  /// Reads a part of a line that is no move. Returns whether it is a total, of a list that did not
  /// start with one.
  bool read(Tokens tokens);

  /// Takes the number of disks in a heading, or in a line that shows the pegs' contents.
  void onDiskCount(int disks, std::int64_t line);

  /// Forgets the running totals between moves.
  void onMove() {
    isBeforeList_ = false;
    hasRunningCounts_ |= counts_.size() > leadingCounts_;
    counts_.resize(leadingCounts_);
  }

  StatedHeight height() const;

  /// A `needsDisks` refusal, if the text points to a tower of more than `disks`.
  std::optional<Report::Refusal> tallerThan(int disks, std::int64_t moves) const;

  /// A warning for each line that disagrees with the list.
  std::vector<Report::Warning> disagreements(int disks, std::int64_t moves) const;

private:
  struct StatedCount {
    enum class Of : std::uint8_t {
      moves,
      movesOrDisks, ///< a number on its own
      anything,     ///< a number after words that the lexicon lacks
    };

    Key value = 0;
    std::int64_t line = 0;
    Of of = Of::moves;
  };

  void add(const Token& number, StatedCount::Of of);

  bool isBeforeList_ = true;
  bool hasRunningCounts_ = false;
  StatedCount disks_;
  std::vector<StatedCount> counts_;
  std::size_t leadingCounts_ = 0;
};

} // namespace hanoi::checking
