#include <hanoi/review.hpp>

#include <hanoi/trace.hpp>

#include <algorithm>

namespace hanoi {
namespace {

using enum Blame::Reason;
using Outcome = Review::Outcome;

Review run(const Attempt& attempt, const Call& root) {
  const Rules rules;
  Review review{.disks = root.disks, .position = Position::tower(root.disks, root.from)};
  for (Trace trace(attempt, root); trace.advance();) {
    if (trace.event() == Trace::Event::move) {
      const auto played = rules.play(review.position, *std::get_if<Move>(&trace.finished()));
      if (!played) {
        review.problem = played.error();
        review.outcome = Outcome::illegal;
        return review;
      }
      review.moves.push_back(*played);
    }
    review.lastFrame = trace.frame();
    if (trace.event() == Trace::Event::enter && trace.stack().back().call.endless) {
      review.outcome = Outcome::endless;
      return review;
    }
  }
  if (review.position != Position::tower(root.disks, root.to)) review.outcome = Outcome::unfinished;
  return review;
}

std::optional<Blame> findEndlessCall(const Body& body, const Call& root) {
  for (int line = 0; line < body.size(); ++line) {
    const auto* call = std::get_if<Call>(&body[line]);
    if (call != nullptr && call->endless) {
      return Blame{call->disks == root.disks ? notSmaller : skipsBase, line};
    }
  }
  return std::nullopt;
}

/// Reads the failing call's body as its author should: every smaller tower has worked, so each
/// call in it may be taken at its word.
Blame findBrokenPromise(const Body& body, const Call& root) {
  if (body.branch() == Body::Branch::base) {
    return {root.disks == 0 ? baseMovesNoDisk : baseLeavesDisk};
  }
  const int smaller = root.disks - 1;
  Peg smallerOn = root.from;
  int lastCall = 0;
  for (int line = 0; line < body.size(); ++line) {
    if (const auto* move = std::get_if<Move>(&body[line])) {
      if (move->from != root.from) return {wrongSource, line, move->from};
      if (move->to != root.to) return {wrongTarget, line, move->to};
      if (smaller > 0 && smallerOn == root.from) return {stillCovered, line, smallerOn};
      if (smaller > 0 && smallerOn == root.to) return {blocksTarget, lastCall, smallerOn};
    } else if (smaller > 0) {
      const Call& call = *std::get_if<Call>(&body[line]);
      const Peg spare = call.spares.lowest();
      if (call.from != smallerOn) return {notThere, line, call.from};
      if (call.from == call.to) return {repeatedPeg, line, call.to};
      // A single disk needs no spare, so a bad one does no harm yet.
      if (smaller > 1 && (spare == call.from || spare == call.to))
        return {repeatedPeg, line, spare};
      smallerOn = call.to;
      lastCall = line;
    }
  }
  return {leftBehind, lastCall, smallerOn};
}

} // namespace

Review review(const Attempt& attempt, Hop task, int shownDisks) {
  const auto root = [&](int disks) {
    return TowerRecursion(Rules()).call(disks, task.from, task.to);
  };
  for (int disks = attempt.baseDisks; disks <= reviewedDisks; ++disks) {
    Review review = run(attempt, root(disks));
    if (review.outcome == Outcome::correct) continue;
    const Body body = attempt.body(root(disks));
    // An endless call is the graver fault, even if an illegal move stops the run before it.
    review.blame = findEndlessCall(body, root(disks));
    if (review.blame) review.outcome = Outcome::endless;
    else review.blame = findBrokenPromise(body, root(disks));
    return review;
  }
  return run(attempt, root(std::clamp(shownDisks, attempt.baseDisks, reviewedDisks)));
}

} // namespace hanoi
