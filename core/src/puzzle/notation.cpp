#include <hanoi/notation.hpp>

#include "ascii.hpp"

#include <algorithm>

namespace hanoi {

std::optional<Count> parseCount(std::string_view text) {
  constexpr std::size_t digitsThatFit = 38;
  if (text.empty() || text.size() > digitsThatFit) return std::nullopt;
  Count count = 0;
  for (const char digit : text) {
    if (!ascii::isDigit(digit)) return std::nullopt;
    count = count * 10 + static_cast<unsigned>(digit - '0');
  }
  return count;
}

std::string countText(Count count) {
  // Long division by 32-bit limbs: dividing 128 bits at once is a slow, large library call in wasm.
  std::string text;
  do {
    Count quotient = 0;
    std::uint64_t remainder = 0;
    for (int shift = 96; shift >= 0; shift -= 32) {
      remainder = remainder << 32 | static_cast<std::uint32_t>(count >> shift);
      quotient = quotient << 32 | remainder / 10;
      remainder %= 10;
    }
    text += static_cast<char>('0' + remainder);
    count = quotient;
  } while (count != 0);
  std::reverse(text.begin(), text.end());
  return text;
}

std::optional<Position> parsePosition(std::string_view text, int pegs) {
  Position position;
  Disk disk = 0;
  for (const char c : text) {
    if (ascii::isSpace(c)) continue;
    const int peg = ascii::lower(c) - 'a';
    if (peg < 0 || peg >= pegs || ++disk > maxDisks) return std::nullopt;
    position.put(only(disk), pegAt(peg));
  }
  return position;
}

std::string positionText(const Position& position) {
  std::string text;
  const int disks = position.disks();
  for (Disk disk = 1; disk <= disks; ++disk) text += letter(position.pegOf(disk));
  return text;
}

std::string pegName(Peg peg, const PegNames& names) {
  if (index(peg) < std::ssize(names)) return names[index(peg)];
  if (index(peg) < 26) return {letter(peg)};
  return std::string("#").append(std::to_string(index(peg)));
}

std::string moveText(Move move, const PegNames& names) {
  return "Move disk " + std::to_string(move.disk) + " from \"" + pegName(move.from, names) +
         "\" to \"" + pegName(move.to, names) + "\".";
}

std::string problemText(const Problem& problem, const PegNames& names) {
  const std::string disk = std::to_string(problem.move.disk);
  const std::string blocker = std::to_string(problem.blocker);
  const std::string from = pegName(problem.move.from, names);
  const std::string to = pegName(problem.move.to, names);
  const std::string peg = pegName(problem.peg, names);
  using enum Problem::Code;
  switch (problem.code) {
  case noSuchPeg: return "There is no peg " + peg + ".";
  case noSuchDisk: return "There is no disk " + disk + " to move from " + from + " to " + to + ".";
  case samePeg: return "A move from " + from + " to " + to + " goes nowhere.";
  case wrongPeg: return "Disk " + disk + " is on " + peg + ", not on " + from + ".";
  case emptyPeg: return "There is no disk on " + from + ".";
  case covered: return "Disk " + disk + " is under disk " + blocker + " on " + from + ".";
  case notAllowed: return "The rules let no disk go from " + from + " to " + to + ".";
  case largerOnSmaller: break;
  }
  return "Disk " + disk + " can't go on disk " + blocker + " on " + to + ": it is larger.";
}

} // namespace hanoi
