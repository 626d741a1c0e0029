// Checks the moves on standard input, a byte each (8 · from + to), and prints moves per second.
#include <hanoi/hanoi.hpp>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>

int main(int argc, char** argv) {
  using namespace hanoi;
  if (argc != 2) return 2;
  const auto start = parsePosition(argv[1]);
  if (!start) return 2;
  const std::vector<std::uint8_t> hops(std::istreambuf_iterator<char>(std::cin), {});

  std::chrono::duration<double> best = std::chrono::hours(1);
  for (int round = 0; round < 7; ++round) {
    Position position = *start;
    const auto began = std::chrono::steady_clock::now();
    if (Rules().replay(position, hops) != hops.size()) return 1;
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - began);
  }
  std::cout << static_cast<double>(hops.size()) / best.count() << '\n';
}
