// Exports: every enumeration whose names cross to JavaScript, with the TypeScript type that lists
// them again. tools/bundle/check-codes.mjs fails the build where the two differ.
#include "json.hpp"

#include <emscripten/bind.h>

namespace hanoi::wasm {
namespace {

/// `file` is inside web/src, and exports the name that `type` starts with. The enumeration counts
/// from 0, and its `name` is empty past the last value.
template <class Enum> void list(Json& json, const char* file, const char* type) {
  json.object([&] {
    json.field("file", file);
    json.field("type", type);
    json.key("codes").array([&] {
      for (int at = 0; !name(static_cast<Enum>(at)).empty(); ++at) {
        json.value(name(static_cast<Enum>(at)));
      }
    });
  });
}

void listAll(Json& json) {
  list<Variant>(json, "engine/types", "RulesName");
  list<Problem::Code>(json, "engine/types", "ProblemCode");
  // A bad pattern is no `OptionProblem`: it has no range, and only the checker refuses one.
  list<OptionError::Code>(json, "engine/types", "OptionProblemCode | 'bad-pattern'");
  list<Body::Branch>(json, "engine/recursion", "OpenTowerCall['branch']");
  list<Trace::Event>(json, "engine/recursion", "Trace['kind']");
  list<Blame::Reason>(json, "engine/recursion", "BlameReason");
  list<Review::Outcome>(json, "engine/recursion", "Review['outcome']");
  list<Report::Verdict>(json, "engine/report", "Verdict");
  list<Report::Refusal::Code>(json, "engine/report", "RefusalCode");
  list<Report::Warning::Code>(json, "engine/report", "Warning['code']");
  list<Report::Slip>(json, "engine/report", "Slip");
  list<Finding::Code>(json, "engine/grade", "ProgramBlameCode");
  list<Grade::Verdict>(json, "engine/grade", "ProgramVerdict");
  list<Grade::Varied>(json, "engine/grade", "ProgramReport['varied']");
  list<Grade::Tower::Verdict>(json, "engine/grade", "TowerVerdict");
  list<Playback::Event::Kind>(json, "engine/grade", "PlaybackEvent['kind']");
  list<Report::Language>(json, "engine/report", "SourceLanguage");
}

std::string listCodes() {
  return Json::of([](Json& json) { json.key("lists").array([&] { listAll(json); }); });
}

} // namespace

EMSCRIPTEN_BINDINGS(codes) { emscripten::function("listCodes", &listCodes); }

} // namespace hanoi::wasm
