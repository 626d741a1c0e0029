#include "grader/moves/example.hpp"

#include "puzzle/ascii.hpp"

namespace hanoi::grader {
namespace {

constexpr int mostExamples = 8;

bool isWordPart(char c) {
  return ascii::isDigit(c) || (ascii::lower(c) >= 'a' && ascii::lower(c) <= 'z');
}

/// "" unless the line names each of the two pegs once.
std::string patternOfLine(std::string_view line, std::string_view from, std::string_view to) {
  std::string pattern;
  int sources = 0;
  int targets = 0;
  while (!line.empty()) {
    const auto length = std::find_if_not(line.begin(), line.end(), isWordPart) - line.begin();
    const std::string_view word = line.substr(0, std::max<std::size_t>(length, 1));
    sources += int{word == from};
    targets += int{word == to};
    if (word == from) pattern += "{from}";
    else if (word == to) pattern += "{to}";
    else if (ascii::isDigit(word[0])) pattern += "{_}";
    else if (word != "{" && word != "}") pattern += word;
    line.remove_prefix(word.size());
  }
  return sources == 1 && targets == 1 ? std::string(ascii::trim(pattern)) : "";
}

} // namespace

std::string patternOf(const Reading& reading, const std::vector<Line>& lines) {
  const PegNames names = namesOf(reading);
  // Every other move is the smallest disk's. The first may follow a prompt, so it is tried last.
  for (int at = 2 * mostExamples; at >= 0; at -= 2) {
    if (at >= countOf(reading.moves)) continue;
    const ListedMove& move = reading.moves[at].listed;
    if (move.line < 1 || move.line > countOf(lines) || std::max(move.from, move.to) > Peg::C)
      continue;
    std::string pattern =
        patternOfLine(lines[move.line - 1].text, names[index(move.from)], names[index(move.to)]);
    if (!pattern.empty()) return pattern;
  }
  return "";
}

std::vector<Line> trimmedTo(std::string_view pattern, std::vector<Line> lines) {
  const std::string_view opening = pattern.substr(0, pattern.find('{'));
  for (Line& line : lines) {
    const auto at = line.text.rfind(opening);
    if (opening.size() > 2 && at != std::string::npos) line.text.erase(0, at);
  }
  return lines;
}

} // namespace hanoi::grader
