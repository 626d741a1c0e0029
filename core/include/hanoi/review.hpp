// Runs a learner's recursion, and finds the line to blame.
#pragma once

#include <hanoi/attempt.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace hanoi {

/// An attempt is run on every tower from its base case up to this many disks.
inline constexpr int reviewedDisks = 8;

/// The first line of the outermost call that breaks a promise, given that smaller calls keep
/// theirs.
struct Blame {
  enum class Reason : std::uint8_t {
    baseMovesNoDisk, ///< the base case moves disk 0
    baseLeavesDisk,  ///< the base case does not move its one disk
    notSmaller,      ///< a call is as large as its caller
    skipsBase,       ///< a call is smaller than the base case
    wrongSource,     ///< the move takes the largest disk from `peg`, where it is not
    wrongTarget,     ///< the move takes it to `peg`, which is not its goal
    stillCovered,    ///< the move comes while the smaller disks are on top, on `peg`
    notThere,        ///< a call looks for the smaller disks on `peg`, where they are not
    repeatedPeg,     ///< a call is given `peg` twice
    blocksTarget,    ///< a call put the smaller disks on `peg`, which the largest needs
    leftBehind,      ///< the last call put them on `peg`, which is not the goal
  };

  static constexpr int baseCase = -1;

  Reason reason;
  /// 0 to 2, or `baseCase`.
  int line = baseCase;
  Peg peg = Peg::A;
};

std::string_view name(Blame::Reason reason);

/// One run of an attempt, as far as it gets.
struct Review {
  enum class Outcome : std::uint8_t { correct, endless, illegal, unfinished };

  Outcome outcome = Outcome::correct;
  int disks = 0;
  /// The legal moves, where they lead, and the frame after them at which the run stops.
  std::vector<Move> moves{};
  Position position{};
  int lastFrame = 0;
  std::optional<Problem> problem{};
  std::optional<Blame> blame{};
};

std::string_view name(Review::Outcome outcome);

/// The run on the smallest tower that fails; if none does, the run on `shownDisks`, brought into
/// the reviewed range. `task` names two of the first three pegs.
Review review(const Attempt& attempt, Hop task, int shownDisks);

} // namespace hanoi
