#include <hanoi/hanoi.hpp>

#include <cstdio>

int main() {
  using hanoi::Peg;
  hanoi::solve(2, Peg::A, Peg::C, Peg::B, [](hanoi::Disk disk, Peg from, Peg to) {
    std::puts(hanoi::moveText({disk, from, to}).c_str());
  });
}
