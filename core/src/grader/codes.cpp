// How the grader's enumerations are spelled outside C++.
#include <hanoi/grader.hpp>

namespace hanoi {

std::string_view name(Finding::Code code) {
  using enum Finding::Code;
  switch (code) {
  case syntaxError: return "syntax-error";
  case oddSpace: return "odd-space";
  case keywordAsName: return "keyword-as-name";
  case crash: return "crash";
  case exitStatus: return "exit-status";
  case noBaseCase: return "no-base-case";
  case baseNotReached: return "base-not-reached";
  case baseFallsThrough: return "base-falls-through";
  case skipsBase: return "skips-base";
  case notSmaller: return "not-smaller";
  case endlessRecursion: return "endless-recursion";
  case endlessLoop: return "endless-loop";
  case tooMuchOutput: return "too-much-output";
  case outOfTime: return "out-of-time";
  case outOfMemory: return "out-of-memory";
  case baseMovesNoDisk: return "base-moves-no-disk";
  case baseLeavesDisk: return "base-leaves-disk";
  case baseTooLarge: return "base-too-large";
  case wrongHeight: return "wrong-height";
  case wrongSize: return "wrong-size";
  case wrongSource: return "wrong-source";
  case wrongTarget: return "wrong-target";
  case wrongDisk: return "wrong-disk";
  case stillCovered: return "still-covered";
  case notThere: return "not-there";
  case repeatedPeg: return "repeated-peg";
  case blocksTarget: return "blocks-target";
  case moveTooLate: return "move-too-late";
  case leftBehind: return "left-behind";
  case returnsEarly: return "returns-early";
  case neverRuns: return "never-runs";
  case missingMove: return "missing-move";
  case missingCall: return "missing-call";
  case resultDropped: return "result-dropped";
  case illegalMove: return "illegal-move";
  case extraPeg: return "extra-peg";
  case noMoves: return "no-moves";
  case unfinished: return "unfinished";
  case wrongGoal: return "wrong-goal";
  case notFewest: return "not-fewest";
  case notRecursive: return "not-recursive";
  case noFunction: return "no-function";
  case cannotCall: return "cannot-call";
  case needsInput: return "needs-input";
  case unreadableMoves: return "unreadable-moves";
  case unknownPeg: return "unknown-peg";
  case needsNames: return "needs-names";
  case disksReversed: return "disks-reversed";
  case otherMoves: return "other-moves";
  case changingStart: return "changing-start";
  case changingGoal: return "changing-goal";
  case fixedTower: return "fixed-tower";
  case failsWhenVaried: return "fails-when-varied";
  case tooSlow: return "too-slow";
  case notCalled: return "not-called";
  case recursionUnseen: return "recursion-unseen";
  case python2: return "python-2";
  case unavailable: return "unavailable";
  case cannotRun: return "cannot-run";
  }
  return {};
}

std::string_view name(Grade::Verdict verdict) {
  using enum Grade::Verdict;
  switch (verdict) {
  case correct: return "correct";
  case wrong: return "wrong";
  case unclear: return "unclear";
  }
  return {};
}

std::string_view name(Grade::Varied varied) {
  using enum Grade::Varied;
  switch (varied) {
  case no: return "no";
  case input: return "input";
  case argument: return "argument";
  case source: return "source";
  case call: return "call";
  }
  return {};
}

std::string_view name(Grade::Tower::Verdict verdict) {
  using enum Grade::Tower::Verdict;
  switch (verdict) {
  case optimal: return "optimal";
  case solved: return "solved";
  case incomplete: return "incomplete";
  case illegal: return "illegal";
  case crashed: return "crashed";
  case endless: return "endless";
  case unreadable: return "unreadable";
  case skipped: return "skipped";
  }
  return {};
}

std::string_view name(Playback::Event::Kind kind) {
  using enum Playback::Event::Kind;
  switch (kind) {
  case enter: return "enter";
  case line: return "line";
  case move: return "move";
  case leave: return "leave";
  }
  return {};
}

std::string_view name(RunRequest::Kind kind) {
  using enum RunRequest::Kind;
  switch (kind) {
  case outline: return "outline";
  case edits: return "edits";
  case run: return "run";
  }
  return {};
}

} // namespace hanoi
