// Splits the sample in every way, groups the records by shape, and finds the groups that are moves.
#pragma once

#include "roles.hpp"

namespace hanoi::checking {

/// Every group of like records that reads as moves.
std::vector<Candidate> findCandidates(Tokens tokens, int pegs);

} // namespace hanoi::checking
