// Exports: the hint at a spec's start.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

std::string explainHint(const Spec& spec) {
  const Puzzle puzzle = spec.puzzle();
  const auto found = hint(puzzle, puzzle.start);
  if (!found) return "null";
  return Json::of([&](Json& json) {
    json.field("move", found->move);
    json.field("aim", found->aim);
    if (found->gatherOn) json.field("gatherOn", *found->gatherOn);
    json.field("makesWayFor", found->makesWayFor);
  });
}

} // namespace

EMSCRIPTEN_BINDINGS(hint) { emscripten::function("explainHint", &explainHint); }

} // namespace hanoi::wasm
