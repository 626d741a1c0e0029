// The moves that one kind of evidence shows, as the checker judged them.
#pragma once

#include "grader/scope.hpp"

#include <hanoi/report.hpp>

#include <array>

namespace hanoi::grader {

/// The tower that moves are held against.
struct Goal {
  /// 0 leaves it to the moves.
  int disks = 0;
  Options::Text from{}, to{};
  /// How a taller tower's moves were worded, or "".
  std::string pattern{};
  /// The pegs' names, with commas between them.
  Options::Text names{};
  /// The moves come from one call of a recursive solver, however much they look like several runs.
  bool isOneRun = false;
};

/// Where a move was made: just after an event, by a line of a call.
struct Origin {
  int event;
  int call;
  int line;
};

/// A line of text that may hold moves.
struct Line {
  std::string text;
  Origin origin;
};

struct FoundMove {
  ListedMove listed;
  Origin origin;
};

struct Reading {
  enum class Source : std::uint8_t { pegLists, values, printed };

  Source source;
  Report report{};
  /// Up to the first illegal one, which is included.
  std::vector<FoundMove> moves{};
  /// How many lines look like those of the moves.
  int written = 0;
  /// How they are worded, or "".
  std::string pattern{};

  /// Whether each move's origin is the call that decided on it, and not one that passed it on.
  bool isTied = true;
  /// The calls whose returned moves are not among their caller's.
  std::vector<int> dropped{};

  /// For `pegLists`: the list that is each peg, and the disks on the first.
  std::array<int, 3> lists{none, none, none};
  int listedDisks = 0;
  /// Whether it would pass if the smallest disk had the largest number.
  bool isReversed = false;

  /// For `printed`: a line of the program that also prints moves that solve no tower.
  int strayLine = 0;

  bool passes() const { return report.verdict <= Report::Verdict::solved; }
  bool isIllegal() const { return report.verdict == Report::Verdict::illegal; }
  bool fails() const { return !passes() && report.verdict != Report::Verdict::unreadable; }
  bool isRefused(Report::Refusal::Code code) const {
    return report.refusal && report.refusal->code == code;
  }
  /// Why the checker could not read it, or null if it could, or found nothing like a move.
  const Report::Refusal* whyUnreadable() const {
    using enum Report::Refusal::Code;
    return !report.refusal || isRefused(noMoves) || isRefused(noChange) ? nullptr
                                                                        : &*report.refusal;
  }
};

/// Whether the tower stands on another peg at some point, whatever follows.
bool movesTower(const Reading& reading);

/// The names that a reading has for the three pegs.
PegNames namesOf(const Reading& reading);

/// Has the checker read and replay some lines.
Reading readLines(Reading::Source source, const std::vector<Line>& lines, const Goal& goal);

/// Disks that went from one list to another. Absent if none did.
std::optional<Reading> readPegLists(const Scope& scope, const Goal& goal);

/// The names of three lists, by what tells their paths apart.
PegNames namesOfLists(const Recording& run, const std::array<int, 3>& lists);

/// Moves that were yielded, returned, or collected in a list: a reading for each of those.
std::vector<Reading> readValues(const Scope& scope, const Goal& goal);

/// How much of what was printed is read.
enum class Extent : std::uint8_t { root, scope, run };

/// The best reading of what was printed. Absent if nothing was. `skipsPegs` leaves out the lines
/// that show the pegs' contents.
std::optional<Reading> readPrinted(const Scope& scope, const Goal& goal, Extent extent,
                                   bool skipsPegs);

/// The reading by which a tower is judged. Absent if there was nothing to read.
std::optional<Reading> readMoves(const Scope& scope, const Goal& goal, Extent extent);

} // namespace hanoi::grader
