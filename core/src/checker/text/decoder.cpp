#include "decoder.hpp"

#include <utility>

namespace hanoi::checking {

std::string_view Decoder::decode(std::string_view bytes) {
  if (encoding_ != Encoding::unknown) return convert(bytes);
  head_ += bytes;
  return head_.size() < 4 ? "" : start();
}

std::string_view Decoder::finish() { return encoding_ == Encoding::unknown ? start() : ""; }

std::string_view Decoder::start() {
  std::string_view bytes = head_;
  const auto dropsMark = [&](std::string_view mark) {
    const bool isMarked = bytes.starts_with(mark);
    if (isMarked) bytes.remove_prefix(mark.size());
    return isMarked;
  };
  // Without a mark, UTF-16 shows by the zero half of each ASCII character.
  const auto hasZerosAt = [&](int half) {
    return bytes.size() >= 4 && bytes[half] == 0 && bytes[half + 2] == 0;
  };
  encoding_ = dropsMark("\xEF\xBB\xBF")                ? Encoding::utf8
              : dropsMark("\xFF\xFE") || hasZerosAt(1) ? Encoding::utf16le
              : dropsMark("\xFE\xFF") || hasZerosAt(0) ? Encoding::utf16be
                                                       : Encoding::utf8;
  return convert(bytes);
}

std::string_view Decoder::convert(std::string_view bytes) {
  if (encoding_ == Encoding::utf8) return bytes;
  text_.clear();
  for (const unsigned char byte : bytes) {
    if (firstByte_ < 0) {
      firstByte_ = byte;
      continue;
    }
    const int first = std::exchange(firstByte_, -1);
    append(encoding_ == Encoding::utf16le ? byte << 8 | first : first << 8 | byte);
  }
  return text_;
}

void Decoder::append(char32_t unit) {
  const char32_t high = std::exchange(highSurrogate_, 0);
  if ((unit & 0xFC00) == 0xD800) {
    highSurrogate_ = unit;
    return;
  }
  const bool endsPair = high != 0 && (unit & 0xFC00) == 0xDC00;
  const char32_t point = endsPair ? 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)) : unit;
  const int tail = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
  text_ += static_cast<char>((tail == 0 ? 0 : 0xFF80 >> tail) | point >> 6 * tail);
  for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
    text_ += static_cast<char>(0x80 | (point >> shift & 0x3F));
  }
}

} // namespace hanoi::checking
