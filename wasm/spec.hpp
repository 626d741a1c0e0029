// How a puzzle crosses from JavaScript. The exports keep no state, so each is told all of it.
#pragma once

#include <hanoi/hanoi.hpp>

#include <string>

namespace hanoi::wasm {

/// Values that `parseOptions` or `parsePosition` gave out, and so are known to be good.
struct Spec {
  int pegs = minPegs;
  int variant = 0;
  std::string start;
  std::string goal;

  bool operator==(const Spec&) const = default;
  Puzzle puzzle() const;
};

/// An option crosses as "" where it is absent, and else as "=" and its text.
Options::Text given(const std::string& text);

/// Each field is to be read by `given`.
struct TypedOptions {
  std::string disks, pegs, rules, from, to, start, goal, names;

  Options options() const;
};

/// A decimal string that the caller has checked.
inline Count count(const std::string& text) { return parseCount(text).value_or(0); }

} // namespace hanoi::wasm
