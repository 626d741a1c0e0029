#pragma once

#include <hanoi/recursion.hpp>

#include <span>
#include <vector>

namespace hanoi {

/// A recursion paused, as in a debugger. It stands at a frame: after so many moves, and so many
/// entries and returns since the last of them. It refers to its recursion, which must outlive it.
class Trace {
public:
  enum class Event : std::uint8_t { start, enter, move, leave };

  struct OpenCall {
    Call call;
    Body body;
    /// The step that it is waiting on or has just finished; −1 before the first.
    int step = -1;
  };

  /// Stands just after move number `moves`, found in time linear in the disks.
  Trace(const Recursion& recursion, const Call& root, Count moves = 0);

  /// Stands where the call at `path` (see `Recursion::follow`) is entered or has just returned.
  static Trace at(const Recursion& recursion, const Call& root, std::span<const int> path,
                  Event event);

  /// Goes to the next frame. Returns false, and stays, once the root has returned.
  bool advance();

  /// The number of the last frame before the next move.
  int lastFrame() const;

  Count moves() const { return moves_; }
  int frame() const { return frame_; }
  Event event() const { return event_; }

  /// Outermost first.
  const std::vector<OpenCall>& stack() const { return stack_; }

  /// The call that has just returned, at a `leave`; the move just made, at a `move`.
  const Step& finished() const;

private:
  void enter(const Call& call);
  bool isAt(std::span<const int> path, Event event) const;

  const Recursion* recursion_;
  Step root_;
  std::vector<OpenCall> stack_;
  Count moves_;
  int frame_ = 0;
  Event event_ = Event::start;
};

std::string_view name(Trace::Event event);

} // namespace hanoi
