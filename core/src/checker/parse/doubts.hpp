// What the plain reading may have wrong about which lines are moves, and the rivals that follow.
#pragma once

#include "mention.hpp"

namespace hanoi::checking {

/// The lines of one template that name pegs, and are not read as moves.
struct Doubt {
  Key templateKey;
  /// These four are as for the first line.
  Mention::Kind kind;
  bool holdsWording;
  bool followsLabel;
  std::string text;
  /// What would read the lines as moves.
  Wording wording;
  /// The source and the target that they all name, with no disk. Absent if they do not.
  std::optional<std::pair<Key, Key>> pegs;

  std::int64_t count = 0;
  /// The first few.
  std::vector<std::int64_t> lines{};
  bool sharesLineWithMove = false;
  /// The moves before the first of them that is below a move, or 0.
  std::int64_t movesBefore = 0;
  /// The target that the last of them names, and the moves before it.
  Key lastTarget = 0;
  std::int64_t lastMovesBefore = 0;
};

class Doubts {
public:
  /// Takes a mention after so many moves. `line` is its text, unless it shares that with a move.
  void add(const Mention& mention, const Part& part, std::optional<std::string_view> line,
           std::int64_t movesBefore);

  /// Takes a line of any other text after so many moves.
  void addBreak(Tokens line, std::int64_t movesBefore);

  /// Takes the first move's line, where only a "?" or a ">" makes a prompt of what precedes it.
  void addUnexplainedPrompt(std::int64_t line) { promptLine_ = line; }

  /// What a line says, if it is the first of its template.
  std::string textOf(std::int64_t line) const;

  /// `plain` is the report of the plain reading, whose last of `moves` ends on `lastMoveLine`.
  std::vector<Rival> rivals(const Format& format, const Report& plain, std::int64_t moves,
                            std::int64_t lastMoveLine) const;

private:
  /// Text between two moves.
  struct Break {
    std::int64_t movesBefore;
    bool endsInColon;
  };

  void addRivalsWithoutEnds(std::int64_t moves, std::int64_t firstLine, std::int64_t lastLine,
                            std::vector<Rival>& rivals) const;

  std::vector<Doubt> doubts_;
  /// The first few.
  std::vector<Break> breaks_;
  std::int64_t promptLine_ = 0;
};

} // namespace hanoi::checking
