// As much of Unicode as it takes to tell words from arrows and punctuation.
#pragma once

#include <cstdint>
#include <string_view>

namespace hanoi::checking {

struct Character {
  /// Full-width forms are mapped to ASCII. A byte that is invalid UTF-8 is mapped to a letter.
  char32_t point;
  std::size_t size;
};

constexpr Character wideCharacterAt(std::string_view text) {
  const auto before = static_cast<unsigned char>(text[0]);
  const Character stray{0x100U + before, 1};
  const std::size_t size = before >= 0xF0 ? 4 : before >= 0xE0 ? 3 : 2;
  if (before < 0xC2 || text.size() < size) return stray;
  char32_t point = before & 0x7F >> size;
  for (const char c : text.substr(1, size - 1)) {
    if ((c & 0xC0) != 0x80) return stray;
    point = point << 6 | (c & 0x3F);
  }
  return {point >= U'！' && point <= U'～' ? point - U'！' + '!' : point, size};
}

constexpr Character characterAt(std::string_view text) {
  if (text.empty()) return {0, 0};
  const auto before = static_cast<unsigned char>(text[0]);
  return before < 0x80 ? Character{before, 1} : wideCharacterAt(text);
}

constexpr bool isIn(char32_t point, char32_t first, char32_t last) {
  return point >= first && point <= last;
}

constexpr bool isOneOf(char32_t point, std::u32string_view choices) {
  return choices.find(point) != choices.npos;
}

/// A word is a run of one script. Chinese has no spaces, so each of its characters is a word.
enum class Script : std::uint8_t { none, digit, alphabet, kana, hangul, han };

constexpr Script scriptOf(char32_t point) {
  if (isIn(point, '0', '9')) return Script::digit;
  if (point < 0x80) return isIn(point | 0x20, 'a', 'z') ? Script::alphabet : Script::none;
  if (isIn(point, U'À', 0x1FFF)) return isOneOf(point, U"×÷،।") ? Script::none : Script::alphabet;
  if (isIn(point, U'ぁ', U'ヿ')) return Script::kana;
  if (isIn(point, U'가', U'힣')) return Script::hangul;
  return isIn(point, 0x3400, 0x9FFF) ? Script::han : Script::none;
}

/// Folds the case of Latin-1, Greek and Russian letters.
constexpr char32_t folded(char32_t point) {
  if (point < 0x80) return isIn(point, 'A', 'Z') ? point + 0x20 : point;
  const bool isCapital =
      isIn(point, U'À', U'Þ') || isIn(point, U'Α', U'Ω') || isIn(point, U'А', U'Я');
  return isCapital ? point + 0x20 : point;
}

} // namespace hanoi::checking
