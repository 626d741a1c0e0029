// Decodes bytes to UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hanoi::checking {

/// Drops a byte order mark and converts UTF-16, which Windows PowerShell writes for `>`. Any other
/// bytes pass as they are, so an old code page spoils only the look of its own letters.
class Decoder {
public:
  /// The text lasts as long as `bytes`, and until the next call.
  std::string_view decode(std::string_view bytes);

  /// What was held back of a text too short to tell its encoding.
  std::string_view finish();

private:
  enum class Encoding : std::uint8_t { unknown, utf8, utf16le, utf16be };

  std::string_view start();
  std::string_view convert(std::string_view bytes);
  void append(char32_t unit);

  Encoding encoding_ = Encoding::unknown;
  std::string head_;
  std::string text_;
  int firstByte_ = -1;
  char32_t highSurrogate_ = 0;
};

} // namespace hanoi::checking
