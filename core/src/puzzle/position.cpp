#include <hanoi/position.hpp>

#include <cassert>

namespace hanoi {

int Position::disks() const {
  DiskSet all = 0;
  for (const DiskSet disks : pegs_) all |= disks;
  return largest(all);
}

Peg Position::pegOf(Disk disk) const {
  assert(disk >= 1 && disk <= disks());
  int peg = 0;
  while ((pegs_[peg] & only(disk)) == 0) ++peg;
  return pegAt(peg);
}

std::vector<Disk> Position::stack(Peg peg) const {
  std::vector<Disk> stack;
  for (DiskSet rest = on(peg); rest != 0; rest &= rest - 1) stack.push_back(smallest(rest));
  return stack;
}

std::optional<Peg> Position::towerPeg() const {
  if (disks() == 0 || on(pegOf(1)) != upTo(disks())) return std::nullopt;
  return pegOf(1);
}

Disk Position::largestDifference(const Position& other) const {
  DiskSet different = 0;
  for (int peg = 0; peg < maxPegs; ++peg) different |= pegs_[peg] ^ other.pegs_[peg];
  return largest(different);
}

void Position::put(DiskSet disks, Peg peg) {
  for (DiskSet& stack : pegs_) stack &= ~disks;
  pegs_[index(peg)] |= disks;
}

} // namespace hanoi
