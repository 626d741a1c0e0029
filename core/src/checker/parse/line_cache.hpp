// A list of millions of moves has a few dozen different lines. Each is read once, which is
// twice as fast as matching it directly.
#pragma once

#include <hanoi/report.hpp>

#include <array>
#include <span>

namespace hanoi::checking {

class LineCache {
public:
  /// Takes a clean line with its line end. Returns false if it is too long to keep.
  bool remember(std::string_view line, const ListedMove& move);

  /// Takes some remembered lines off the front of `text`, and advances `line` past them. It reads
  /// whole words, so it leaves the last few lines. The moves are valid until the next call.
  std::span<const ListedMove> match(std::string_view& text, std::int64_t& line);

private:
  static constexpr std::size_t longestLine = 128;
  static constexpr int setBits = 9;

  /// A line with its line end, and zeros after it.
  using Words = std::array<std::uint64_t, longestLine / 8>;

  struct Entry {
    Words words{};
    /// Its line is 0 in an unused entry, which zero bytes must not match.
    ListedMove move{};
  };

  /// Two entries, so that two common lines that collide do not evict each other.
  using Set = std::array<Entry, 2>;

  void insert(std::string_view line, const ListedMove& move);
  template <std::size_t words>
  [[gnu::noinline]] std::size_t recallRun(const char*& at, const char* end, std::size_t size,
                                          std::int64_t lineNumber,
                                          std::span<ListedMove> moves) const;
  template <std::size_t words> static std::size_t setOf(const std::uint64_t* line);

  std::vector<Set> sets_{std::size_t{1} << setBits};
  std::array<ListedMove, 512> recalled_{};
};

} // namespace hanoi::checking
