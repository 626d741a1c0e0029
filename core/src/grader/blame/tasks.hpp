// What each call of the solver was asked to do. No name and no order of parameters is assumed.
#pragma once

#include "grader/moves/reading.hpp"

#include <hanoi/recursion.hpp>

namespace hanoi::grader {

class Tasks {
public:
  /// Takes the roles under which the calls and moves depart least from the textbook's.
  static std::optional<Tasks> infer(const Scope& scope, const Reading& reading);

  /// For a tower that is too small to show the roles, which a taller one did.
  static std::optional<Tasks> assume(const Scope& scope, const Reading& reading,
                                     const PegParameters& parameters);

  const PegParameters& parameters() const { return parameters_; }

  /// Absent if the call has no size, or was given something else for a peg.
  std::optional<Call> of(int call) const;

  std::optional<Peg> pegOf(const Value& value) const;

  /// The program's names for the three pegs.
  PegNames names() const;

private:
  Tasks(const Scope& scope, const Reading& reading, const PegParameters& parameters);

  static std::optional<Tasks> best(const Scope& scope, const Reading& reading,
                                   const std::vector<PegParameters>& choices);
  /// Where the moves show that a value stands, if they call the pegs as the arguments do.
  std::optional<Peg> evidentPeg(const Value& value) const;
  bool fitsEvidence() const;
  int departures(int call) const;
  int cost() const;

  const Scope* scope_;
  const Reading* reading_;
  PegParameters parameters_;
  /// The root's source, target and spare, and the peg on the board that each is.
  std::array<const Value*, 3> values_{};
  std::array<Peg, 3> pegs_{Peg::A, Peg::B, Peg::C};
};

} // namespace hanoi::grader
