// What a program's text shows without running it. docs/recordings.md has the format.
#pragma once

#include "grader/recording/recording.hpp"

#include <hanoi/grade.hpp>

namespace hanoi::grader {

struct Parameter {
  /// What its declared type lets it be given.
  enum class Type : std::uint8_t { any, number, text, list, other };

  std::string name;
  Type type;
  bool isOptional;
};

struct Function {
  /// An inner function cannot be called from outside.
  enum class Kind : std::uint8_t { inner, function, method, staticMethod, constructor };

  std::string name{};
  /// The line of its name, and the first and the last of its text.
  int line = 0;
  int first = 0;
  int last = 0;
  Kind kind = Kind::inner;
  /// A method's class.
  std::string owner{};
  std::vector<Parameter> parameters{};
  /// The lines that hold a condition, a `return`, and any other statement that does something.
  std::vector<int> tests{}, returns{}, statements{};
  /// The lines that follow a `return` in its own block.
  std::vector<int> unreachable{};
  /// The line of each call that it makes, and the name called.
  std::vector<std::pair<int, std::string>> calls{};

  std::vector<int> linesCalling(std::string_view callee) const;
  bool callsItself() const { return !linesCalling(name).empty(); }
};

struct Loop {
  int first;
  int last;
  /// Whether its header counts its turns, as `for i in range(n)` does.
  bool isCounted;
};

/// An expression that could be the height or the tower: a small number, the items of a list of
/// them, or an argument that is worked out.
struct Site {
  int function;
  int line;
  /// What it is assigned to, or "".
  std::string name;
  /// Whether it is an argument of one of the program's own functions.
  bool isArgument;
  Replacement span;
  /// A word, if it is worked out.
  Value value;
};

struct Outline {
  /// The first stands for the program's top level.
  std::vector<Function> functions{1};
  std::vector<Loop> loops{};
  std::vector<Site> sites{};
  bool readsInput = false;
  bool readsArguments = false;
  /// The strings in it that look like flags.
  std::vector<std::string> flags{};
  /// How many of its lines run in the time of one of Python's.
  int speed = 1;
  /// `finished`, unless the text cannot be read.
  End end{};

  /// The innermost function whose text holds a line.
  const Function& functionAt(int line) const;
  const Function& textOf(const RecordedFunction& recorded) const;
};

Outline readOutline(std::string_view text);

/// A small change that could be the repair.
struct Edit {
  /// Roughly from the likeliest to the least likely.
  enum class Kind : std::uint8_t {
    reach,    ///< of statements that follow a `return`, or that are in the wrong block
    exchange, ///< of two arguments
    prefix,   ///< such as `f` before a string, or `yield from` before a call
    name,
    number,
    operation,
    rotation, ///< of three arguments
    order,    ///< of two statements
    noReturn,
    earlyReturn,
    insertion,
    deletion,
  };

  Kind kind;
  int line;
  /// The second of two statements that are exchanged, or else the same.
  int otherLine;
  Patch patch;
};

std::vector<Edit> readEdits(std::string_view text);

} // namespace hanoi::grader
