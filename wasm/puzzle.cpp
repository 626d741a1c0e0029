// Exports: options and checked moves.
#include "json.hpp"
#include "spec.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

void writeError(Json& json, const OptionError& error) {
  json.key("problem").object([&] {
    json.field("code", name(error.code));
    json.field("option", error.option);
    json.field("least", error.least);
    json.field("most", error.most);
    json.field("other", error.other);
  });
}

void writePuzzle(Json& json, const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  json.key("spec").object([&] {
    json.field("pegs", rules.pegs());
    json.field("variant", static_cast<int>(rules.variant()));
    json.field("start", puzzle.start);
    json.field("goal", puzzle.goal);
  });
  json.field("rules", name(rules.variant()));
  json.field("names", puzzle.names);
  json.key("ways").array([&] {
    for (std::uint8_t way = 0; way < maxPegs * maxPegs; ++way) {
      if (rules.allows(unpack(way))) json.value(int{way});
    }
  });
}

std::string parseOptions(const TypedOptions& typed) {
  const auto puzzle = parsePuzzle(typed.options());
  return Json::of([&](Json& json) {
    if (puzzle) writePuzzle(json, *puzzle);
    else writeError(json, puzzle.error());
  });
}

std::string survey(const Spec& spec) {
  const Puzzle puzzle = spec.puzzle();
  return Json::of([&](Json& json) {
    json.field("legalMoves", puzzle.rules.legalMoves(puzzle.start));
    json.key("stacks").array([&] {
      for (int peg = 0; peg < spec.pegs; ++peg) json.value(puzzle.start.stack(pegAt(peg)));
    });
  });
}

std::string play(const Spec& spec, bool diskIsNamed, Disk disk, int from, int to) {
  Puzzle puzzle = spec.puzzle();
  const auto played = diskIsNamed
                          ? puzzle.rules.play(puzzle.start, Move{disk, pegAt(from), pegAt(to)})
                          : puzzle.rules.play(puzzle.start, Hop{pegAt(from), pegAt(to)});
  return Json::of([&](Json& json) {
    if (!played) return json.field("problem", played.error());
    json.field("position", puzzle.start);
    json.field("move", *played);
  });
}

/// `hops` holds packed hops, and is a Uint8Array in JavaScript.
std::string replay(const Spec& spec, const std::string& hops) {
  Puzzle puzzle = spec.puzzle();
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(hops.data());
  const std::size_t made = puzzle.rules.replay(puzzle.start, {bytes, hops.size()});
  return Json::of([&](Json& json) {
    json.field("position", puzzle.start);
    json.field("moves", static_cast<int>(made));
  });
}

} // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::function("parseOptions", &parseOptions);
  emscripten::function("survey", &survey);
  emscripten::function("play", &play);
  emscripten::function("replay", &replay);
}

} // namespace hanoi::wasm
