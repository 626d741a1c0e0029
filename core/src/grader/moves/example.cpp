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

/// Where the end of a text begins to match a pattern. A value that opens the pattern may be joined
/// to the word before it, and is taken to be one character long.
std::optional<std::size_t> startOfMatch(std::string_view pattern, std::string_view text) {
  while (!pattern.empty()) {
    const bool isValue = pattern.back() == '}';
    if (text.empty() || !(isValue ? isWordPart(text.back()) : text.back() == pattern.back()))
      return std::nullopt;
    pattern = pattern.substr(0, isValue ? pattern.rfind('{') : pattern.size() - 1);
    text.remove_suffix(1);
    while (isValue && !pattern.empty() && !text.empty() && isWordPart(text.back()))
      text.remove_suffix(1);
  }
  return text.size();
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

std::optional<std::vector<Line>> withoutPrompt(std::string_view pattern,
                                               const std::vector<Line>& lines) {
  if (pattern.empty() || lines.empty() || lines[0].origin.line != 0) return std::nullopt;
  for (int at = 0; at < countOf(lines); ++at) {
    const std::string_view text = ascii::trim(lines[at].text);
    const auto start = startOfMatch(pattern, text);
    if (!start) continue;
    if (*start == 0) break;
    std::vector<Line> cut = lines;
    cut[at].text = text.substr(*start);
    return cut;
  }
  return std::nullopt;
}

} // namespace hanoi::grader
