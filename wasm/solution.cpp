// Exports: the solution from a spec's start to its goal.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

/// Scrubbing asks about one solution many times, and a plan on many pegs is dear to make.
const Solution& solutionOf(const Spec& spec) {
  static Spec lastSpec;
  static std::optional<Solution> last;
  if (!last || spec != lastSpec) {
    last.emplace(spec.puzzle());
    lastSpec = spec;
  }
  return *last;
}

std::string solve(const Spec& spec) {
  const Solution& solution = solutionOf(spec);
  return Json::of([&](Json& json) {
    json.field("length", solution.length());
    json.field("optimal", solution.optimal());
    if (const auto aim = solution.aim()) json.field("aim", *aim);
  });
}

std::string positionAfter(const Spec& spec, const std::string& moves) {
  return positionText(solutionOf(spec).position(count(moves)));
}

/// Up to `take` moves, as two characters each: the disk, and the packed hop. Both are ASCII.
std::string movesAfter(const Spec& spec, const std::string& skip, int take) {
  std::string moves;
  const auto keep = [&](Disk disk, Peg from, Peg to) {
    moves += static_cast<char>(disk);
    moves += static_cast<char>(pack({from, to}));
  };
  solutionOf(spec).walk(keep, {count(skip), static_cast<Count>(take)});
  return moves;
}

} // namespace

EMSCRIPTEN_BINDINGS(solution) {
  emscripten::function("solve", &solve);
  emscripten::function("positionAfter", &positionAfter);
  emscripten::function("movesAfter", &movesAfter);
}

} // namespace hanoi::wasm
