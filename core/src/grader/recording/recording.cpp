#include "grader/recording/recording.hpp"

namespace hanoi::grader {
namespace {

using Kind = Value::Kind;

constexpr int shownItems = 8;
constexpr int shownDepth = 3;
constexpr std::size_t shownBytes = 60;

std::string quoted(std::string_view text) {
  std::string shown = "'";
  for (const char c : text) {
    const bool startsCharacter = (c & 0xC0) != 0x80;
    if (shown.size() > shownBytes && startsCharacter) return shown + "…'";
    if (c == '\n') shown += "\\n";
    else shown += c;
  }
  return shown + "'";
}

std::string showTo(int depth, const Recording& run, const Value& value, int event) {
  if (value.isScalar()) return value.kind == Kind::text ? quoted(value.text) : value.plain();
  if (depth == 0) return "…";
  const std::vector<Value> parts = run.itemsOf(value, event);
  const auto part = [&](int at) { return showTo(depth - 1, run, parts[at], event); };
  const bool isRecord = value.kind == Kind::record;
  const bool isObject = isRecord && !value.text.empty();
  const int stride = isRecord ? 2 : 1;
  std::string inside;
  for (int at = 0; at < countOf(parts); at += stride) {
    if (at > 0) inside += ", ";
    if (at == shownItems * stride) {
      inside += "…";
      break;
    }
    if (isRecord) inside += isObject ? parts[at].plain() + "=" : part(at) + ": ";
    inside += part(at + stride - 1);
  }
  if (isObject || value.kind == Kind::tuple) return value.text + "(" + inside + ")";
  return isRecord ? "{" + inside + "}" : "[" + inside + "]";
}

} // namespace

std::vector<int> Function::linesCalling(std::string_view callee) const {
  std::vector<int> lines;
  for (const auto& [at, called] : calls) {
    if (called == callee) lines.push_back(at);
  }
  return lines;
}

void Change::apply(std::vector<Value>& items) const {
  const auto place = items.erase(items.begin() + at, items.begin() + at + removed);
  items.insert(place, added.begin(), added.end());
}

bool Recording::isWithin(int call, int outer) const {
  while (call > outer) call = calls[call].parent;
  return call == outer;
}

int Recording::lineIn(int outer, int call, int line) const {
  for (; call > outer; call = calls[call].parent) line = calls[call].line;
  return line;
}

bool Recording::printsBetween(int first, int end) const {
  const auto isWrite = [](const Event& event) { return event.kind == Event::Kind::write; };
  return first < end && std::any_of(events.begin() + first, events.begin() + end, isWrite);
}

std::vector<Value> Recording::itemsOf(const Value& list, int event) const {
  if (list.kind != Kind::watched) return list.parts;
  std::vector<Value> items;
  if (list.number < 0 || list.number >= countOf(lists)) return items;
  for (const int change : lists[list.number].changes) {
    if (changes[change].event >= event) break;
    changes[change].apply(items);
  }
  return items;
}

std::string Recording::show(const Value& value, int event) const {
  return showTo(shownDepth, *this, value, event);
}

std::string Recording::showCall(int call) const {
  std::string arguments;
  for (const Value& argument : calls[call].arguments)
    arguments += (arguments.empty() ? "" : ", ") + show(argument, calls[call].enter);
  return functionOf(call).name + "(" + arguments + ")";
}

} // namespace hanoi::grader
