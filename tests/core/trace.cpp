#include "reference.hpp"

using namespace hanoi;
using Event = Trace::Event;

namespace {

struct Frame {
  Event event;
  std::vector<Call> calls;
  bool operator==(const Frame&) const = default;
};

Frame frameOf(const Trace& trace) {
  Frame frame{trace.event(), {}};
  for (const Trace::OpenCall& open : trace.stack()) frame.calls.push_back(open.call);
  return frame;
}

/// The three-peg recursion as one would write it, noting what a debugger would see.
struct Recorder {
  Rules rules;
  int base;
  std::vector<Call> calls{};
  std::vector<Frame> frames{{Event::start, {}}};

  void note(Event event) { frames.push_back({event, calls}); }

  void hanoi(int n, Peg from, Peg to, Peg spare) {
    if (n < base) return;
    calls.push_back({n, from, to, PegSet() + spare});
    note(Event::enter);
    if (n > 0 && rules.allows({from, to})) {
      hanoi(n - 1, from, spare, to);
      note(Event::move);
      hanoi(n - 1, spare, to, from);
    } else if (n > 0) {
      hanoi(n - 1, from, to, spare);
      note(Event::move);
      hanoi(n - 1, to, from, spare);
      note(Event::move);
      hanoi(n - 1, from, to, spare);
    }
    calls.pop_back();
    note(Event::leave);
  }
};

} // namespace

TEST_CASE("a trace sees what a plainly recorded recursion does") {
  const Rules rules(3, GENERATE(Variant::classic, Variant::cyclic, Variant::adjacent));
  const int base = GENERATE(0, 1);
  const int disks = GENERATE(1, 2, 4);
  Recorder recorder{rules, base};
  recorder.hanoi(disks, Peg::A, Peg::C, Peg::B);

  const TowerRecursion recursion(rules, base);
  Trace trace(recursion, recursion.call(disks, Peg::A, Peg::C));
  std::vector<Frame> frames{frameOf(trace)};
  while (trace.advance()) frames.push_back(frameOf(trace));
  CHECK(frames == recorder.frames);
}

TEST_CASE("seeking a move or a call lands where stepping does") {
  const auto [pegs, variant] = GENERATE(table<int, Variant>(
      {{3, Variant::classic}, {3, Variant::cyclic}, {4, Variant::classic}, {6, Variant::classic}}));
  const TowerRecursion recursion(Rules(pegs, variant), GENERATE(0, 1));
  const Call root = recursion.call(pegs + 1, Peg::A, Peg::C);
  Position position = Position::tower(root.disks, Peg::A);

  for (Trace trace(recursion, root); trace.advance();) {
    std::vector<int> path;
    for (const Trace::OpenCall& open : trace.stack()) {
      if (open.step >= 0) path.push_back(open.step);
    }
    const bool moved = trace.event() == Event::move;
    const Trace sought = moved ? Trace(recursion, root, trace.moves())
                               : Trace::at(recursion, root, path, trace.event());
    REQUIRE(frameOf(sought) == frameOf(trace));
    REQUIRE((sought.moves() == trace.moves() && sought.frame() == trace.frame()));
    if (moved) REQUIRE(Rules(pegs, variant).play(position, std::get<Move>(trace.finished())));

    Trace next = trace;
    const bool isLast = !next.advance() || next.event() == Event::move;
    REQUIRE((trace.lastFrame() == trace.frame()) == isLast);
  }
  CHECK(position == Position::tower(root.disks, Peg::C));
}

TEST_CASE("the last move of 64 disks has 64 calls open") {
  const TowerRecursion recursion(Rules(), 1);
  const Trace trace(recursion, recursion.call(64, Peg::A, Peg::C), ~std::uint64_t{0});
  CHECK(trace.stack().size() == 64);
  CHECK(trace.lastFrame() == 64);
}
