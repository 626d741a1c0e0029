// Runs stages 4 to 6: cuts a text every way, and groups the records by shape.
#pragma once

#include "roles.hpp"

namespace hanoi::reading {

/// Every group of like records that reads as moves.
std::vector<Candidate> findCandidates(Tokens tokens, int pegs);

} // namespace hanoi::reading
