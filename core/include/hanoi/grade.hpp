// What a `Grader` finds. docs/grading-reference.md explains every field and code.
#pragma once

#include <hanoi/puzzle.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hanoi {

/// Lines are numbered through all of a program's files: line 7 of its third file is 2,000,007.
inline constexpr int linesPerFile = 1'000'000;

/// Puts `text` in place of a span of one of the program's files. The span is the outline's.
struct Replacement {
  int file;
  int start;
  int end;
  std::string text{};

  bool operator==(const Replacement&) const = default;
};

/// Replacements in one text, which do not overlap.
using Patch = std::vector<Replacement>;

/// What is wrong with a program, or why that cannot be told.
struct Finding {
  enum class Code : std::uint8_t {
    // It does not run to its end.
    syntaxError,
    oddSpace,
    keywordAsName,
    crash,
    exitStatus,
    noBaseCase,
    baseNotReached,
    baseFallsThrough,
    skipsBase,
    notSmaller,
    endlessRecursion,
    endlessLoop,
    tooMuchOutput,
    outOfTime,
    outOfMemory,
    // A line of the recursion breaks a promise.
    baseMovesNoDisk,
    baseLeavesDisk,
    baseTooLarge,
    wrongHeight,
    wrongSize,
    wrongSource,
    wrongTarget,
    wrongDisk,
    stillCovered,
    notThere,
    repeatedPeg,
    extraPeg,
    blocksTarget,
    moveTooLate,
    leftBehind,
    returnsEarly,
    neverRuns,
    missingMove,
    missingCall,
    resultDropped,
    // The moves fail.
    illegalMove,
    noMoves,
    unfinished,
    wrongGoal,
    notFewest,
    notRecursive,
    // A person must look.
    noFunction,
    cannotCall,
    needsInput,
    unreadableMoves,
    unknownPeg,
    needsNames,
    disksReversed,
    otherMoves,
    changingStart,
    changingGoal,
    fixedTower,
    failsWhenVaried,
    tooSlow,
    recursionUnseen,
    notCalled,
    python2,
    unavailable,
    cannotRun,
  };

  using Fact = std::variant<std::int64_t, std::string>;

  Code code;
  /// From 1, or 0 where there is none.
  int line = 0;
  int column = 0;
  /// By the names that the code's sentence uses. Pegs are named as the program names them.
  std::vector<std::pair<std::string_view, Fact>> facts{};

  /// Whether it shows the program to be wrong.
  bool isCertain() const { return code < Code::noFunction; }
};

struct Grade {
  enum class Verdict : std::uint8_t { correct, wrong, unclear };

  /// How the height was varied.
  enum class Varied : std::uint8_t { no, input, argument, source, call };

  struct Tower {
    enum class Verdict : std::uint8_t {
      optimal,
      solved,
      incomplete,
      illegal,
      crashed,
      endless,
      unreadable,
      skipped,
    };

    int disks;
    Verdict verdict;
    /// The legal moves replayed.
    std::int64_t moves = 0;
  };

  Verdict verdict = Verdict::unclear;
  Varied varied = Varied::no;
  /// The outermost call, with `n` for a height that was varied, or "".
  std::string call{};
  /// What its prompts were answered, with `n` for a height that was varied.
  std::vector<std::string> answers{};
  bool isRecursive = false;
  /// Why only its output was judged, or "" if its calls were traced.
  std::string untraced{};
  std::vector<Tower> towers{};
  /// The smallest tower that fails, or 0.
  int smallest = 0;
  /// Present unless the verdict is `correct`.
  std::optional<Finding> finding{};
  /// One small edit after which a wrong program is correct, if there is one.
  std::optional<Patch> repair{};
};

/// One tower's run, for stepping through.
struct Playback {
  static constexpr int none = -1;

  struct Task {
    int disks;
    Peg from;
    Peg to;
    Peg spare;
  };

  /// Which parameter of the recursive function holds each part of a task, or "".
  struct Parameters {
    std::string disks{}, from{}, to{}, spare{};
  };

  struct Call {
    std::string function;
    /// Its caller's place in `calls`.
    int parent = none;
    /// Each parameter's name, and its value as it is shown.
    std::vector<std::pair<std::string, std::string>> arguments{};
    std::optional<std::string> returned{};
    std::optional<Task> task{};
  };

  struct Event {
    enum class Kind : std::uint8_t { enter, line, move, leave };

    Kind kind;
    int line;
    /// A place in `calls`, or `none` at the program's top level.
    int call;
    /// How much of `output` had been printed, in UTF-16 code units.
    int printed;
  };

  /// The first illegal move, and the place in `events` that it follows.
  struct Refused {
    int event;
    Problem problem;
  };

  int disks = 0;
  Grade::Tower::Verdict verdict = Grade::Tower::Verdict::unreadable;
  Position start{};
  Position goal{};
  PegNames names{};
  Parameters parameters{};
  std::vector<Call> calls{};
  std::vector<Event> events{};
  /// The legal moves. Each event of the kind `move` plays the next.
  std::vector<Move> moves{};
  /// Whether the run went on after the last of `events`.
  bool isCut = false;
  std::string output{};
  /// The place in `events` at which it goes wrong.
  int failure = none;
  std::optional<Refused> refused{};
};

std::string_view name(Finding::Code code);
std::string_view name(Grade::Verdict verdict);
std::string_view name(Grade::Varied varied);
std::string_view name(Grade::Tower::Verdict verdict);
std::string_view name(Playback::Event::Kind kind);

} // namespace hanoi
