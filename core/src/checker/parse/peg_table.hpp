// Maps the text's names for the pegs to pegs.
#pragma once

#include "checker/text/tokens.hpp"

#include <hanoi/puzzle.hpp>

namespace hanoi::checking {

class PegTable {
public:
  /// Takes the names that the user gave, or else arranges those that the text has.
  PegTable(int count, const PegNames& given, PegNames seen, const Options& options);

  /// The peg of a name in the text. A new name takes a peg that has none yet, if there is one.
  std::optional<Peg> pegOf(Key key, std::string_view name);

  /// The peg that an option means: by its name, or by its letter where the order is known.
  std::optional<Peg> pegOfOption(std::string_view name);

  /// Whether the names tell which peg is A, which B and so on.
  bool isOrdered() const { return isOrdered_; }

  /// A peg that the text never names gets a letter.
  PegNames names() const;

private:
  /// Empty for a peg that has no name yet.
  PegNames names_;
  std::vector<Key> keys_;
  bool isOrdered_ = true;
  /// The pegs whose names were filled in to complete a run such as 1 2 3 4, and are not yet in use.
  PegSet guessed_;
};

} // namespace hanoi::checking
