#include "grader/moves/output.hpp"

#include "grader/words.hpp"
#include "puzzle/ascii.hpp"

#include <map>
#include <numeric>

namespace hanoi::grader {
namespace {

/// A line, with what printed it: the line of code, its caller's, and which line of that text it is.
struct Printed {
  Line line;
  std::array<int, 3> site;
  bool isPrompt;
};

/// Without colour codes and other control characters.
std::string cleaned(std::string_view text) {
  std::string clean;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\x1b[")) {
      for (at += 2; at < text.size() && text[at] < '@';) ++at;
    } else {
      clean += static_cast<unsigned char>(text[at]) < ' ' && text[at] != '\t' ? ' ' : text[at];
    }
  }
  return clean;
}

/// Joins pieces of text into lines. No line runs on past a prompt, or from one call of the solver
/// into another.
std::vector<Printed> linesOf(const Scope& scope, int begin, int end) {
  const Recording& run = scope.run();
  std::vector<Printed> lines;
  bool isOpen = false;
  for (int at = begin; at < end; ++at) {
    const Event& event = run.events[at];
    const bool isPrompt = event.kind == Event::Kind::ask;
    if (!isPrompt && event.kind != Event::Kind::write) continue;
    const int solverCall = scope.solverCall(event.call);
    const int outerLine = solverCall > 0 ? run.lineIn(solverCall, event.call, event.line)
                                         : run.calls[event.call].line;
    if (isPrompt && isOpen && run.questions[event.item].prompt.empty())
      lines.back().isPrompt = true;
    isOpen = isOpen && !isPrompt && scope.solverCall(lines.back().line.origin.call) == solverCall;

    std::string_view text = isPrompt ? run.questions[event.item].prompt : run.writes[event.item];
    for (int number = 0; !text.empty(); ++number) {
      const std::string_view piece = text.substr(0, text.find_first_of("\r\n"));
      if (!isOpen) lines.push_back({{"", {at, event.call, event.line}}, {}, isPrompt});
      Printed& printed = lines.back();
      if (ascii::trim(printed.line.text).empty()) printed.site = {event.line, outerLine, number};
      if (!piece.empty()) printed.line.origin = {at, event.call, event.line};
      printed.line.text += cleaned(piece);
      isOpen = piece.size() == text.size() && !isPrompt;
      text.remove_prefix(std::min(piece.size() + 1, text.size()));
    }
  }
  std::erase_if(lines, [](const Printed& each) { return ascii::trim(each.line.text).empty(); });
  return lines;
}

/// The words that are pegs' names: those that the root is given as text, and the usual ones.
std::vector<std::string> pegWordsOf(const Scope& scope) {
  std::vector<std::string> words{"left", "middle", "center", "centre", "right"};
  for (const Value& argument : scope.rootCall().arguments) {
    if (argument.kind == Value::Kind::word) continue;
    for (std::string& word : wordsOf(argument.label())) words.push_back(std::move(word));
  }
  return words;
}

/// What stays the same in a line when its values change.
struct Shape {
  std::vector<std::string> words;
  std::string marks;
  /// The different pegs that it names by a word or a letter.
  std::vector<std::string> pegs;
  int values = 0;

  Shape(std::string_view text, const std::vector<std::string>& pegWords) {
    for (std::string& word : wordsOf(text)) {
      const bool isPeg = word.size() == 1 || contains(pegWords, word);
      values += isPeg;
      if (!isPeg) words.push_back(std::move(word));
      else if (!contains(pegs, word)) pegs.push_back(std::move(word));
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char c = text[at];
      values += ascii::isDigit(c) && (at == 0 || !ascii::isDigit(text[at - 1]));
      if (std::string_view("<>=([{|:").find(c) != std::string_view::npos && !contains(marks, c))
        marks += c;
    }
  }

  std::string key() const {
    std::string text = marks + (values > 1 ? "+" : "");
    for (const std::string& word : words) text.append(" ").append(word);
    return text;
  }
};

/// Sets of numbers that are joined two at a time. A set goes by its least number.
class Partition {
public:
  explicit Partition(int size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  int find(int number) {
    while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
    return number;
  }

  void join(int one, int other) {
    one = find(one);
    other = find(other);
    parents_[std::max(one, other)] = std::min(one, other);
  }

private:
  std::vector<int> parents_;
};

} // namespace

Output outputOf(const Scope& scope, int begin, int end) {
  std::vector<Printed> lines = linesOf(scope, begin, end);
  const std::vector<std::string> pegWords = pegWordsOf(scope);
  Partition partition(countOf(lines));
  // The first line of each shape, and from each site.
  std::map<std::string, int> firsts;
  for (int at = 0; at < countOf(lines); ++at) {
    const auto& [line, site, isPrompt] = lines[at];
    const std::string shape = (isPrompt ? "?" : "!") + Shape(line.text, pegWords).key();
    partition.join(at, firsts.emplace(shape, at).first->second);
    // A run that was not traced has no lines of code.
    if (site[0] == 0) continue;
    std::string place = isPrompt ? "?@" : "@";
    for (const int number : site) place += std::to_string(number) + ' ';
    partition.join(at, firsts.emplace(place, at).first->second);
  }

  Output output;
  const std::string callText = scope.run().functions[scope.solver().function].name + "(";
  for (int at = 0; at < countOf(lines); ++at) {
    Line& line = lines[at].line;
    const int first = partition.find(at);
    if (first == at) {
      Shape shape(line.text, pegWords);
      const bool namesSolver = callText.size() > 1 && line.text.find(callText) != std::string::npos;
      output.groups.push_back({.words = std::move(shape.words),
                               .isPrompt = lines[at].isPrompt,
                               .tellsOfCalls = namesSolver || shape.pegs.size() > 2});
    }
    const int number = first == at ? countOf(output.groups) - 1 : output.lines[first].group;
    Group& group = output.groups[number];
    const int call = scope.solverCall(line.origin.call);
    ++group.lines;
    group.showsList |= contains(line.text, '[');
    group.isBaseCase &= call > 0 && scope.size(call).value_or(2) <= 1;
    output.lines.push_back({std::move(line), number});
  }
  return output;
}

} // namespace hanoi::grader
