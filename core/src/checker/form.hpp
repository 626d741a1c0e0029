// Stage 7: the form of the whole list, from the text alone.
#pragma once

#include "wording.hpp"

#include <hanoi/report.hpp>

namespace hanoi::reading {

struct Form {
  Spelling spelling{};
  /// The commonest first. A recursion often words its base case differently.
  std::vector<Wording> wordings{};
  /// What the first wording might be instead, where the text does not say which field is which.
  std::vector<Wording> rivals{};
  /// A move may go on over a line end.
  bool spansLines = false;
  /// The user gave the wording.
  bool isPattern = false;

  /// The pegs' names, in the order that they come.
  std::vector<std::string> names{};
  std::vector<Key> nameKeys{};
  int smallestDisk = 1;

  /// How many moves the opening has, and the line of the first.
  std::size_t moves = 0;
  std::int64_t firstLine = 0;

  bool isPeg(const Token& token) const;

  /// The move at the front of `tokens`. Once the names are known, it has one of them.
  std::optional<Match> match(Tokens tokens) const;
};

/// Completes `given`, which holds a spelling and perhaps a pattern, from a text's opening.
/// A form without moves means that none were found.
Result<Form, Report::Refusal> inferForm(std::string_view opening, std::int64_t line,
                                        const Form& given, int pegs);

} // namespace hanoi::reading
