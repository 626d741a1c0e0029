// Finds rows in which a program printed something else in a value's place. Their pegs can be read,
// but to ignore the rest would pass a wrong list.
#pragma once

#include "columns.hpp"

namespace hanoi::checking {

/// The columns that the rows would be read by. Only `disk` may be null.
struct MoveColumns {
  const Column* from;
  const Column* to;
  const Column* disk;
};

bool isMalformed(const Columns& columns, MoveColumns move);

} // namespace hanoi::checking
