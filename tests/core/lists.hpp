// Writes lists of moves in several forms, for the checker to read back.
#pragma once

#include "reference.hpp"

namespace lists {

using hanoi::Move;

/// `%d`, `%f`, `%t` and `%k` stand for the disk, source, target and step.
struct Style {
  std::string head;
  std::string move;
  std::string join;
  std::string foot;
  std::string pegs;

  bool namesDisks() const { return move.find("%d") != std::string::npos; }
};

inline const std::vector<Style> styles{
    {"", "Move disk %d from \"%f\" to \"%t\".", "\n", "\n", "ABCDEFGH"},
    {"\xEF\xBB\xBFThe moves\r\n\r\n", "%k) %t \xE2\x86\x90 %f", "\r\n", "\r\nBye", "abcdefgh"},
    {"", "%f %t", "\n", "\n", "12345678"},
    {"<think>1 2\n</think>\nmoves = [", "[%d, %f, %t]", ", ", "]\n", "01234567"},
    {"step;disk;from;to\r", "%k;%d;%f;%t", "\r", "\r", "ABCDEFGH"},
    {"[\n", " {\n  \"to\": %t,\n  \"disk\": %d,\n  \"from\": %f\n }", ",\n", "\n]", "12345678"},
    {"", "\x1B[1m%f\x1B[0m->%t", " ", "", "ABCDEFGH"},
    {"[", R"({"step":%k,"disk":%d,"from":"%f","to":"%t"})", ",", "]", "ABCDEFGH"},
};

struct Text {
  std::string bytes;
  /// The line that each move starts on.
  std::vector<std::int64_t> lines;
};

inline Text write(const Style& style, const std::vector<Move>& moves) {
  Text text;
  std::int64_t line = 1;
  const auto add = [&](std::string_view part) {
    for (const char c : part) {
      line += c == '\r' || (c == '\n' && !text.bytes.ends_with('\r'));
      text.bytes += c;
    }
  };
  add(style.head);
  for (const Move& move : moves) {
    if (!text.lines.empty()) add(style.join);
    text.lines.push_back(line);
    for (std::size_t at = 0; at < style.move.size(); ++at) {
      const char field = style.move[at] == '%' ? style.move[++at] : '\0';
      if (field == 'd') add(std::to_string(move.disk));
      else if (field == 'k') add(std::to_string(text.lines.size()));
      else if (field == '\0') add(style.move.substr(at, 1));
      else add(style.pegs.substr(index(field == 'f' ? move.from : move.to), 1));
    }
  }
  add(style.foot);
  return text;
}

inline hanoi::Report checked(std::string_view text, hanoi::CheckOptions options = {}) {
  const auto report = hanoi::check(text, std::move(options));
  REQUIRE(report);
  return *report;
}

inline hanoi::Report checked(const std::vector<Move>& moves, const hanoi::Options& options = {}) {
  return checked(write(styles[0], moves).bytes, {options});
}

/// The verdict, and then the problem's code and line, or else the warnings' codes.
inline std::string outcomeOf(const hanoi::Report& report) {
  std::string text(name(report.verdict));
  const auto add = [&](auto code, std::int64_t line) {
    text.append(" ").append(name(code));
    if (line != 0) text.append(" ").append(std::to_string(line));
  };
  if (report.refusal) add(report.refusal->code, report.refusal->line);
  else if (report.illegal && !report.illegal->isOneMove)
    text += " not-one-move " + std::to_string(report.illegal->line);
  else if (report.illegal) add(report.illegal->problem.code, report.illegal->line);
  else
    for (const auto& warning : report.warnings) add(warning.code, 0);
  return text;
}

inline std::vector<Move> tower(int disks, char from = 'A', char to = 'C') {
  return movesOf(hanoi::Solution(puzzleOf(std::string(disks, from), std::string(disks, to))));
}

} // namespace lists
