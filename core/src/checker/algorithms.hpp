// Questions about a whole range, in place of std::ranges, which Debian's Emscripten lacks.
#pragma once

#include <algorithm>
#include <functional>

namespace hanoi::checking {

auto findIf(auto&& range, const auto& test) {
  return std::find_if(range.begin(), range.end(), std::cref(test));
}

auto countIf(const auto& range, const auto& test) {
  return std::count_if(range.begin(), range.end(), std::cref(test));
}

bool anyOf(const auto& range, const auto& test) { return findIf(range, test) != range.end(); }

bool allOf(const auto& range, const auto& test) {
  return std::all_of(range.begin(), range.end(), std::cref(test));
}

bool contains(const auto& range, const auto& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

bool containsSorted(const auto& range, const auto& value) {
  return std::binary_search(range.begin(), range.end(), value);
}

/// How many items have `value` as their `member`.
auto countOf(const auto& range, auto member, const auto& value) {
  return countIf(range, [&](const auto& item) { return item.*member == value; });
}

/// For short ranges. Ties keep their order.
void sortBy(auto& range, const auto& rank) {
  const auto isBefore = [&](const auto& one, const auto& other) {
    return std::invoke(rank, one) < std::invoke(rank, other);
  };
  for (auto next = range.begin(); next != range.end(); ++next) {
    std::rotate(std::upper_bound(range.begin(), next, *next, isBefore), next, next + 1);
  }
}

} // namespace hanoi::checking
