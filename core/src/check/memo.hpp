// A list of millions of moves has a few dozen different lines. Each is read once.
#pragma once

#include <hanoi/report.hpp>

#include <array>
#include <cstring>

namespace hanoi::reading {

class Memo {
public:
  static constexpr std::size_t longestLine = 128;

  struct Entry {
    /// With its line end, and zeros after it.
    std::array<std::uint64_t, longestLine / 8> words{};
    std::size_t size = 0;
    ListedMove move{};
  };

  /// Takes a whole line, as its bytes came.
  void remember(std::string_view line, const ListedMove& move) {
    if (line.size() > longestLine || !line.ends_with('\n')) return;
    Entry entry{.size = line.size(), .move = move};
    std::memcpy(entry.words.data(), line.data(), line.size());
    const char* bytes = reinterpret_cast<const char*>(entry.words.data());
    // Two ways to a set, so that two common lines that collide do not evict each other.
    Entry* set = &entries_[setOf(bytes, line.size())];
    set[1] = set[0];
    set[0] = entry;
  }

  /// The remembered line that `text` starts with. It reads whole words, so it finds nothing near
  /// the end of the text.
  const Entry* find(std::string_view text) {
    if (text.size() < longestLine) return nullptr;
    // Most lines are as long as the one before, which saves looking for their end.
    if (text[size_ - 1] != '\n' || missed_) {
      const std::size_t end = text.substr(0, longestLine).find('\n');
      if (end == std::string_view::npos) return nullptr;
      size_ = end + 1;
    }
    const Entry* set = &entries_[setOf(text.data(), size_)];
    const Entry* found = holds(set[0], text.data())   ? set
                         : holds(set[1], text.data()) ? set + 1
                                                      : nullptr;
    missed_ = found == nullptr;
    return found;
  }

private:
  static constexpr int setBits = 9;

  static std::uint64_t wordAt(const char* bytes, std::size_t at) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes + 8 * at, 8);
    return word;
  }

  /// The last word of a line, without the bytes after its end.
  static std::uint64_t lastWord(const char* bytes, std::size_t size) {
    const std::size_t spare = 8 * (-size % 8);
    const std::uint64_t all = ~std::uint64_t{0};
    return wordAt(bytes, (size - 1) / 8) &
           (std::endian::native == std::endian::little ? all >> spare : all << spare);
  }

  static std::size_t setOf(const char* bytes, std::size_t size) {
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    std::uint64_t hash = lastWord(bytes, size);
    for (std::size_t at = 0; at < (size - 1) / 8; ++at)
      hash = std::rotl(hash, 13) + wordAt(bytes, at);
    return 2 * static_cast<std::size_t>((hash ^ hash >> 32) * odd >> (64 - setBits));
  }

  bool holds(const Entry& entry, const char* bytes) const {
    const std::size_t last = (size_ - 1) / 8;
    std::uint64_t differences = (entry.size ^ size_) | (entry.words[last] ^ lastWord(bytes, size_));
    for (std::size_t at = 0; at < last; ++at) differences |= entry.words[at] ^ wordAt(bytes, at);
    return differences == 0;
  }

  std::vector<Entry> entries_{std::size_t{2} << setBits};
  std::size_t size_ = 1;
  bool missed_ = false;
};

} // namespace hanoi::reading
