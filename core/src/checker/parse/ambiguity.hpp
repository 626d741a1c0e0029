// A text may have more than one reading. Where the likeliest fails and another would not, the
// checker asks.
#pragma once

#include "parser.hpp"

namespace hanoi::checking {

/// The start of a text, to be parsed again.
struct Sample {
  std::string_view text;
  bool isWhole;
  const ResolvedOptions& options;
  /// How far the first reading got.
  std::int64_t legalMoves;
};

/// Whether the sample passes when parsed in this other way. It need only get further if it is just
/// the start of the text, or if a doubtful move may have put the blame on a later one.
bool doesBetterAs(const Sample& sample, ListFormat format,
                  Parser::Embedded embedded = Parser::Embedded::judge);

/// Refuses a list that fails as `parser` read it, but does better in another plausible way.
std::optional<Report::Refusal> findAmbiguity(const Sample& sample, const Parser& parser);

} // namespace hanoi::checking
