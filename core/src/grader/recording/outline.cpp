#include "grader/recording/outline.hpp"

#include <array>

namespace hanoi::grader {
namespace {

using namespace std::string_view_literals;

constexpr std::array functionKinds{"inner"sv, "function"sv, "method"sv, "static"sv,
                                   "constructor"sv};
constexpr std::array parameterTypes{"any"sv, "number"sv, "text"sv, "list"sv, "other"sv};
constexpr std::array editKinds{"reach"sv,     "exchange"sv,     "prefix"sv,    "name"sv,
                               "number"sv,    "operator"sv,     "rotation"sv,  "order"sv,
                               "no-return"sv, "early-return"sv, "insertion"sv, "deletion"sv};
constexpr int highestSpeed = 100;

Replacement spanOf(Fields& fields) { return {fields.number(), fields.number(), fields.number()}; }

/// A fact about one line of a function.
void takeLine(std::string_view tag, Fields& fields, Outline& outline) {
  const int number = fields.number();
  if (number < 0 || number >= sizeOf(outline.functions)) return;
  Function& function = outline.functions[number];
  const int line = fields.number();
  if (tag == "statement") function.statements.push_back(line);
  if (tag == "test") function.tests.push_back(line);
  if (tag == "returns") function.returns.push_back(line);
  if (tag == "unreachable") function.unreachable.push_back(line);
  if (tag == "calls") function.calls.emplace_back(line, fields.text());
  if (tag == "site") {
    outline.sites.push_back(
        {number, line, fields.text(), fields.number() != 0, spanOf(fields), fields.value()});
  }
}

} // namespace

std::vector<int> Function::linesCalling(std::string_view callee) const {
  std::vector<int> lines;
  for (const auto& [at, called] : calls) {
    if (called == callee) lines.push_back(at);
  }
  return lines;
}

const Function& Outline::functionAt(int line) const {
  const auto holds = [&](const Function& each) { return each.first <= line && line <= each.last; };
  // An inner function comes after the one around it.
  return *std::find_if(functions.rbegin(), functions.rend() - 1, holds);
}

const Function& Outline::textOf(const RecordedFunction& recorded) const {
  const Function* named = findIf(functions, [&](const Function& each) {
    return each.name == recorded.name && each.first <= recorded.line && recorded.line <= each.last;
  });
  return named != nullptr ? *named : functionAt(recorded.line);
}

Outline readOutline(std::string_view text) {
  Outline outline;
  while (auto fields = takeRecord(text)) {
    const std::string tag = fields->text();
    if (tag == "function") {
      outline.functions.push_back({fields->text(), fields->number(), fields->number(),
                                   fields->number(), fields->oneOf<Function::Kind>(functionKinds),
                                   fields->text()});
    } else if (tag == "parameter") {
      outline.functions.back().parameters.push_back(
          {fields->text(), fields->oneOf<Parameter::Type>(parameterTypes), fields->number() != 0});
    } else if (tag == "loop") {
      outline.loops.push_back({fields->number(), fields->number(), fields->number() != 0});
    } else if (tag == "reads") {
      (fields->text() == "input" ? outline.readsInput : outline.readsArguments) = true;
    } else if (tag == "flag") {
      outline.flags.push_back(fields->text());
    } else if (tag == "speed") {
      outline.speed = std::clamp(fields->number(), 1, highestSpeed);
    } else if (tag == "end") {
      readEnd(*fields, outline.end);
      break;
    } else {
      takeLine(tag, *fields, outline);
    }
  }
  return outline;
}

std::vector<Edit> readEdits(std::string_view text) {
  std::vector<Edit> edits;
  for (auto fields = takeRecord(text); fields && fields->text() == "edit";
       fields = takeRecord(text)) {
    Edit& edit = edits.emplace_back(
        Edit{fields->oneOf<Edit::Kind>(editKinds), fields->number(), fields->number(), {}});
    while (fields->hasMore()) {
      edit.patch.push_back(spanOf(*fields));
      edit.patch.back().text = fields->text();
    }
  }
  return edits;
}

} // namespace hanoi::grader
