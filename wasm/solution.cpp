// Exports: the solution from a spec's start to its goal.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <list>

namespace hanoi::wasm {
namespace {

/// More than the elements that fit on a screen ask for. A solution takes at most 16 KB.
constexpr std::size_t mostKept = 64;

/// Each element asks about its solution on every frame, and a plan on many pegs is dear to make.
/// So those that were last asked about are kept, the latest first.
const Solution& solutionOf(const Spec& spec) {
  static std::list<std::pair<Spec, Solution>> kept;
  const auto found =
      std::find_if(kept.begin(), kept.end(), [&](const auto& each) { return each.first == spec; });
  if (found == kept.end()) kept.emplace_front(spec, spec.puzzle());
  else kept.splice(kept.begin(), kept, found);
  if (kept.size() > mostKept) kept.pop_back();
  return kept.front().second;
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
