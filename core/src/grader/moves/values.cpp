// Moves that a program keeps as values: yielded, returned, or collected in a list.
#include "grader/moves/reading.hpp"

#include "puzzle/ascii.hpp"

namespace hanoi::grader {
namespace {

using Kind = Value::Kind;

constexpr int deepestTie = 20;

/// One move's value as text for the checker. Whatever is nested in it is a peg, or of no use.
std::string itemText(const Recording& run, const Value& item, int event) {
  if (item.isScalar()) return item.plain();
  const std::vector<Value> parts = run.itemsOf(item, event);
  const bool isRecord = item.kind == Kind::record;
  const auto isList = [](const Value& part) {
    return part.kind == Kind::items || part.kind == Kind::watched;
  };
  std::string text;
  for (int at = isRecord ? 1 : 0; at < countOf(parts); at += isRecord ? 2 : 1) {
    const std::string label = isList(parts[at]) ? "" : parts[at].label();
    if (label.empty()) continue;
    if (!text.empty()) text += ", ";
    text += isRecord ? parts[at - 1].plain() + ": " + label : label;
  }
  return isRecord ? "{" + text + "}" : "(" + text + ")";
}

/// A list of moves as text. It may come in an object or a tuple, as with its length.
std::string listText(const Recording& run, const Value& list, int event, bool mayBeWrapped = true) {
  if (list.isScalar()) return list.kind == Kind::text ? list.text : "";
  const std::vector<Value> parts = run.itemsOf(list, event);
  const auto isNumber = [](const Value& part) { return part.kind == Kind::number; };
  const bool isWrapped =
      list.kind == Kind::record || std::any_of(parts.begin(), parts.end(), isNumber);
  std::string text;
  for (const Value& part : parts) {
    if (!isWrapped) {
      text += itemText(run, part, event) + '\n';
    } else if (mayBeWrapped && (!part.isScalar() || part.text.find('\n') != std::string::npos)) {
      std::string inner = listText(run, part, event, false);
      if (inner.size() > text.size()) text = std::move(inner);
    }
  }
  return text;
}

void addLines(std::vector<Line>& lines, std::string_view text, Origin origin) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line.find_first_not_of(" ,;") != std::string_view::npos)
      lines.push_back({std::string(line), origin});
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

/// The line on which a call seems to make its own move, which no event shows: one that names two
/// of the parameters. Those before the first recursive call come last, as they may only set it up.
int likelyMoveLine(const Scope& scope, int call) {
  const Function& function = scope.run().functionOf(call);
  const std::vector<int> lines = scope.linesRun(call);
  if (lines.empty()) return function.line;
  const std::vector<int> recursive = function.linesCalling(function.name);
  int found = lines.back();
  for (const int line : function.uses) {
    // Not every line of a long statement is heard to run.
    const bool isRun = contains(lines, line) || (!contains(function.statements, line) &&
                                                 line > lines[0] && line < lines.back());
    if (!isRun || contains(recursive, line)) continue;
    if (scope.innerCalls(call).empty() || recursive.empty() || line > recursive[0]) return line;
    if (!contains(function.uses, lines.back())) found = line;
  }
  return found;
}

/// Ties the root's returned moves to calls: what is not an inner call's result is a call's own.
class Returned {
public:
  explicit Returned(const Scope& scope) : scope_(scope), run_(scope.run()) {}

  std::optional<Reading> read(const Goal& goal) {
    const int root = scope_.root();
    const std::string text = resultOf(root);
    tie(root, text, 0);
    if (accumulates_) {
      lines_.clear();
      addLines(lines_, text, ownOrigin(root, run_.calls[root].leave));
    }
    if (lines_.empty()) return std::nullopt;
    Reading reading = readLines(Reading::Source::values, lines_, goal);
    reading.isTied = !accumulates_;
    if (reading.isTied) reading.dropped = dropped_;
    return reading;
  }

private:
  std::string resultOf(int call) const {
    const RecordedCall& made = run_.calls[call];
    return made.result ? listText(run_, *made.result, made.leave) : "";
  }

  /// Whether a call hands back the moves that it was given, with or without more.
  bool returnsArgument(int call, std::string_view result) const {
    const RecordedCall& made = run_.calls[call];
    return std::any_of(made.arguments.begin(), made.arguments.end(), [&](const Value& argument) {
      return listText(run_, argument, made.enter) == result;
    });
  }

  /// A call's own move comes at its line, if that was run since the last move and before `limit`.
  Origin ownOrigin(int call, int limit) const {
    const int line = likelyMoveLine(scope_, call);
    const int earliest = std::max(run_.calls[call].enter, lastEvent_);
    for (int at = limit - 1; at > earliest; --at) {
      const Event& event = run_.events[at];
      if (event.call == call && event.line == line) return {at, call, line};
    }
    return {std::max(limit - 1, 0), call, line};
  }

  void tie(int call, std::string_view text, int depth) {
    const std::string_view whole = text;
    for (const int inner : scope_.innerCalls(call)) {
      if (accumulates_ || depth == deepestTie) break;
      const std::string result = resultOf(inner);
      if (result.empty()) continue;
      const auto at = text.find(result);
      accumulates_ = returnsArgument(inner, result) ||
                     (at == std::string_view::npos && whole.starts_with(result));
      if (at == std::string_view::npos) {
        dropped_.push_back(inner);
        continue;
      }
      if (at > 0) addLines(lines_, text.substr(0, at), ownOrigin(call, run_.calls[inner].enter));
      tie(inner, result, depth + 1);
      lastEvent_ = run_.calls[inner].leave;
      text.remove_prefix(at + result.size());
    }
    if (!text.empty()) addLines(lines_, text, ownOrigin(call, run_.calls[call].leave));
  }

  const Scope& scope_;
  const Recording& run_;
  std::vector<Line> lines_;
  std::vector<int> dropped_;
  int lastEvent_ = 0;
  bool accumulates_ = false;
};

/// What the root yields. A value that comes up through the calls is the first yielder's.
std::vector<Line> yieldedLines(const Scope& scope) {
  const Recording& run = scope.run();
  std::vector<Line> lines;
  const Event* previous = nullptr;
  Origin origin{};
  for (int at = scope.begin(); at < scope.end(); ++at) {
    const Event& event = run.events[at];
    if (event.kind != Event::Kind::yield || !scope.isInside(event.call)) continue;
    const Value& value = run.yields[event.item];
    const bool isPassedOn = previous != nullptr && previous->call != event.call &&
                            run.isWithin(previous->call, event.call) &&
                            run.yields[previous->item] == value;
    if (!isPassedOn) origin = {at, event.call, event.line};
    if (event.call == scope.root()) addLines(lines, itemText(run, value, at), origin);
    previous = &event;
  }
  return lines;
}

/// Whether a call that has the root within it made a list, and ended with nothing to show for it.
bool isLost(const Scope& scope, int list) {
  const Recording& run = scope.run();
  const WatchedList& watched = run.lists[list];
  const RecordedCall& holder = run.calls[watched.holder];
  if (!holder.result || !holder.result->isNothing() || !run.isWithin(scope.root(), watched.holder))
    return false;
  if (run.printsBetween(scope.rootCall().leave, holder.leave)) return false;
  const auto holds = [&](const Value& argument) { return contains(argument.lists(), list); };
  return watched.path.size() == 1 &&
         std::none_of(holder.arguments.begin(), holder.arguments.end(), holds);
}

/// What was added to a list under the root, if it did nothing but grow.
std::vector<Line> collectedLines(const Scope& scope, int list) {
  const Recording& run = scope.run();
  std::vector<Line> lines;
  std::size_t length = 0;
  for (const int number : run.lists[list].changes) {
    const Change& change = run.changes[number];
    const Event& event = run.events[change.event];
    const bool grows = change.removed == 0 && change.at == length;
    length += change.added.size() - change.removed;
    if (change.event < scope.begin() || !scope.isInside(event.call)) continue;
    if (!grows) return {};
    for (const Value& item : change.added) {
      if (item.kind == Kind::number) return {};
      addLines(lines, itemText(run, item, change.event), {change.event, event.call, event.line});
    }
  }
  return lines;
}

} // namespace

std::vector<Reading> readValues(const Scope& scope, const Goal& goal) {
  const Recording& run = scope.run();
  const RecordedCall& root = scope.rootCall();
  std::vector<Reading> readings;
  const auto add = [&](const std::vector<Line>& lines) {
    if (!lines.empty()) readings.push_back(readLines(Reading::Source::values, lines, goal));
  };
  if (root.hasYielded) add(yieldedLines(scope));

  // A list that the calls hand round says more by its changes than as their result.
  const std::vector<int> returnedLists = root.result ? root.result->lists() : std::vector<int>();
  std::optional<Reading> returned = Returned(scope).read(goal);
  const bool isBuiltUp = returned && returned->isTied && !scope.innerCalls(scope.root()).empty();
  if (isBuiltUp) readings.push_back(std::move(*returned));
  for (int list = 0; list < countOf(run.lists) && !(isBuiltUp && readings.back().fails()); ++list) {
    const bool isInnerCalls = scope.solverCall(run.lists[list].holder) > scope.root();
    const bool isOwnCopy = isBuiltUp && run.lists[list].holder == scope.root();
    if (isInnerCalls || isOwnCopy || (isLost(scope, list) && !contains(returnedLists, list)))
      continue;
    add(collectedLines(scope, list));
  }
  if (returned && !isBuiltUp) readings.push_back(std::move(*returned));
  return readings;
}

} // namespace hanoi::grader
