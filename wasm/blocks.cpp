// Exports: a solution as blocks of moves that come again and again, for printing it quickly.
#include "spec.hpp"

#include <emscripten/bind.h>

#include <algorithm>

namespace hanoi::wasm {
namespace {

/// As many as `movesAfter` gives at once.
constexpr unsigned longestBlock = 4096;
constexpr std::size_t mostBlocks = 1024;

/// Equal steps, and only those, have equal keys.
std::uint32_t keyOf(const Step& step) {
  if (const auto* move = std::get_if<Move>(&step))
    return move->disk << 6 | pack({move->from, move->to});
  const Call& call = *std::get_if<Call>(&step);
  std::uint32_t spares = 0;
  for (int peg = 0; peg < maxPegs; ++peg)
    spares = spares << 1 | (call.spares.has(pegAt(peg)) ? 1 : 0);
  return spares << 20 | call.parked << 13 | call.disks << 6 | pack({call.from, call.to});
}

struct Cutter {
  TowerRecursion recursion;
  Window window;
  std::vector<std::uint32_t>& blocks;

  void cut(const Step& step) {
    if (window.take == 0 || blocks.size() == 2 * mostBlocks) return;
    const Count moves = recursion.length(step);
    if (window.skip >= moves) {
      window.skip -= moves;
    } else if (window.skip == 0 && moves <= std::min<Count>(window.take, longestBlock)) {
      window.take -= moves;
      blocks.insert(blocks.end(), {keyOf(step), static_cast<std::uint32_t>(moves)});
    } else {
      for (const Step& inner : recursion.body(*std::get_if<Call>(&step))) cut(inner);
    }
  }
};

/// The first blocks of a window, each as a key and a length. The view lasts until the next call.
emscripten::val blocksAfter(const Spec& spec, const std::string& skip, const std::string& take) {
  static std::vector<std::uint32_t> blocks;
  blocks.clear();
  const Puzzle puzzle = spec.puzzle();
  const Solution solution(puzzle);
  Cutter cutter{TowerRecursion(puzzle.rules), {count(skip), count(take)}, blocks};
  for (const Step& step : solution.steps()) cutter.cut(step);
  return emscripten::val(emscripten::typed_memory_view(blocks.size(), blocks.data()));
}

} // namespace

EMSCRIPTEN_BINDINGS(blocks) { emscripten::function("blocksAfter", &blocksAfter); }

} // namespace hanoi::wasm
