// What a program printed, in lines, and in groups of lines that say the same kind of thing.
#pragma once

#include "grader/moves/reading.hpp"

namespace hanoi::grader {

struct PrintedLine {
  Line line;
  /// Lines are of one group if the same code printed them, or if only their values differ.
  int group;
};

struct Group {
  int lines = 0;
  /// Those of its first line that are no peg's name.
  std::vector<std::string> words{};
  bool isPrompt = false;
  /// Whether it shows a list, as the pegs' contents are shown.
  bool showsList = false;
  /// Whether it seems to tell of calls: it names the solver, or three pegs.
  bool tellsOfCalls = false;
  /// Whether only calls that make no further call print it.
  bool isBaseCase = true;
};

struct Output {
  std::vector<PrintedLine> lines;
  std::vector<Group> groups;
};

/// What was printed and prompted from event `begin` up to `end`.
Output outputOf(const Scope& scope, int begin, int end);

} // namespace hanoi::grader
