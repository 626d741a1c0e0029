#include <hanoi/towers.hpp>

#include <hanoi/checked.hpp>
#include <hanoi/recursion.hpp>

namespace hanoi {

Result<Towers, std::string> Towers::withDisks(int disks) {
  if (disks >= 0 && disks <= maxDisks) return Towers(disks);
  return "The number of disks must be from 0 to " + std::to_string(maxDisks) + ", not " +
         std::to_string(disks) + ".";
}

std::string Towers::text() const {
  std::string text;
  for (const Peg peg : {Peg::A, Peg::B, Peg::C}) {
    text += {letter(peg), ':'};
    for (const Disk disk : stack(peg)) text.append(" ").append(std::to_string(disk));
    text += '\n';
  }
  return text;
}

std::optional<Problem> Towers::move(Disk disk, Peg from, Peg to) {
  const auto played = rules_.play(position_, Move{disk, from, to});
  if (played) return std::nullopt;
  return played.error();
}

std::optional<Problem> Towers::solve(Peg from, Peg to, const Listener& listener) {
  for (const Peg peg : {from, to}) {
    if (index(peg) >= rules_.pegs())
      return Problem{Problem::Code::noSuchPeg, {0, from, to}, 0, peg};
  }
  if (from == to) return std::nullopt;

  // The stack may lack some disks, so the solver's disk k is its k-th from the top.
  const std::vector<Disk> disks = stack(from);
  const TowerRecursion recursion(rules_);
  const Call call = recursion.call(static_cast<int>(disks.size()), from, to);
  const auto moveStack = [&](auto& mover, Window window) {
    auto renumber = [&](int k, Peg source, Peg target) { mover(disks[k - 1], source, target); };
    Position unused;
    recursion.walk(call, window, unused, renumber);
  };

  // In batches, so that a tall stack is refused as soon as it meets a problem.
  constexpr Count batch = 1 << 16;
  Checked rehearsal(rules_, position_, [](Disk, Peg, Peg) {});
  for (Count made = 0; made < recursion.length(call); made += batch) {
    moveStack(rehearsal, {made, batch});
    if (rehearsal.firstProblem()) return rehearsal.firstProblem();
  }
  position_ = rehearsal.position();
  if (listener) moveStack(listener, {});
  return std::nullopt;
}

} // namespace hanoi
