#include "json.hpp"

namespace hanoi::wasm {

void Json::literal(std::string_view text) {
  const char last = text_.empty() ? '[' : text_.back();
  if (last != '[' && last != '{' && last != ':') text_ += ',';
  text_ += text;
}

Json& Json::key(const char* name) {
  value(name);
  text_ += ':';
  return *this;
}

void Json::value(std::string_view text) {
  literal("\"");
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && c != '"' && c != '\\') {
      text_ += c;
      continue;
    }
    text_ += "\\u00";
    for (const int digit : {byte / 16, byte % 16}) text_ += "0123456789abcdef"[digit];
  }
  text_ += '"';
}

void Json::value(std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);
  literal(number < 0 ? "-" : "");
  text_ += countText(number < 0 ? -bits : bits);
}

void Json::value(Count count) { value(countText(count)); }
void Json::value(const Position& position) { value(positionText(position)); }

void Json::value(Peg peg) {
  const char text = letter(peg);
  value(std::string_view(&text, 1));
}

void Json::value(const Move& move) {
  object([&] {
    field("disk", move.disk);
    field("from", move.from);
    field("to", move.to);
  });
}

void Json::value(const Problem& problem) {
  using enum Problem::Code;
  object([&] {
    field("code", name(problem.code));
    if (problem.move.disk != 0 || problem.code == noSuchDisk) field("disk", problem.move.disk);
    field("from", problem.move.from);
    field("to", problem.move.to);
    if (problem.blocker != 0) field("blocker", problem.blocker);
    if (problem.code == noSuchPeg || problem.code == wrongPeg) field("peg", problem.peg);
  });
}

} // namespace hanoi::wasm
