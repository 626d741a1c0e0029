#include "grader/playback.hpp"

#include "grader/blame/tasks.hpp"

namespace hanoi::grader {
namespace {

using Shown = Playback::Event::Kind;

/// How far a run that does not end is followed past its fault.
constexpr int laterEvents = 200;
constexpr int laterCalls = 6;

int utf16Length(std::string_view text) {
  int length = 0;
  for (const char c : text) length += int{(c & 0xC0) != 0x80} + int{(c & 0xF8) == 0xF0};
  return length;
}

/// The first event of the recording that is not shown.
int endOf(const Tower& tower) {
  const Recording& run = tower.scope.run();
  const bool isEndless = run.ending >= Ending::events && tower.fault;
  if (!isEndless) return tower.scope.end();
  const int fault = tower.fault->event == none ? run.last.event : tower.fault->event;
  int end = std::min(fault + laterEvents, countOf(run.events));
  if (run.ending != Ending::depth) return end;
  // The fault of a recursion without a size is put at its deepest call.
  const int from = fault < countOf(run.events) ? fault : tower.scope.begin();
  const int depth = run.calls[run.events.empty() ? 0 : run.events[from].call].depth + laterCalls;
  for (end = from; end < countOf(run.events) && run.calls[run.events[end].call].depth <= depth;)
    ++end;
  return end;
}

class Builder {
public:
  Builder(const Tower& tower, std::optional<Tasks> tasks)
      : tower_(tower), run_(tower.scope.run()), tasks_(tasks) {}

  Playback build() {
    setBoard();
    const int end = endOf(tower_);
    for (int at = run_.begin; at < end; ++at) {
      addEvent(at);
      addMoves(at);
      if (tower_.fault && tower_.fault->event == at) playback_.failure = lastEvent();
    }
    playback_.isCut = end < countOf(run_.events) || run_.ending >= Ending::events;
    if (tower_.fault && playback_.failure == none) playback_.failure = lastEvent();
    if (!playback_.events.empty()) playback_.events.back().printed = printed_;
    return std::move(playback_);
  }

private:
  int lastEvent() const { return countOf(playback_.events) - 1; }

  void setBoard() {
    const Puzzle& puzzle = tower_.reading.report.puzzle;
    const auto task = tasks_ ? tasks_->of(tower_.scope.root()) : std::nullopt;
    const bool isRead = !tower_.reading.moves.empty();
    playback_.disks = tower_.disks;
    playback_.verdict = tower_.verdict;
    playback_.start =
        isRead ? puzzle.start : Position::tower(tower_.disks, task ? task->from : Peg::A);
    playback_.goal = isRead ? puzzle.goal : Position::tower(tower_.disks, Peg::C);
    // The goal that failing moves seem to head for says less than the call does.
    const bool isGoalAssumed = !isRead || tower_.reading.report.assumed.to;
    if (task && isGoalAssumed && playback_.start.towerPeg() != task->to)
      playback_.goal = Position::tower(tower_.disks, task->to);
    playback_.names = tasks_ ? tasks_->names() : namesOf(tower_.reading);
    position_ = playback_.start;

    const auto& parameters = run_.functionOf(tower_.scope.root()).parameters;
    const auto nameAt = [&](int at) {
      return at == none || at >= countOf(parameters) ? "" : parameters[at].name;
    };
    const PegParameters pegs = tasks_ ? tasks_->parameters() : PegParameters{none, none, none};
    playback_.parameters = {nameAt(tower_.scope.solver().sizeParameter), nameAt(pegs[0]),
                            nameAt(pegs[1]), nameAt(pegs[2])};
  }

  void add(Shown kind, int line, int call) {
    playback_.events.push_back({kind, line, places_[call], printed_});
  }

  void print(std::string_view text) {
    playback_.output += text;
    printed_ += utf16Length(text);
  }

  void addCall(int call) {
    const RecordedCall& made = run_.calls[call];
    const Function& function = run_.functionOf(call);
    Playback::Call shown{function.name, places_[made.parent]};
    for (int at = 0; at < countOf(made.arguments); ++at)
      shown.arguments.emplace_back(function.parameters[at].name,
                                   run_.show(made.arguments[at], made.enter));
    if (made.result && !made.result->isNothing())
      shown.returned = run_.show(*made.result, made.leave);
    const auto task =
        tasks_ && tower_.scope.solverCall(call) == call ? tasks_->of(call) : std::nullopt;
    if (task && task->disks >= 0 && task->disks <= tower_.disks)
      shown.task = {task->disks, task->from, task->to, task->spares.lowest()};
    places_[call] = countOf(playback_.calls);
    playback_.calls.push_back(std::move(shown));
  }

  void addEvent(int at) {
    const Event& event = run_.events[at];
    switch (event.kind) {
    case Event::Kind::enter:
      addCall(event.call);
      add(Shown::enter, event.line, event.call);
      break;
    case Event::Kind::line: add(Shown::line, event.line, event.call); break;
    case Event::Kind::leave: add(Shown::leave, event.line, event.call); break;
    case Event::Kind::write: print(run_.writes[event.item]); break;
    case Event::Kind::ask: {
      const auto& [prompt, answer] = run_.questions[event.item];
      if (answer || !prompt.empty()) print(prompt + answer.value_or("") + '\n');
      break;
    }
    case Event::Kind::yield:
    case Event::Kind::change: break;
    }
  }

  /// The moves that were made up to an event.
  void addMoves(int at) {
    const Reading& reading = tower_.reading;
    for (; next_ < countOf(reading.moves) && reading.moves[next_].origin.event <= at; ++next_) {
      const auto& [move, origin] = reading.moves[next_];
      if (next_ < reading.report.moves) {
        const auto played = Rules().play(position_, Hop{move.from, move.to});
        if (!played) continue;
        playback_.moves.push_back(*played);
        add(Shown::move, origin.line, origin.call);
      } else if (reading.report.illegal) {
        playback_.refused = {lastEvent(), reading.report.illegal->problem};
      }
    }
  }

  const Tower& tower_;
  const Recording& run_;
  std::optional<Tasks> tasks_;
  Playback playback_;
  /// Each recorded call's place in the playback.
  std::vector<int> places_ = std::vector<int>(run_.calls.size(), none);
  Position position_;
  int printed_ = 0;
  int next_ = 0;
};

} // namespace

Playback playbackOf(const Tower& tower, const Tower& guide) {
  const auto known = Tasks::infer(guide.scope, guide.reading);
  const auto tasks = known ? Tasks::assume(tower.scope, tower.reading, known->parameters())
                           : Tasks::infer(tower.scope, tower.reading);
  return Builder(tower, tasks).build();
}

} // namespace hanoi::grader
