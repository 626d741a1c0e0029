#include "lines.hpp"

#include "puzzle/ascii.hpp"
#include "each.hpp"

#include <utility>

namespace hanoi::reading {
namespace {

constexpr char escape = '\x1B';

constexpr bool isControl(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

/// The length of the terminal's escape sequence that starts `text`: a colour, or a window title.
std::size_t escapeLength(std::string_view text) {
  std::size_t at = 2;
  if (text.starts_with("\x1B]")) {
    while (at < text.size() && !isControl(text[at])) ++at;
    return at;
  }
  if (!text.starts_with("\x1B[") && !text.starts_with("\x1B(")) return 1;
  while (at < text.size() && text[at] >= ' ' && text[at] < '@') ++at;
  return at < text.size() && text[at] >= '@' ? at + 1 : at;
}

/// The length of `<think>`, `</thinking>` or the like at the start of `text`, or 0.
std::size_t thoughtTagLength(std::string_view text) {
  for (const std::string_view tag : {"<think>", "</think>", "<thinking>", "</thinking>"}) {
    if (ascii::sameWord(text.substr(0, tag.size()), tag)) return tag.size();
  }
  return 0;
}

} // namespace

std::optional<Piece> Lines::next(std::string_view& text) {
  if (!text.empty() && std::exchange(afterReturn_, false) && text.front() == '\n') {
    text.remove_prefix(1);
  }
  const std::string_view room = text.substr(0, longestPiece - pending_.size());
  const auto end = findIf(room, [](char c) { return c == '\n' || c == '\r'; });
  const auto size = static_cast<std::size_t>(end - room.begin());
  pending_ += room.substr(0, size);
  text.remove_prefix(size);
  if (end != room.end()) {
    const bool isPair = text.starts_with("\r\n");
    afterReturn_ = *end == '\r' && !isPair;
    text.remove_prefix(isPair ? 2 : 1);
    pending_ += '\n';
    isMidLine_ = false;
    return take(pending_.size());
  }
  isMidLine_ |= size > 0;
  if (pending_.size() < longestPiece) return std::nullopt;
  const std::size_t gap = pending_.find_last_of(" ,");
  return take(gap == std::string::npos ? longestPiece : gap + 1);
}

Piece Lines::take(std::size_t size) {
  Piece piece{.text = {}, .bytes = size};
  clean_.clear();
  for (std::string_view rest = std::string_view(pending_).substr(0, size); !rest.empty();) {
    const char c = rest.front();
    std::size_t length = 1;
    piece.isBinary |= c == '\0';
    if (c == escape) {
      length = escapeLength(rest);
    } else if (const std::size_t tag = c == '<' ? thoughtTagLength(rest) : 0; tag > 0) {
      length = tag;
      const bool opens = rest[1] != '/';
      if (!opens && !isThinking_) {
        piece.endsUnmarkedThought = true;
        clean_.clear();
      }
      piece.hadThought = true;
      isThinking_ = opens;
    } else if (c == '\n') {
      clean_ += c;
    } else if (isThinking_) {
      piece.hadThought = true;
    } else if (isControl(c)) {
      clean_ += ' ';
    } else {
      while (length < rest.size() && !isControl(rest[length]) && rest[length] != '<') ++length;
      clean_ += rest.substr(0, length);
    }
    rest.remove_prefix(length);
  }
  pending_.erase(0, size);
  piece.text = clean_;
  return piece;
}

} // namespace hanoi::reading
