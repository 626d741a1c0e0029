// The puzzle written a second time, plainly and on strings, to hold the engine against.
#pragma once

#include "catch.hpp"

#include <map>
#include <queue>
#include <random>
#include <string>
#include <vector>

namespace reference {

using hanoi::Variant;

inline bool isLegal(Variant variant, const std::string& position, char from, char to) {
  const std::string way{from, to};
  if (variant == Variant::cyclic && way != "AB" && way != "BC" && way != "CA") return false;
  if (variant == Variant::adjacent && from != 'B' && to != 'B') return false;
  return position.find(from) < position.find(to);
}

/// Every position's distance to `goal`, by breadth-first search backwards from it.
inline std::map<std::string, unsigned> distancesTo(const std::string& goal, int pegs,
                                                   Variant variant = Variant::classic) {
  std::map<std::string, unsigned> distances{{goal, 0}};
  std::queue<std::string> queue({goal});
  for (; !queue.empty(); queue.pop()) {
    const std::string& after = queue.front();
    for (char to = 'A'; to < 'A' + pegs; ++to) {
      if (after.find(to) == std::string::npos) continue;
      for (char from = 'A'; from < 'A' + pegs; ++from) {
        std::string before = after;
        before[after.find(to)] = from;
        if (!isLegal(variant, before, from, to) || before.find(from) != after.find(to)) continue;
        if (distances.emplace(before, distances[after] + 1).second) queue.push(before);
      }
    }
  }
  return distances;
}

inline std::string randomPosition(std::mt19937_64& random, int disks, int pegs) {
  std::string position;
  for (int disk = 0; disk < disks; ++disk) position += static_cast<char>('A' + random() % pegs);
  return position;
}

} // namespace reference

inline hanoi::Position at(const std::string& text) {
  const auto position = hanoi::parsePosition(text);
  REQUIRE(position);
  return position.value_or(hanoi::Position());
}

inline hanoi::Puzzle puzzleOf(const std::string& start, const std::string& goal, int pegs = 3,
                              hanoi::Variant variant = hanoi::Variant::classic) {
  return {hanoi::Rules(pegs, variant), at(start), at(goal)};
}

inline std::vector<hanoi::Move> movesOf(const hanoi::Solution& solution,
                                        hanoi::Window window = {}) {
  std::vector<hanoi::Move> moves;
  const auto keep = [&](hanoi::Disk disk, hanoi::Peg from, hanoi::Peg to) {
    moves.push_back({disk, from, to});
  };
  solution.walk(keep, window);
  return moves;
}
