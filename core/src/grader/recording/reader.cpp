// Reads a recording, and trusts nothing in it: the program that was traced could have written it.
#include "grader/recording/recording.hpp"

#include <array>

namespace hanoi::grader {
namespace {

using namespace std::string_view_literals;

constexpr int deepestRecordedCall = 1000;
constexpr int largestNumber = 1 << 24;

// Each follows the order of its enumeration.
constexpr std::array functionKinds{"inner"sv, "function"sv, "method"sv, "static"sv,
                                   "constructor"sv};
constexpr std::array errorKinds{"other"sv,  "name"sv,        "value"sv,
                                "raised"sv, "unavailable"sv, "memory"sv};
constexpr std::array endings{"died"sv,   "finished"sv,    "exit"sv,         "error"sv,
                             "syntax"sv, "waiting"sv,     "events"sv,       "depth"sv,
                             "output"sv, "out-of-time"sv, "out-of-memory"sv};

/// Gives a record's fields in turn. One that is missing is 0, or "".
class Fields {
public:
  explicit Fields(std::vector<Value> fields) : fields_(std::move(fields)) {}

  bool hasMore() const { return next_ < fields_.size(); }
  Value value() { return hasMore() ? std::move(fields_[next_++]) : Value(); }
  std::string text() { return value().text; }

  int number() {
    return static_cast<int>(
        std::clamp<std::int64_t>(value().number, -largestNumber, largestNumber));
  }

  std::vector<Value> rest() {
    fields_.erase(fields_.begin(), fields_.begin() + next_);
    return std::move(fields_);
  }

  /// A name that is not known stands for the first.
  template <class Enum> Enum oneOf(const auto& names) {
    return static_cast<Enum>(std::max(indexOf(names, text()), 0));
  }

private:
  std::vector<Value> fields_;
  std::size_t next_ = 0;
};

class Reader {
public:
  /// Returns false at the end, and for a record that cannot be true.
  bool take(Fields fields) {
    const std::string tag = fields.text();
    if (tag == "line") {
      lines_[current()] = fields.number();
      add(Event::Kind::line);
      return true;
    }
    if (tag == "call") return enter(fields);
    if (tag == "return" || tag == "unwind" || tag == "pause") return leave(tag, fields);
    if (tag == "resume") return resume(fields.number());
    if (tag == "list") return watch(fields);
    if (tag == "change") return change(fields);
    if (tag == "end") return end(fields);
    return takeEffect(tag, fields) || takeOutline(tag, fields);
  }

  Recording finish() {
    for (RecordedCall& call : run_.calls) {
      if (call.leave == 0) call.leave = countOf(run_.events);
      call.arguments.resize(run_.functions[call.function].parameters.size());
    }
    if (run_.ending != Ending::error && run_.ending != Ending::syntax) run_.last = here();
    return std::move(run_);
  }

private:
  int current() const { return stack_.back(); }

  Error here() const {
    return {.line = lines_[current()], .call = current(), .event = countOf(run_.events)};
  }

  void add(Event::Kind kind, int item = none) {
    run_.events.push_back({kind, current(), lines_[current()], item});
  }

  /// The top level is function -1 in a recording, and the first here.
  int function(Fields& fields) const {
    const int number = fields.number() + 1;
    return number >= 0 && number < countOf(run_.functions) ? number : none;
  }

  bool enter(Fields& fields) {
    const int called = function(fields);
    const int depth = run_.calls[current()].depth + 1;
    if (called <= 0 || depth > deepestRecordedCall) return false;
    std::vector<Value> arguments = fields.rest();
    auto& parameters = run_.functions[called].parameters;
    // A method's own object may follow, after its name.
    if (arguments.size() == declared_[called] + 2) {
      if (parameters.size() == declared_[called])
        parameters.push_back({arguments[declared_[called]].text, true});
      arguments.erase(arguments.end() - 2);
    }
    run_.calls.push_back({.function = called,
                          .parent = current(),
                          .depth = depth,
                          .line = lines_[current()],
                          .arguments = std::move(arguments),
                          .enter = countOf(run_.events)});
    stack_.push_back(countOf(lines_));
    lines_.push_back(run_.functions[called].line);
    add(Event::Kind::enter);
    return true;
  }

  bool leave(std::string_view how, Fields& fields) {
    if (current() == 0) return false;
    RecordedCall& call = run_.calls[current()];
    if (how != "pause") {
      if (how == "return") call.result = fields.value();
      else call.error = countOf(run_.errors) - 1;
      call.leave = countOf(run_.events);
      add(Event::Kind::leave);
    } else if (fields.hasMore()) {
      call.hasYielded = true;
      add(Event::Kind::yield, countOf(run_.yields));
      run_.yields.push_back(fields.value());
    }
    stack_.pop_back();
    return true;
  }

  bool resume(int call) {
    if (call <= 0 || call >= countOf(run_.calls) || run_.calls[call].leave != 0) return false;
    if (contains(stack_, call)) return false;
    stack_.push_back(call);
    return true;
  }

  bool watch(Fields& fields) {
    const int number = fields.number();
    if (number < 0 || number > countOf(run_.lists) || number >= mostLists) return false;
    if (number == countOf(run_.lists)) run_.lists.emplace_back();
    WatchedList& list = run_.lists[number];
    list.holder = current();
    list.path.clear();
    while (fields.hasMore()) list.path.push_back(fields.text());
    return true;
  }

  bool change(Fields& fields) {
    const int list = fields.number();
    const int at = fields.number();
    const int removed = fields.number();
    if (list < 0 || list >= countOf(run_.lists)) return false;
    if (at < 0 || removed < 0 || at + removed > lengths_[list]) return false;
    run_.lists[list].changes.push_back(countOf(run_.changes));
    run_.changes.push_back({list, countOf(run_.events), static_cast<std::size_t>(at),
                            static_cast<std::size_t>(removed), fields.rest()});
    lengths_[list] += countOf(run_.changes.back().added) - removed;
    add(Event::Kind::change, countOf(run_.changes) - 1);
    return true;
  }

  bool end(Fields& fields) {
    run_.ending = fields.oneOf<Ending>(endings);
    if (run_.ending == Ending::exit) {
      run_.status = fields.number();
      if (run_.status == 0) run_.ending = Ending::finished;
    } else if (run_.ending == Ending::error) {
      run_.last = run_.errors.empty() ? here() : run_.errors.back();
      run_.last.kind = fields.oneOf<Error::Kind>(errorKinds);
      run_.last.text = fields.text();
      if (fields.hasMore()) run_.last.line = fields.number();
    } else if (run_.ending == Ending::syntax) {
      run_.last = {.text = fields.text(), .line = fields.number(), .column = fields.number()};
    }
    return false;
  }

  bool takeEffect(std::string_view tag, Fields& fields) {
    if (tag == "write") {
      add(Event::Kind::write, countOf(run_.writes));
      run_.writes.push_back(fields.text());
    } else if (tag == "ask") {
      add(Event::Kind::ask, countOf(run_.questions));
      run_.questions.push_back({fields.text(), std::nullopt});
      if (fields.hasMore()) run_.questions.back().answer = fields.text();
    } else if (tag == "raise") {
      Error& error = run_.errors.emplace_back(here());
      error.kind = fields.oneOf<Error::Kind>(errorKinds);
      error.text = fields.text();
    } else if (tag == "invoke") {
      stack_ = {0};
      lines_[0] = 0;
      run_.begin = countOf(run_.events);
      run_.errors.emplace_back(here());
    } else {
      return false;
    }
    return true;
  }

  bool takeOutline(std::string_view tag, Fields& fields) {
    if (countOf(run_.calls) > 1) return false;
    if (tag == "function") {
      run_.functions.push_back({fields.text(), fields.number(),
                                fields.oneOf<Function::Kind>(functionKinds), fields.text()});
      declared_.push_back(0);
    } else if (tag == "parameter") {
      if (countOf(run_.functions) == 1) return false;
      run_.functions.back().parameters.push_back({fields.text(), fields.number() != 0});
      ++declared_.back();
    } else if (tag == "flag") {
      run_.flags.push_back(fields.text());
    } else if (tag == "reads-arguments") {
      run_.readsArguments = true;
    } else {
      return takeLine(tag, fields);
    }
    return true;
  }

  /// A fact about one line of a function.
  bool takeLine(std::string_view tag, Fields& fields) {
    const int number = function(fields);
    if (number == none) return false;
    Function& owner = run_.functions[number];
    const int line = fields.number();
    if (tag == "statement") owner.statements.push_back(line);
    else if (tag == "test") owner.tests.push_back(line);
    else if (tag == "returns") owner.returns.push_back(line);
    else if (tag == "uses") owner.uses.push_back(line);
    else if (tag == "loop") owner.loops.emplace_back(line, fields.number());
    else if (tag == "calls") owner.calls.emplace_back(line, fields.text());
    else if (tag == "site") run_.sites.push_back({number, line, fields.text(), fields.value()});
    else return false;
    return true;
  }

  static constexpr int mostLists = 64;

  Recording run_;
  /// How many parameters each function's text has.
  std::vector<std::size_t> declared_{0};
  std::vector<int> stack_{0};
  /// The line that each call is on.
  std::vector<int> lines_{0};
  std::array<int, mostLists> lengths_{};
};

} // namespace

Recording readRecording(std::string_view text) {
  Reader reader;
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    auto fields = parseRecord(text.substr(0, end));
    if (!fields || !reader.take(Fields(std::move(*fields)))) break;
    text.remove_prefix(end + 1);
  }
  return reader.finish();
}

} // namespace hanoi::grader
