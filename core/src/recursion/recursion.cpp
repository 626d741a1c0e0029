#include <hanoi/recursion.hpp>

#include <cassert>

namespace hanoi {
namespace {

constexpr int maxSpares = maxPegs - 2;
template <class T> using ByDisks = std::array<T, maxDisks + 1>;

/// Frame–Stewart: how many disks to park, and the moves that it takes, by spare pegs and disks.
struct Splits {
  std::array<ByDisks<int>, maxSpares + 1> parked{};
  std::array<ByDisks<Count>, maxSpares + 1> length{};

  Splits() {
    for (int spares = 1; spares <= maxSpares; ++spares) {
      for (int n = 1; n <= maxDisks; ++n) {
        parked[spares][n] = n - 1;
        length[spares][n] = 2 * length[spares][n - 1] + 1;
        // With one spare peg, only the largest disk can stay behind.
        for (int k = n - 2; k > 0 && spares > 1; --k) {
          const Count moves = 2 * length[spares][k] + length[spares - 1][n - k];
          if (moves >= length[spares][n]) continue;
          parked[spares][n] = k;
          length[spares][n] = moves;
        }
      }
    }
  }
};

/// The moves that a tower takes where some ways are barred: to a peg that the rules let a disk
/// reach directly, and to one that they do not.
struct Distances {
  ByDisks<Count> direct{};
  ByDisks<Count> detour{};

  explicit Distances(Variant variant) {
    // Going round, the way back is the long way; along a line, it is as long as the way there.
    const ByDisks<Count>& back = variant == Variant::cyclic ? direct : detour;
    const ByDisks<Count>& aside = variant == Variant::cyclic ? detour : direct;
    for (int n = 1; n <= maxDisks; ++n) {
      direct[n] = detour[n - 1] + 1 + aside[n - 1];
      detour[n] = 2 * detour[n - 1] + 2 + back[n - 1];
    }
  }
};

const Splits& splits() {
  static const Splits table;
  return table;
}

const Distances& distances(Variant variant) {
  static const Distances cyclic(Variant::cyclic);
  static const Distances adjacent(Variant::adjacent);
  return variant == Variant::cyclic ? cyclic : adjacent;
}

} // namespace

Recursion::Descent Recursion::follow(const Call& root, std::span<const int> path) const {
  Descent descent{root, 0};
  for (const int place : path) {
    const Body steps = body(descent.call);
    assert(place >= 0 && place < steps.size() && std::holds_alternative<Call>(steps[place]));
    for (int step = 0; step < place; ++step) descent.movesBefore += length(steps[step]);
    descent.call = *std::get_if<Call>(&steps[place]);
  }
  return descent;
}

Body TowerRecursion::body(const Call& call) const {
  using enum Body::Branch;
  if (call.disks == 0) return Body(base);

  const Peg from = call.from;
  const Peg to = call.to;
  const Peg spare = call.spares.lowest();
  const int small = splits().parked[call.spares.size()][call.disks];
  const auto branch = !rules_.allows({from, to}) ? detour : small < call.disks - 1 ? split : direct;

  Body body(call.disks == baseDisks_ ? base : branch);
  const auto moveSmall = [&](Peg source, Peg target) {
    const PegSet spares = call.spares + from + to - source - target;
    if (small >= baseDisks_) body.add(Call{small, source, target, spares, call.parked});
  };

  if (branch == detour) {
    moveSmall(from, to);
    body.add(Move{call.largest(), from, spare});
    moveSmall(to, from);
    body.add(Move{call.largest(), spare, to});
    moveSmall(from, to);
  } else {
    moveSmall(from, spare);
    if (branch == direct) body.add(Move{call.largest(), from, to});
    else body.add(Call{call.disks - small, from, to, call.spares - spare, call.parked + small});
    moveSmall(spare, to);
  }
  return body;
}

Count TowerRecursion::length(const Call& call) const {
  if (rules_.variant() == Variant::classic) return splits().length[call.spares.size()][call.disks];
  const Distances& table = distances(rules_.variant());
  return (rules_.allows({call.from, call.to}) ? table.direct : table.detour)[call.disks];
}

void TowerRecursion::leap(const Step& step, Position& position) {
  if (const auto* call = std::get_if<Call>(&step)) position.put(call->subtower(), call->to);
  if (const auto* move = std::get_if<Move>(&step)) position.apply({move->from, move->to});
}

std::string_view name(Body::Branch branch) {
  using enum Body::Branch;
  switch (branch) {
  case base: return "base";
  case direct: return "direct";
  case detour: return "detour";
  case split: return "split";
  }
  return {};
}

} // namespace hanoi
