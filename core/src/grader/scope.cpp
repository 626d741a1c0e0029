#include "grader/scope.hpp"

#include <charconv>

namespace hanoi::grader {

std::optional<int> sizeOf(const Recording& run, int call, int parameter) {
  const RecordedCall& made = run.calls[call];
  if (parameter == none || parameter >= countOf(made.arguments)) return std::nullopt;
  const Value& value = made.arguments[parameter];
  if (value.kind == Value::Kind::record) return std::nullopt;
  if (!value.isScalar()) return countOf(run.itemsOf(value, made.enter));
  const std::string text = value.plain();
  std::int16_t number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ec == std::errc()) return number;
  if (value.kind == Value::Kind::text) return countOf(text);
  return std::nullopt;
}

std::vector<int> outermostCalls(const Recording& run, int function) {
  std::vector<int> found;
  std::vector<bool> isWithin(run.calls.size());
  for (int call = 1; call < countOf(run.calls); ++call) {
    const RecordedCall& made = run.calls[call];
    const bool isOwn = made.function == function;
    if (isOwn && !isWithin[made.parent] && made.enter >= run.begin) found.push_back(call);
    isWithin[call] = isOwn || isWithin[made.parent];
  }
  return found;
}

Scope::Scope(const Recording& run, const Solver& solver)
    : run_(&run), solver_(solver), begin_(run.begin), end_(countOf(run.events)),
      solverCalls_(run.calls.size(), none), innerCalls_(run.calls.size()) {
  const std::vector<int> roots = outermostCalls(run, solver.function);
  if (!roots.empty()) {
    root_ = roots[std::min(solver.ordinal, countOf(roots) - 1)];
    begin_ = rootCall().enter;
  }
  if (!roots.empty() && !recursesInCallbacks()) {
    // Generators may run side by side, so the next one need not end this one.
    for (const int next : roots) {
      if (run.calls[next].enter > rootCall().leave) end_ = std::min(end_, run.calls[next].enter);
    }
  }
  solverCalls_[root_] = root_;
  for (int call = root_ + 1; call < countOf(run.calls); ++call) {
    const int outer = solverCalls_[run.calls[call].parent];
    const bool isInner = root_ != 0 && outer != none && run.calls[call].function == solver.function;
    solverCalls_[call] = isInner ? call : outer;
    if (isInner) innerCalls_[outer].push_back(call);
  }
}

bool Scope::recursesInCallbacks() const {
  const Function& solver = run_->functions[solver_.function];
  if (root_ == 0 || solver.linesCalling(solver.name).size() >= 2) return false;
  const int caller = run_->calls[rootCall().parent].function;
  return std::any_of(run_->calls.begin() + root_, run_->calls.end(), [&](const RecordedCall& call) {
    const Function& function = run_->functions[call.function];
    return call.function != solver_.function && call.function != caller &&
           function.kind == Function::Kind::inner && !function.linesCalling(solver.name).empty();
  });
}

std::vector<int> Scope::linesRun(int call) const {
  std::vector<int> lines;
  for (int at = run_->calls[call].enter; at < run_->calls[call].leave; ++at) {
    const Event& event = run_->events[at];
    if (event.call == call && event.kind == Event::Kind::line) lines.push_back(event.line);
  }
  return lines;
}

bool Scope::prints(int call) const {
  const auto events = run_->events.begin();
  const RecordedCall& made = run_->calls[call];
  return std::any_of(events + made.enter, events + made.leave, [&](const Event& event) {
    return event.kind == Event::Kind::write && solverCall(event.call) == call;
  });
}

int Scope::lineUnder(int outer, int call, int line) const {
  const std::string& name = run_->functions[solver_.function].name;
  for (; call > outer && run_->functionOf(call).linesCalling(name).empty();
       call = run_->calls[call].parent)
    line = run_->calls[call].line;
  return line;
}

std::optional<int> Scope::size(int call) const {
  auto size = sizeOf(*run_, call, solver_.sizeParameter);
  if (!size && call == root_ && !innerCalls(call).empty()) {
    if (const auto inner = sizeOf(*run_, innerCalls(call)[0], solver_.sizeParameter))
      size = *inner + 1;
  }
  return size ? std::optional(*size + solver_.sizeOffset) : std::nullopt;
}

} // namespace hanoi::grader
