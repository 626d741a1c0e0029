// Once a move has been parsed, most of the next differ from it only in their numbers and pegs. They
// are matched as bytes, and never become tokens.
#pragma once

#include "checker/infer/move_pattern.hpp"

#include <hanoi/report.hpp>

#include <array>

namespace hanoi::checking {

class DirectMatcher {
public:
  /// It reads ahead unchecked, so it leaves so many bytes at the end of a text.
  static constexpr std::size_t margin = 1024;

  /// A whole line ends itself. An item among others is taken only if the next one matches too.
  enum class Unit : std::uint8_t { line, item };

  explicit DirectMatcher(Unit unit) : unit_(unit) { pegOfByte_.fill(noPeg); }

  /// Learns the layout of `text`, in which `tokens` were matched as `move`.
  void learn(std::string_view text, Tokens tokens, const Match& match, const ListedMove& move);

  /// Takes some moves off the front of `text`, and advances `line` past them. They are valid until
  /// the next call.
  std::span<const ListedMove> match(std::string_view& text, std::int64_t& line);

private:
  static constexpr Peg noPeg = pegAt(maxPegs);

  /// Up to eight literal bytes, and what follows them.
  struct Step {
    enum class Then : std::uint8_t { nothing, number, disk, from, to, lineEnd };

    std::uint64_t bytes = 0;
    std::uint64_t mask = 0;
    std::uint32_t size = 0;
    Then then = Then::nothing;

    bool operator==(const Step&) const = default;
  };

  struct Layout {
    std::vector<Step> steps;
    /// The line ends before the move, and in all.
    int linesBefore;
    int lines;

    bool operator==(const Layout&) const = default;
  };

  static void addSteps(Layout& layout, std::string_view literal, Step::Then then);
  [[gnu::always_inline]] std::size_t read(const Layout& layout, const char* start,
                                          ListedMove& move) const;
  [[gnu::always_inline]] std::size_t readPeg(const char* at, Peg& peg) const;

  Unit unit_;
  /// The newest first.
  std::vector<Layout> layouts_;
  std::array<Peg, 256> pegOfByte_{};
  /// The pegs' names that are longer than a byte.
  std::array<std::string, maxPegs> longNames_;
  /// What turns the text's number for a disk into ours.
  int diskOffset_ = 0;
  std::vector<ListedMove> moves_ = std::vector<ListedMove>(512);
};

} // namespace hanoi::checking
