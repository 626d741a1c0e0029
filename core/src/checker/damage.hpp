// Rows whose pegs can be read, though the program printed something else in a value's place.
// To read them as they stand would repair them.
#pragma once

#include "columns.hpp"

namespace hanoi::reading {

/// The columns that the rows would be read by. Only `disk` may be null.
struct Reading {
  const Column* from;
  const Column* to;
  const Column* disk;
};

bool isDamaged(const Columns& columns, Reading reading);

} // namespace hanoi::reading
