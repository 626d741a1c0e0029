#include <hanoi/trace.hpp>

#include <algorithm>
#include <cassert>

namespace hanoi {

Trace::Trace(const Recursion& recursion, const Call& root, Count moves)
    : recursion_(&recursion), root_(root), moves_(moves) {
  assert(moves <= recursion.length(root));
  if (moves == 0) return;
  // Descend into the step that holds the move, passing earlier steps by their length.
  for (const Step* step = &root_; const auto* call = std::get_if<Call>(step);) {
    enter(*call);
    OpenCall& open = stack_.back();
    for (open.step = 0; moves > recursion.length(open.body[open.step]); ++open.step) {
      moves -= recursion.length(open.body[open.step]);
    }
    step = &open.body[open.step];
  }
  event_ = Event::move;
}

Trace Trace::at(const Recursion& recursion, const Call& root, std::span<const int> path,
                Event event) {
  const auto [call, moves] = recursion.follow(root, path);
  Trace trace(recursion, root, event == Event::leave ? moves + recursion.length(call) : moves);
  while (!trace.isAt(path, event) && trace.advance()) {}
  return trace;
}

bool Trace::advance() {
  if (stack_.empty() && event_ != Event::start) return false;
  ++frame_;
  if (stack_.empty()) {
    enter(*std::get_if<Call>(&root_));
  } else if (OpenCall& open = stack_.back(); open.step + 1 == open.body.size()) {
    stack_.pop_back();
    event_ = Event::leave;
  } else if (const auto* call = std::get_if<Call>(&open.body[++open.step])) {
    enter(*call);
  } else {
    ++moves_;
    frame_ = 0;
    event_ = Event::move;
  }
  return true;
}

int Trace::lastFrame() const {
  int last = frame_;
  for (Trace ahead = *this; ahead.advance() && ahead.event_ != Event::move;) ++last;
  return last;
}

const Step& Trace::finished() const {
  assert(event_ == Event::move || event_ == Event::leave);
  return stack_.empty() ? root_ : stack_.back().body[stack_.back().step];
}

void Trace::enter(const Call& call) {
  stack_.push_back({call, recursion_->body(call)});
  event_ = Event::enter;
}

bool Trace::isAt(std::span<const int> path, Event event) const {
  return event_ == event && stack_.size() == path.size() + (event == Event::enter ? 1 : 0) &&
         std::equal(path.begin(), path.end(), stack_.begin(),
                    [](int place, const OpenCall& open) { return place == open.step; });
}

std::string_view name(Trace::Event event) {
  using enum Trace::Event;
  switch (event) {
  case start: return "start";
  case enter: return "enter";
  case move: return "move";
  case leave: return "leave";
  }
  return {};
}

} // namespace hanoi
