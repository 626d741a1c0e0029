// Exports: a position as a caller of the public API typed it.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

/// The one export whose `start` may be any text. It gives `{}` if that is no position of the
/// puzzle.
std::string readPosition(const Spec& spec) {
  const auto position = parsePosition(spec.start, spec.pegs);
  return Json::of([&](Json& json) {
    if (position && position->disks() == std::ssize(spec.goal)) json.field("position", *position);
  });
}

} // namespace

EMSCRIPTEN_BINDINGS(position) { emscripten::function("readPosition", &readPosition); }

} // namespace hanoi::wasm
