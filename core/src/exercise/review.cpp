#include <hanoi/review.hpp>

#include "exercise/promises.hpp"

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

Blame findBrokenPromise(const Body& body, const Call& root) {
  if (body.branch() == Body::Branch::base) {
    return {root.disks == 0 ? baseMovesNoDisk : baseLeavesDisk};
  }
  Promises promises(root);
  for (int line = 0; line < body.size(); ++line) {
    if (const auto blame = promises.take(body[line], line)) return *blame;
  }
  return promises.leftBehind();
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
    review.blame = review.outcome == Outcome::endless ? findEndlessCall(body, root(disks))
                                                      : findBrokenPromise(body, root(disks));
    return review;
  }
  return run(attempt, root(std::clamp(shownDisks, attempt.baseDisks, reviewedDisks)));
}

} // namespace hanoi
