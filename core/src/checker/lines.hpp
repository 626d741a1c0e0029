// Stage 2: text to clean lines, of a bounded length.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hanoi::reading {

/// A line, or part of a long one.
struct Piece {
  /// Without colour codes, control characters and what is inside `<think>`. A line's last piece
  /// ends in '\n', unless the text stops short of that.
  std::string_view text;
  /// How many bytes it had before it was cleaned.
  std::size_t bytes = 0;
  bool isBinary = false;
  /// Some of it was inside `<think>`.
  bool hadThought = false;
  /// It has a `</think>` that nothing opened: all that came before was thought.
  bool endsUnmarkedThought = false;
};

/// Where it cuts depends on the text alone, never on the chunks that the text comes in.
class Lines {
public:
  static constexpr std::size_t longestPiece = 4096;

  /// Takes the next piece off the front of `text`, or else keeps all of it for the next call.
  /// The piece lasts until then.
  std::optional<Piece> next(std::string_view& text);

  /// What follows the last line end.
  Piece finish() { return take(pending_.size()); }

  /// Whether the next byte starts a line of the answer.
  bool isAtLineStart() const { return !isMidLine_ && !isThinking_ && !afterReturn_; }

private:
  Piece take(std::size_t size);

  std::string pending_;
  std::string clean_;
  bool isMidLine_ = false;
  bool afterReturn_ = false;
  bool isThinking_ = false;
};

} // namespace hanoi::reading
