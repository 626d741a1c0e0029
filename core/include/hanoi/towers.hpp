#pragma once

#include <hanoi/rules.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hanoi {

/// The classic puzzle as an object: three pegs whose state changes only by legal moves.
class Towers {
public:
  using Listener = std::function<void(Disk, Peg, Peg)>;

  /// A tower of 0 to 64 disks on A, or a sentence on why there is none.
  static Result<Towers, std::string> withDisks(int disks);

  const Position& position() const { return position_; }

  /// A peg's disks, top first.
  std::vector<Disk> stack(Peg peg) const { return position_.stack(peg); }

  /// One line for each peg, top first: "A: 1 2 3".
  std::string text() const;

  /// Makes the move, or returns why not.
  std::optional<Problem> move(Disk disk, Peg from, Peg to);

  /// Moves the whole stack on `from` to `to`. If smaller disks elsewhere are in the way it
  /// returns the problem; then nothing has changed and `listener` has heard nothing.
  std::optional<Problem> solve(Peg from, Peg to, const Listener& listener = {});

private:
  explicit Towers(int disks) : position_(Position::tower(disks, Peg::A)) {}

  Rules rules_;
  Position position_;
};

} // namespace hanoi
