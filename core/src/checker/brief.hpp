// The user's options, checked, and joined with the text's names for the pegs.
#pragma once

#include "form.hpp"
#include "judge.hpp"
#include "pegs.hpp"

#include <hanoi/checker.hpp>

namespace hanoi::reading {

struct Brief {
  CheckOptions options;
  /// The options as the one parser reads them, without `from` and `to`, which wait for the text.
  Puzzle puzzle;
  /// What the options say of the form.
  Form form;

  static Result<Brief, OptionError> of(CheckOptions options);

  Report::Assumed assumed() const;

  /// The pegs of a text that has these names for them.
  Pegs pegs(const PegNames& seen) const {
    return {puzzle.rules.pegs(), puzzle.names, seen, options.puzzle};
  }

  /// The task of a list whose first move, if it names a source, leaves `firstSource`.
  Result<Task, Report::Refusal> task(Pegs& pegs, std::optional<Peg> firstSource) const;
};

} // namespace hanoi::reading
