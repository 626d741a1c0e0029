#include "slips.hpp"

#include "checker/algorithms.hpp"

#include <hanoi/attempt.hpp>

#include <bit>

namespace hanoi::checking {
namespace {

using Slip = Report::Slip;

struct KnownMistake {
  Slip slip;
  /// The three lines of an attempt, as `parseAttempt` reads them.
  std::string lines;
};

/// The simplest first, since a list may have several explanations.
std::vector<KnownMistake> knownMistakes() {
  using enum Report::Slip;
  const std::string right = "h1fst.mft.h1stf";
  std::vector<KnownMistake> all{
      {disksReversed, right},
      {pegsReversed, "h1fst.mtf.h1stf"},
      {baseMoveMissing, right},
      {moveBeforeCalls, "mft.h1fst.h1stf"},
      {moveAfterCalls, "h1fst.h1stf.mft"},
      {moveToSpare, "h1fst.mfs.h1stf"},
  };
  const std::array<std::string, 6> orders{"fts", "fst", "tfs", "tsf", "sft", "stf"};
  for (const std::string& first : orders) {
    for (const std::string& second : orders) {
      if (first == "fst" && second == "stf") continue;
      const Slip slip = second == "stf"  ? firstCallSwapped
                        : first == "fst" ? secondCallSwapped
                                         : bothCallsSwapped;
      all.push_back({slip, ("h1" + first + ".mft.h1").append(second)});
    }
  }
  sortBy(all, &KnownMistake::slip);
  return all;
}

Attempt attemptOf(const std::string& text) { return parseAttempt(text).value_or(Attempt()); }

/// Compares what an attempt prints with a list, and stops at the first difference.
struct Comparison {
  const Attempt& attempt;
  std::span<const ListedMove> rest;
  /// If it is not 0, the disks are numbered from this one down.
  int reversedFrom;

  bool prints(const Call& call) {
    return allOf(attempt.body(call), [&](const Step& step) {
      const auto* inner = std::get_if<Call>(&step);
      return inner != nullptr ? prints(*inner) : prints(*std::get_if<Move>(&step));
    });
  }

  bool prints(Move move) {
    const ListedMove& listed = rest.front();
    rest = rest.subspan(1);
    const Disk disk = reversedFrom == 0 ? move.disk : reversedFrom + 1 - move.disk;
    const bool isDisk =
        listed.disk == disk || (listed.disk == ListedMove::unnamed && reversedFrom == 0);
    return isDisk && listed.from == move.from && listed.to == move.to;
  }
};

bool printsBetweenAnyPegs(const Comparison& comparison, int disks) {
  std::array pegs{Peg::A, Peg::B, Peg::C};
  do {
    if (Comparison(comparison).prints(Call{disks, pegs[0], pegs[1], PegSet() + pegs[2]}))
      return true;
  } while (std::next_permutation(pegs.begin(), pegs.end()));
  return false;
}

Attempt rightAttempt() { return attemptOf("0r.h1fst.mft.h1stf"); }

/// Whether the list is the two recursive calls for the whole tower, with no move between them.
bool lacksLargestMove(std::span<const ListedMove> moves, std::optional<int> disks) {
  const std::size_t half = moves.size() / 2;
  const int above = std::countr_one(half);
  if (above < 2 || !std::has_single_bit(moves.size() + 2) || disks.value_or(above + 1) != above + 1)
    return false;
  const Attempt right = rightAttempt();
  return moves[half - 1].to == moves[half].from && moves.back().to != moves[0].from &&
         printsBetweenAnyPegs({right, moves.first(half), 0}, above) &&
         printsBetweenAnyPegs({right, moves.last(half), 0}, above);
}

} // namespace

std::optional<FoundSlip> findSlip(std::span<const ListedMove> moves, std::optional<int> disks) {
  if (lacksLargestMove(moves, disks)) return FoundSlip{Slip::largestMoveMissing};
  if (moves.empty() || !std::has_single_bit(moves.size() + 1)) return std::nullopt;
  const int levels = std::countr_one(moves.size());
  // The right moves for too few disks are a slip only where the height was stated.
  const bool isRight = printsBetweenAnyPegs({rightAttempt(), moves, 0}, levels);
  for (const auto& [slip, lines] : knownMistakes()) {
    const bool lacksBase = slip == Slip::baseMoveMissing;
    const int height = levels + lacksBase;
    if (disks.value_or(height) != height || (isRight && !(lacksBase && disks))) continue;
    for (const char* base : {"0r.", "1m."}) {
      const std::string text = (lacksBase ? "1r." : base) + lines;
      const bool isReversed = slip == Slip::disksReversed;
      if (printsBetweenAnyPegs({attemptOf(text), moves, isReversed ? height : 0}, height))
        return FoundSlip{slip, isReversed ? "" : text};
    }
  }
  return std::nullopt;
}

} // namespace hanoi::checking
