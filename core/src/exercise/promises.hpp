#pragma once

#include <hanoi/review.hpp>

namespace hanoi {

/// Reads the body of a call that fails as its author should: every smaller tower has worked, so
/// each call in it may be taken at its word.
class Promises {
public:
  explicit Promises(const Call& call) : call_(call), smallerOn_(call.from) {}

  /// Takes the body's next step, and returns the promise that it shows to be broken.
  std::optional<Blame> take(const Step& step, int line) {
    using enum Blame::Reason;
    const int smaller = call_.disks - 1;
    if (const auto* move = std::get_if<Move>(&step)) {
      if (move->from != call_.from) return Blame{wrongSource, line, move->from};
      if (move->to != call_.to) return Blame{wrongTarget, line, move->to};
      if (smaller > 0 && smallerOn_ == call_.from) return Blame{stillCovered, line, smallerOn_};
      if (smaller > 0 && smallerOn_ == call_.to) return Blame{blocksTarget, lastCall_, smallerOn_};
    } else if (smaller > 0) {
      const Call& inner = *std::get_if<Call>(&step);
      const Peg spare = inner.spares.lowest();
      if (inner.from != smallerOn_) return Blame{notThere, line, inner.from};
      if (inner.from == inner.to) return Blame{repeatedPeg, line, inner.to};
      // A single disk needs no spare, so a bad one does no harm yet.
      if (smaller > 1 && (spare == inner.from || spare == inner.to))
        return Blame{repeatedPeg, line, spare};
      smallerOn_ = inner.to;
      lastCall_ = line;
    }
    return std::nullopt;
  }

  /// Where the steps so far have put the smaller disks.
  Peg smallerOn() const { return smallerOn_; }

  /// For a body that ends with the smaller disks off their goal.
  Blame leftBehind() const { return {Blame::Reason::leftBehind, lastCall_, smallerOn_}; }

private:
  Call call_;
  Peg smallerOn_;
  int lastCall_ = 0;
};

} // namespace hanoi
