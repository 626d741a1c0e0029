// Why a run that looks wrong may not be: the program may have turned the height down, wanted other
// input, been upset by the grader's edit, or been misread.
#pragma once

#include "grader/tower.hpp"

namespace hanoi::grader {

class Doubts {
public:
  Doubts(const Tower& tower, const Plan& plan, const GradeOptions& options)
      : tower_(tower), scope_(tower.scope), run_(scope_.run()), reading_(tower.reading),
        plan_(plan), options_(options) {}

  /// Whether a run ended for want of an answer, or just after one that was a guess.
  bool lacksInput() const;

  /// Whether the program, which moves taller towers, turned this height down.
  bool isDeclined() const;

  /// Whether it may have turned this height down, in words that are not known or in none.
  bool mayBeDeclined() const;

  /// Whether it floods its output by offering another round, which nothing is left to answer.
  bool mayBeAskingAgain() const;

  /// An edit may change the height and miss the disks that the program keeps. That cannot upset
  /// what its calls are given, or make them endless.
  bool mayComeOfEdit(Code code) const;

  /// The towers of the trial hold the moves of all smaller ones, and a recursion that solves them
  /// and keeps its promises solves taller ones too.
  bool mayBeMisread(Code code) const;

  /// Whether the run's bad end came after the tower, and from what the grader did to it.
  bool isEndExcused() const;

  /// Whether a run that passed a limit might have ended well.
  bool isOnlySlow() const;

private:
  /// Whether it is in a loop that has stopped making moves.
  bool hasStalled() const;

  const Tower& tower_;
  const Scope& scope_;
  const Recording& run_;
  const Reading& reading_;
  const Plan& plan_;
  const GradeOptions& options_;
};

} // namespace hanoi::grader
