// One run of a program, as its tracer saw it.
#pragma once

#include "grader/recording/value.hpp"

#include <algorithm>

namespace hanoi::grader {

/// In place of a position in a list.
inline constexpr int none = -1;

bool contains(const auto& items, const auto& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

/// The position of an item, or `none`.
int indexOf(const auto& items, const auto& item) {
  const auto found = std::find(items.begin(), items.end(), item);
  return found == items.end() ? none : static_cast<int>(found - items.begin());
}

int countOf(const auto& items) { return static_cast<int>(items.size()); }

/// A function as its text shows it.
struct Function {
  enum class Kind : std::uint8_t { inner, function, method, staticMethod, constructor };

  struct Parameter {
    std::string name;
    bool isOptional;
  };

  std::string name{};
  int line = 0;
  Kind kind = Kind::inner;
  /// A method's class.
  std::string owner{};
  std::vector<Parameter> parameters{};
  /// The lines that hold a statement, a condition, a `return`, and two parameters or more.
  std::vector<int> statements{}, tests{}, returns{}, uses{};
  /// The first and last lines of each loop that has no count of its own.
  std::vector<std::pair<int, int>> loops{};
  /// The line of each call that it makes, and the name called.
  std::vector<std::pair<int, std::string>> calls{};

  /// The lines on which it calls a name.
  std::vector<int> linesCalling(std::string_view callee) const;
};

/// An expression that a request can replace: a small number, a list of them, or an argument.
struct Site {
  int function;
  int line;
  /// What it is assigned to, or "".
  std::string name;
  Value value;
};

struct RecordedCall {
  int function = 0;
  int parent = none;
  int depth = 0;
  /// The line of its parent that made it.
  int line = 0;
  std::vector<Value> arguments{};
  /// Present once it has returned.
  std::optional<Value> result{};
  /// The error by which it was left instead.
  int error = none;
  bool hasYielded = false;
  /// Its first event and its last. One that never ends lasts as long as the recording.
  int enter = 0;
  int leave = 0;
};

struct Event {
  enum class Kind : std::uint8_t { enter, line, leave, yield, write, ask, change };

  Kind kind;
  int call;
  int line;
  /// Its place in `yields`, `writes`, `questions` or `changes`.
  int item = none;
};

struct Question {
  std::string prompt;
  /// Absent once the request's answers have run out.
  std::optional<std::string> answer;
};

struct Change {
  int list;
  int event;
  std::size_t at;
  std::size_t removed;
  std::vector<Value> added;

  void apply(std::vector<Value>& items) const;
};

struct WatchedList {
  /// The names and keys that lead to it from a variable of the call `holder`.
  std::vector<std::string> path{};
  int holder = 0;
  std::vector<int> changes{};
};

struct Error {
  enum class Kind : std::uint8_t {
    other,
    name,        ///< a name that is not defined, whatever the program was given
    value,       ///< one that unexpected input or arguments could cause
    raised,      ///< by the program's own `raise` or `throw`
    unavailable, ///< a module, a file or a display that is not there
    memory,
  };

  Kind kind = Kind::other;
  std::string text{};
  int line = 0;
  int column = 0;
  int call = 0;
  int event = 0;
};

enum class Ending : std::uint8_t {
  died,
  finished,
  exit, ///< with a status that is not 0
  error,
  syntax,
  waiting, ///< for an answer that it is not going to get
  events,
  depth,
  output,
  outOfTime,
  outOfMemory,
};

struct Recording {
  /// The first function and the first call stand for the program's top level.
  std::vector<Function> functions{1};
  std::vector<Site> sites{};
  /// Whether it seems to read its command line, and the strings in it that look like flags.
  bool readsArguments = false;
  std::vector<std::string> flags{};

  std::vector<RecordedCall> calls{1};
  std::vector<Event> events{};
  /// The event with which the request's own call starts, or 0.
  int begin = 0;
  std::vector<Value> yields{};
  std::vector<std::string> writes{};
  std::vector<Question> questions{};
  std::vector<WatchedList> lists{};
  std::vector<Change> changes{};
  std::vector<Error> errors{};

  Ending ending = Ending::died;
  /// Where it ended, and for `error` and `syntax` why.
  Error last{};
  int status = 0;

  const Function& functionOf(int call) const { return functions[calls[call].function]; }
  /// Whether a call is `outer`, or was made under it.
  bool isWithin(int call, int outer) const;
  /// The line of `outer` that was running while `call`, which is within it, ran `line`.
  int lineIn(int outer, int call, int line) const;
  /// Whether anything was printed during a call.
  bool prints(int call) const { return printsBetween(calls[call].enter, calls[call].leave); }
  bool printsBetween(int first, int end) const;
  /// What a list held just before an event. Any other value gives its own parts.
  std::vector<Value> itemsOf(const Value& list, int event) const;
  /// As a learner would write it, and shortened.
  std::string show(const Value& value, int event) const;
  /// "hanoi(2, 'A', 'C', 'B')"
  std::string showCall(int call) const;
};

/// Reads up to the recording's end, or to where it breaks off or is damaged: then it has `died`.
Recording readRecording(std::string_view text);

} // namespace hanoi::grader
