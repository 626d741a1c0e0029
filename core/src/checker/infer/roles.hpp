// Decides which columns are the source, the target and the disk.
#pragma once

#include "columns.hpp"
#include "move_pattern.hpp"
#include "records.hpp"

namespace hanoi::checking {

/// Rows that read as moves.
struct Candidate {
  MovePattern pattern;
  /// Other patterns that fit as well, where nothing in the text says which field is which.
  std::vector<MovePattern> alternatives;
  std::vector<Tokens> rows;
  /// A word or an arrow says which way the disk goes.
  bool isDirected;
  /// The rows say "between" or "↔", and so give no direction.
  bool isTwoWay;
  /// The rows have something else in a value's place.
  bool isMalformed;
  /// A word says which number is the disk.
  bool labelsDisk;
  /// They name a third peg, as the trace of a call does.
  bool namesSpare;
  /// The line above the first row.
  Tokens heading;
  Split split = Split::lines;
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

} // namespace hanoi::checking
