#include "spec.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

Position position(const std::string& text) { return parsePosition(text).value_or(Position()); }

} // namespace

Options::Text given(const std::string& text) {
  if (text.empty()) return std::nullopt;
  return text.substr(1);
}

Puzzle Spec::puzzle() const {
  return {Rules(pegs, static_cast<Variant>(variant)), position(start), position(goal)};
}

Options TypedOptions::options() const {
  return {given(disks), given(pegs),  given(rules), given(from),
          given(to),    given(start), given(goal),  given(names)};
}

EMSCRIPTEN_BINDINGS(spec) {
  emscripten::value_object<Spec>("Spec")
      .field("pegs", &Spec::pegs)
      .field("variant", &Spec::variant)
      .field("start", &Spec::start)
      .field("goal", &Spec::goal);
  emscripten::value_object<TypedOptions>("TypedOptions")
      .field("disks", &TypedOptions::disks)
      .field("pegs", &TypedOptions::pegs)
      .field("rules", &TypedOptions::rules)
      .field("from", &TypedOptions::from)
      .field("to", &TypedOptions::to)
      .field("start", &TypedOptions::start)
      .field("goal", &TypedOptions::goal)
      .field("names", &TypedOptions::names);
}

} // namespace hanoi::wasm
