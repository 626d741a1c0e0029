// What the text around the moves says of their number, and of the tower's height.
#pragma once

#include "tokens.hpp"

#include <hanoi/report.hpp>

namespace hanoi::reading {

class Claims {
public:
  /// Hears a part of a line that is no move. Returns whether it could head a list.
  bool hear(Tokens tokens);

  /// Hears of a picture of the pegs.
  void hearOfDisks(int disks, std::int64_t line);

  /// Forgets the running totals between moves.
  void hearMove() {
    isBeforeList_ = false;
    counts_.resize(leadingCounts_);
  }

  /// A question, if the text points to a tower of more than `disks`.
  std::optional<Report::Refusal> tallerThan(int disks, std::int64_t moves) const;

  /// A warning for each line that disagrees with the list.
  std::vector<Report::Warning> disagreements(int disks, std::int64_t moves) const;

private:
  struct Claim {
    enum class Of : std::uint8_t {
      moves,
      movesOrDisks, ///< a number on its own
      anything,     ///< a number after words that the lexicon lacks
    };

    Key value = 0;
    std::int64_t line = 0;
    Of of = Of::moves;
  };

  void add(const Token& number, Claim::Of of);

  bool isBeforeList_ = true;
  Claim disks_;
  std::vector<Claim> counts_;
  std::size_t leadingCounts_ = 0;
};

} // namespace hanoi::reading
