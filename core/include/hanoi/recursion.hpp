// A recursion as data, so that it can be skipped through, traced and drawn.
#pragma once

#include <hanoi/rules.hpp>
#include <hanoi/solver.hpp>

#include <array>
#include <span>
#include <string_view>
#include <variant>

namespace hanoi {

/// A promise to move a subtower from `from` to `to`, using `spares`.
struct Call {
  int disks;
  Peg from;
  Peg to;
  PegSet spares;
  /// How many smaller disks are parked out of the way. Only four pegs or more park any.
  int parked = 0;
  /// A learner's call that can never reach its base case. It is not followed.
  bool endless = false;

  constexpr Disk largest() const { return parked + disks; }
  constexpr DiskSet subtower() const { return upTo(largest()) & ~upTo(parked); }
  constexpr bool operator==(const Call&) const = default;
};

using Step = std::variant<Move, Call>;

/// What one call does, in order.
class Body {
public:
  enum class Branch : std::uint8_t {
    base,   ///< no further call
    direct, ///< call, move, call
    detour, ///< call, move, call, move, call: the largest disk goes by the third peg
    split,  ///< three calls: park some disks, move the rest with a peg fewer, fetch them back
  };

  explicit Body(Branch branch) : branch_(branch) {}
  void add(const Step& step) { steps_[size_++] = step; }

  Branch branch() const { return branch_; }
  int size() const { return size_; }
  const Step& operator[](int step) const { return steps_[step]; }
  const Step* begin() const { return steps_.data(); }
  const Step* end() const { return steps_.data() + size_; }

private:
  std::array<Step, 5> steps_;
  int size_ = 0;
  Branch branch_;
};

std::string_view name(Body::Branch branch);

class Recursion {
public:
  virtual Body body(const Call& call) const = 0;

  /// The number of moves that a call makes, without making them.
  virtual Count length(const Call& call) const = 0;

  Count length(const Step& step) const {
    const auto* call = std::get_if<Call>(&step);
    return call != nullptr ? length(*call) : 1;
  }

  struct Descent {
    Call call;
    Count movesBefore;
  };

  /// The call that `path` leads to from `root`, by each call's place among its caller's steps.
  Descent follow(const Call& root, std::span<const int> path) const;

protected:
  ~Recursion() = default;
};

/// The part of a solution that is wanted: after `skip` moves, at most `take` of them.
struct Window {
  Count skip = 0;
  Count take = ~Count{0};
};

/// The recursion that moves a tower under any rules: the textbook's on three pegs, with a detour
/// where the rules bar the way, and Frame–Stewart on more.
class TowerRecursion final : public Recursion {
public:
  /// `baseDisks`, 0 or 1, changes which calls there are, and no move.
  explicit TowerRecursion(const Rules& rules, int baseDisks = 0)
      : rules_(rules), baseDisks_(baseDisks) {}

  /// The call that moves disks 1 to `disks`, with every other peg to spare.
  Call call(int disks, Peg from, Peg to) const {
    return {disks, from, to, PegSet::first(rules_.pegs()) - from - to};
  }

  Body body(const Call& call) const override;
  Count length(const Call& call) const override;
  using Recursion::length;

  /// Gives `mover` the step's moves that lie in `window`, and uses the window up. Whatever lies
  /// before it is skipped a subtower at a time, and applied to `skipped`.
  template <Mover M>
  void walk(const Step& step, Window& window, Position& skipped, M& mover) const {
    if (window.skip == 0 && window.take == 0) return;
    const Count moves = length(step);
    if (window.skip >= moves) {
      window.skip -= moves;
      leap(step, skipped);
    } else if (const auto* move = std::get_if<Move>(&step)) {
      --window.take;
      mover(move->disk, move->from, move->to);
    } else if (const Call& call = *std::get_if<Call>(&step);
               window.skip == 0 && window.take >= moves && isTextbook(call)) {
      window.take -= moves;
      solve(call.disks, call.from, call.to, call.spares.lowest(),
            [&](Disk disk, Peg from, Peg to) { mover(call.parked + disk, from, to); });
    } else {
      for (const Step& inner : body(call)) walk(inner, window, skipped, mover);
    }
  }

private:
  static void leap(const Step& step, Position& position);

  bool isTextbook(const Call& call) const {
    return rules_.variant() == Variant::classic && call.spares.size() == 1;
  }

  Rules rules_;
  int baseDisks_;
};

} // namespace hanoi
