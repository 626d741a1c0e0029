// Calling a function that the program only defines.
#include "grader/plan/plan.hpp"
#include "grader/words.hpp"

#include <array>

namespace hanoi::grader {
namespace {

/// A source, a target and a spare, as Python and JavaScript both write them.
using Pegs = std::array<std::string_view, 3>;

constexpr std::array pegKinds{Pegs{"'A'", "'C'", "'B'"}, Pegs{"1", "3", "2"}, Pegs{"0", "2", "1"},
                              Pegs{"{tower}", "[]", "[]"}, Pegs{"'a'", "'c'", "'b'"}};
constexpr int mostFunctions = 4;

bool isRequired(const Function::Parameter& parameter) { return !parameter.isOptional; }

/// The parameter that takes the height, or `none`.
int heightParameter(const Function& function, const Pegs& pegs) {
  const auto& parameters = function.parameters;
  for (int at = 0; at < countOf(parameters); ++at) {
    const std::string& name = parameters[at].name;
    if (suggestsHeight(name) && !suggestedRole(name)) return at;
  }
  // Three lists need no height.
  if (pegs[1] == "[]" && parameters.size() == 3) return none;
  for (int at = 0; at < countOf(parameters); ++at) {
    if (!suggestedRole(parameters[at].name)) return at;
  }
  return none;
}

struct Arguments {
  std::string text;
  bool hasPegs = false;
};

Arguments argumentsOf(const Function& function, const Pegs& pegs) {
  const auto& parameters = function.parameters;
  const int height = heightParameter(function, pegs);
  const auto required = std::count_if(parameters.begin(), parameters.end(), isRequired);
  const int count = std::max(static_cast<int>(required), height == required ? height + 1 : 0);
  std::vector<Role> unnamed{Role::from, Role::to, Role::spare};
  for (int at = 0; at < count; ++at) {
    if (const auto role = suggestedRole(parameters[at].name)) std::erase(unnamed, *role);
  }

  Arguments arguments;
  std::vector<Role> given;
  for (int at = 0; at < count; ++at) {
    const std::string& name = parameters[at].name;
    std::optional<Role> role = at == height ? std::nullopt : suggestedRole(name);
    const bool isList = mentions(name, "moves steps result results res out output log acc list");
    if (role && contains(given, *role)) role.reset();
    if (!role && at != height && !isList && !unnamed.empty()) {
      role = unnamed.front();
      unnamed.erase(unnamed.begin());
    }
    if (role) given.push_back(*role);
    if (at > 0) arguments.text += ", ";
    if (at == height) arguments.text += "{n}";
    else if (role) arguments.text += pegs[static_cast<int>(*role)];
    else arguments.text += mentions(name, "depth level indent count") ? "0" : "[]";
  }
  arguments.hasPegs = !given.empty();
  return arguments;
}

/// Whether a function calls itself, or leads to one that does.
bool leadsToRecursion(const Recording& run, int function) {
  std::vector<int> reached{function};
  for (int at = 0; at < countOf(reached); ++at) {
    for (int other = 1; other < countOf(run.functions); ++other) {
      if (run.functions[reached[at]].linesCalling(run.functions[other].name).empty()) continue;
      if (other == reached[at]) return true;
      if (!contains(reached, other)) reached.push_back(other);
    }
  }
  return false;
}

const Function* constructorOf(const Recording& run, const Function& method) {
  for (const Function& each : run.functions) {
    if (each.kind == Function::Kind::constructor && each.owner == method.owner) return &each;
  }
  return nullptr;
}

} // namespace

std::vector<int> callableFunctions(const Recording& run) {
  constexpr int mostConsidered = 100;
  std::vector<std::pair<int, int>> ranked;
  for (int at = 1; at < std::min(countOf(run.functions), mostConsidered); ++at) {
    const Function& function = run.functions[at];
    if (function.kind == Function::Kind::inner || function.kind == Function::Kind::constructor)
      continue;
    if (function.parameters.empty() && function.kind != Function::Kind::method) continue;
    const bool isHelper =
        std::any_of(run.functions.begin() + 1, run.functions.end(), [&](const Function& other) {
          return &other != &function && !other.linesCalling(function.name).empty();
        });
    const int signs = 4 * int{leadsToRecursion(run, at)} + 2 * int{!isHelper} +
                      int{mentions(function.name, "hanoi solve tower towers toh")};
    ranked.emplace_back(-signs, at);
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.resize(std::min(countOf(ranked), mostFunctions));
  std::vector<int> functions;
  functions.reserve(ranked.size());
  for (const auto& [rank, function] : ranked) functions.push_back(function);
  return functions;
}

std::vector<Plan> callPlans(const Plan& written, const Recording& run, int function, bool usesNew) {
  const Function& called = run.functions[function];
  std::vector<Plan> plans;
  for (const Pegs& pegs : pegKinds) {
    const Arguments arguments = argumentsOf(called, pegs);
    Arguments construction;
    std::string receiver = called.owner.empty() ? "" : called.owner + ".";
    if (called.kind == Function::Kind::method) {
      if (const Function* constructor = constructorOf(run, called))
        construction = argumentsOf(*constructor, pegs);
      receiver = (usesNew ? "new " : "") + called.owner + "(" + construction.text + ").";
    }
    const std::string call = receiver + called.name + "(" + arguments.text + ")";
    if (call == filled(call, "", "") || (!plans.empty() && plans.back().call == call)) continue;
    plans.push_back({Grade::Varied::call,
                     written.answers,
                     written.arguments,
                     call,
                     {},
                     arguments.hasPegs || construction.hasPegs});
  }
  return plans;
}

} // namespace hanoi::grader
