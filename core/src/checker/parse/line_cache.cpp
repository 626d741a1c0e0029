#include "line_cache.hpp"

#include <algorithm>
#include <cstring>

namespace hanoi::checking {
namespace {

/// Most lines fit in so many words, and are then compared without a loop.
constexpr std::size_t shortWords = 4;

inline std::uint64_t wordAt(const void* bytes, std::size_t at) {
  std::uint64_t word = 0;
  std::memcpy(&word, static_cast<const char*>(bytes) + 8 * at, 8);
  return word;
}

} // namespace

/// Words of zeros add nothing, so a short line has one set however many of them count.
template <std::size_t words> inline std::size_t LineCache::setOf(const std::uint64_t* line) {
  std::uint64_t sum = 0;
  for (std::size_t at = 0; at < words; ++at) sum += std::rotl(line[at], static_cast<int>(13 * at));
  return (sum ^ sum >> 32) * 0x9E3779B97F4A7C15 >> (64 - setBits);
}

bool LineCache::remember(std::string_view line, const ListedMove& move) {
  if (line.size() >= longestLine) return false;
  insert(line, move);
  insert(std::string(line.substr(0, line.size() - 1)) + "\r\n", move);
  return true;
}

void LineCache::insert(std::string_view line, const ListedMove& move) {
  Entry entry{.move = move};
  std::memcpy(entry.words.data(), line.data(), line.size());
  Set& set = sets_[setOf<longestLine / 8>(entry.words.data())];
  if (set[0].words != entry.words) set = {entry, set[0]};
}

/// Recalls lines for as long as they have `size` bytes, which saves looking for their ends: an
/// entry has its one line end where its bytes stop, so no text of another length can equal it.
template <std::size_t words>
std::size_t LineCache::recallRun(const char*& at, const char* end, std::size_t size,
                                 std::int64_t lineNumber, std::span<ListedMove> moves) const {
  static constexpr auto onesThenZeros = [] {
    std::array<std::uint8_t, 2 * longestLine> bytes{};
    for (std::size_t byte = 0; byte < longestLine; ++byte) bytes[byte] = 0xFF;
    return bytes;
  }();
  std::array<std::uint64_t, words> mask{};
  for (std::size_t word = 0; word < words; ++word) {
    mask[word] = wordAt(onesThenZeros.data() + longestLine - size, word);
  }
  const Set* sets = sets_.data();
  const char* next = at;
  std::size_t count = 0;
  const std::size_t most = std::min(moves.size(), static_cast<std::size_t>(end - at) / size);
  for (; count < most; next += size) {
    std::array<std::uint64_t, words> line{};
    for (std::size_t word = 0; word < words; ++word) line[word] = wordAt(next, word) & mask[word];
    const auto isLine = [&](const Entry& entry) {
      std::uint64_t differences = 0;
      for (std::size_t word = 0; word < words; ++word)
        differences |= entry.words[word] ^ line[word];
      return differences == 0 && entry.move.line != 0;
    };
    const Set& set = sets[setOf<words>(line.data())];
    if (isLine(set[0])) moves[count] = set[0].move;
    else if (isLine(set[1])) moves[count] = set[1].move;
    else break;
    moves[count++].line = lineNumber++;
  }
  at = next;
  return count;
}

std::span<const ListedMove> LineCache::match(std::string_view& text, std::int64_t& line) {
  if (text.size() <= longestLine) return {};
  const char* at = text.data();
  const char* end = at + text.size() - longestLine;
  std::size_t count = 0;
  for (std::size_t run = 1; run > 0 && at < end; count += run) {
    const std::size_t size = std::string_view(at, longestLine).find('\n') + 1;
    if (size == 0) break;
    const auto room = std::span<ListedMove>(recalled_).subspan(count);
    run = size <= 8 * shortWords ? recallRun<shortWords>(at, end, size, line, room)
                                 : recallRun<longestLine / 8>(at, end, size, line, room);
    line += static_cast<std::int64_t>(run);
  }
  text.remove_prefix(static_cast<std::size_t>(at - text.data()));
  return {recalled_.data(), count};
}

} // namespace hanoi::checking
