// Exports: the calls of the solver's recursion or a learner's, and the review of a learner's.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

/// A recursion, and the tower that it is run on.
struct Run {
  int pegs = minPegs;
  int variant = 0;
  int disks = 0;
  int from = 0;
  int to = 0;
  /// The solver's base case. A learner's is in `attempt`, which is "" for the solver.
  int base = 0;
  std::string attempt;
};

class Program {
public:
  explicit Program(const Run& run)
      : towers_(Rules(run.pegs, static_cast<Variant>(run.variant)), run.base),
        attempt_(parseAttempt(run.attempt)),
        root_(towers_.call(run.disks, pegAt(run.from), pegAt(run.to))) {}

  const Call& root() const { return root_; }

  const Recursion& recursion() const {
    if (attempt_) return *attempt_;
    return towers_;
  }

private:
  TowerRecursion towers_;
  std::optional<Attempt> attempt_;
  Call root_;
};

/// A path is a Uint8Array in JavaScript: each call's place among its caller's statements.
std::vector<int> toPath(const std::string& bytes) { return {bytes.begin(), bytes.end()}; }

void writeCall(Json& json, const Call& call) {
  json.field("disks", call.disks);
  json.field("parked", call.parked);
  json.field("endless", call.endless);
  json.field("from", call.from);
  json.field("to", call.to);
  json.key("spares").array([&] {
    for (PegSet left = call.spares; left != PegSet(); left = left - left.lowest()) {
      json.value(left.lowest());
    }
  });
}

/// The frame asked for, or the last one before the next move.
std::string traceAt(const Run& run, const std::string& moves, int frame) {
  const Program program(run);
  Trace trace(program.recursion(), program.root(), count(moves));
  const int lastFrame = trace.lastFrame();
  while (trace.frame() < std::min(frame, lastFrame)) trace.advance();
  return Json::of([&](Json& json) {
    json.field("kind", name(trace.event()));
    json.field("lastCallEvent", lastFrame);
    json.key("stack").array([&] {
      for (const Trace::OpenCall& open : trace.stack()) {
        json.object([&] {
          writeCall(json, open.call);
          json.field("branch", name(open.body.branch()));
          json.field("place", open.step);
          json.field("statements", open.body.size());
        });
      }
    });
  });
}

/// The call at the end of a path, and the places of the calls that it makes.
std::string callAt(const Run& run, const std::string& places) {
  const Program program(run);
  const Recursion& recursion = program.recursion();
  const std::vector<int> path = toPath(places);
  const Call call = recursion.follow(program.root(), path).call;
  return Json::of([&](Json& json) {
    writeCall(json, call);
    json.field("moves", recursion.length(call));
    json.key("inner").array([&] {
      const Body body = recursion.body(call);
      for (int place = 0; place < body.size(); ++place) {
        if (std::holds_alternative<Call>(body[place])) json.value(place);
      }
    });
  });
}

std::string locate(const Run& run, const std::string& places, bool returned) {
  const Program program(run);
  const auto event = returned ? Trace::Event::leave : Trace::Event::enter;
  const Trace trace = Trace::at(program.recursion(), program.root(), toPath(places), event);
  return Json::of([&](Json& json) {
    json.field("step", trace.moves());
    json.field("callEvent", trace.frame());
  });
}

/// Gives `{}` if the run's attempt cannot be read.
std::string reviewAttempt(const Run& run) {
  const auto attempt = parseAttempt(run.attempt);
  if (!attempt) return "{}";
  const Review result = review(*attempt, {pegAt(run.from), pegAt(run.to)}, run.disks);
  return Json::of([&](Json& json) {
    json.field("outcome", name(result.outcome));
    json.field("disks", result.disks);
    json.field("reviewedDisks", reviewedDisks);
    json.field("moves", result.moves);
    json.field("lastCallEvent", result.lastFrame);
    if (result.problem) json.field("problem", *result.problem);
    if (!result.blame) return;
    json.key("blame").object([&] {
      json.field("reason", name(result.blame->reason));
      json.field("line", result.blame->line);
      json.field("peg", result.blame->peg);
    });
  });
}

} // namespace

EMSCRIPTEN_BINDINGS(recursion) {
  emscripten::value_object<Run>("Run")
      .field("pegs", &Run::pegs)
      .field("variant", &Run::variant)
      .field("disks", &Run::disks)
      .field("from", &Run::from)
      .field("to", &Run::to)
      .field("base", &Run::base)
      .field("attempt", &Run::attempt);
  emscripten::function("traceAt", &traceAt);
  emscripten::function("callAt", &callAt);
  emscripten::function("locate", &locate);
  emscripten::function("reviewAttempt", &reviewAttempt);
}

} // namespace hanoi::wasm
