#pragma once

#include <hanoi/rules.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

/// The pegs' names, in order. A peg past its end goes by its letter.
using PegNames = std::vector<std::string>;

/// `start` and `goal` hold the same disks, on the rules' pegs. Unless the rules are classic on
/// three pegs, `goal` is a tower. `parsePuzzle` sees to all of that.
struct Puzzle {
  Rules rules;
  Position start;
  Position goal;
  PegNames names{};
};

/// The options as typed, in JavaScript, an attribute, a link or a flag.
struct Options {
  using Text = std::optional<std::string>;
  Text disks{}, pegs{}, rules{}, from{}, to{}, start{}, goal{}, names{};
};

struct OptionError {
  enum class Code : std::uint8_t {
    notInRange,     ///< wants a whole number from `least` to `most`
    unknownRules,   ///< wants a variant's name
    unknownPeg,     ///< wants one of the `most` pegs
    badPosition,    ///< wants at most 64 letters of the `most` pegs
    badNames,       ///< wants `most` different names
    needsThreePegs, ///< a variant on more pegs
    goalNotTower,   ///< a scattered goal, beyond classic rules on three pegs
    contradicts,    ///< disagrees with the option `other`
    badPattern,     ///< a checker's pattern wants `{to}`, and `{from}` or `{disk}`
  };

  Code code;
  std::string_view option;
  int least = 0;
  int most = 0;
  std::string_view other{};
};

std::string_view name(OptionError::Code code);

/// The one parser of puzzle options. It forgives letter case and spaces.
Result<Puzzle, OptionError> parsePuzzle(const Options& options);

} // namespace hanoi
