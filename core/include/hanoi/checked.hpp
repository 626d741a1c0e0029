#pragma once

#include <hanoi/rules.hpp>

#include <optional>
#include <utility>

namespace hanoi {

/// Goes around any mover, and passes on only the moves that are legal.
template <Mover M> class Checked {
public:
  Checked(const Rules& rules, const Position& start, M mover)
      : rules_(rules), position_(start), mover_(std::move(mover)) {}

  std::optional<Problem> operator()(Disk disk, Peg from, Peg to) {
    const auto played = rules_.play(position_, Move{disk, from, to});
    if (played) {
      mover_(disk, from, to);
      return std::nullopt;
    }
    if (!firstProblem_) firstProblem_ = played.error();
    return played.error();
  }

  const Position& position() const { return position_; }

  /// For callers, such as a solver, that do not look at what each move returns.
  const std::optional<Problem>& firstProblem() const { return firstProblem_; }

private:
  Rules rules_;
  Position position_;
  M mover_;
  std::optional<Problem> firstProblem_;
};

} // namespace hanoi
