// Stage 6: which columns are the source, the target and the disk.
#pragma once

#include "columns.hpp"
#include "records.hpp"
#include "wording.hpp"

namespace hanoi::reading {

/// Rows that read as moves.
struct Candidate {
  Wording wording;
  /// Other wordings that fit as well, where nothing in the text says which field is which.
  std::vector<Wording> rivals;
  std::vector<Tokens> rows;
  /// A word or an arrow says which way the disk goes.
  bool isDirected;
  /// They say that it goes either way.
  bool isTwoWay;
  /// They show something else in a value's place.
  bool isDamaged;
  /// A word says which number is the disk.
  bool labelsDisk;
  /// They name a third peg, as the trace of a call does.
  bool namesSpare;
  Cut cut = Cut::lines;
};

struct Table {
  Rows rows;
  /// How many tokens of each row count, and whether the rows end there.
  std::size_t width;
  bool isWhole;
  /// The line above the first row.
  Tokens heading;
};

std::optional<Candidate> assignRoles(const Table& table, int pegs);

} // namespace hanoi::reading
