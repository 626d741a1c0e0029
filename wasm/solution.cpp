// Exports: the solution from a spec's start to its goal.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

#include <algorithm>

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

/// Up to `take` moves, each as 64 · disk + its packed hop. The view lasts until the next call.
emscripten::val movesAfter(const Spec& spec, const std::string& skip, unsigned take) {
  static std::array<std::uint16_t, 4096> moves;
  std::size_t size = 0;
  const auto keep = [&](Disk disk, Peg from, Peg to) {
    moves[size++] = static_cast<std::uint16_t>(disk * maxPegs * maxPegs + pack({from, to}));
  };
  solutionOf(spec).walk(keep, {count(skip), std::min<std::size_t>(take, moves.size())});
  return emscripten::val(emscripten::typed_memory_view(size, moves.data()));
}

} // namespace

EMSCRIPTEN_BINDINGS(solution) {
  emscripten::function("solve", &solve);
  emscripten::function("positionAfter", &positionAfter);
  emscripten::function("movesAfter", &movesAfter);
}

} // namespace hanoi::wasm
