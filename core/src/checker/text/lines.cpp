#include "lines.hpp"

#include "checker/algorithms.hpp"
#include "puzzle/ascii.hpp"

#include <utility>

namespace hanoi::checking {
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
std::size_t reasoningTagLength(std::string_view text) {
  for (const std::string_view tag : {"<think>", "</think>", "<thinking>", "</thinking>"}) {
    if (ascii::sameWord(text.substr(0, tag.size()), tag)) return tag.size();
  }
  return 0;
}

} // namespace

std::optional<LinePart> Lines::next(std::string_view& text) {
  if (!text.empty() && std::exchange(afterReturn_, false) && text.front() == '\n') {
    text.remove_prefix(1);
  }
  const std::string_view room = text.substr(0, longestPart - pending_.size());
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
  if (pending_.size() < longestPart) return std::nullopt;
  const std::size_t gap = pending_.find_last_of(" ,");
  return take(gap == std::string::npos ? longestPart : gap + 1);
}

LinePart Lines::take(std::size_t size) {
  LinePart part{.text = {}, .bytes = size};
  clean_.clear();
  for (std::string_view rest = std::string_view(pending_).substr(0, size); !rest.empty();) {
    const char c = rest.front();
    std::size_t length = 1;
    part.isBinary |= c == '\0';
    if (c == escape) {
      length = escapeLength(rest);
    } else if (const std::size_t tag =
                   c == '<' && use_ == Use::parsing ? reasoningTagLength(rest) : 0;
               tag > 0) {
      length = tag;
      const bool opens = rest[1] != '/';
      if (!opens && !isInReasoning_) {
        part.endsUnmarkedReasoning = true;
        clean_.clear();
      }
      part.hadReasoning = true;
      isInReasoning_ = opens;
    } else if (c == '\n' || (c == '\t' && use_ == Use::display)) {
      clean_ += c;
    } else if (isInReasoning_) {
      part.hadReasoning = true;
    } else if (isControl(c)) {
      clean_ += ' ';
    } else {
      while (length < rest.size() && !isControl(rest[length]) && rest[length] != '<') ++length;
      clean_ += rest.substr(0, length);
    }
    rest.remove_prefix(length);
  }
  pending_.erase(0, size);
  part.text = clean_;
  return part;
}

} // namespace hanoi::checking
