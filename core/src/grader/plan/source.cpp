// Putting another height where the program's text has its own.
#include "grader/plan/plan.hpp"
#include "grader/words.hpp"

namespace hanoi::grader {
namespace {

using Edits = std::vector<Plan::Edit>;
using Kind = Value::Kind;

constexpr int mostSites = 5;
constexpr int mostPlans = 24;

/// The lines of the calls that led to the root.
std::vector<int> callingLines(const Scope& scope) {
  std::vector<int> lines;
  for (int call = scope.root(); call > 0; call = scope.run().calls[call].parent)
    lines.push_back(scope.run().calls[call].line);
  return lines;
}

/// The numbers that could be the height, the likeliest first. A height of 0 is not known.
Edits numberSites(const Scope& scope, int height) {
  const Recording& run = scope.run();
  const Solver& solver = scope.solver();
  const std::vector<int> calling = callingLines(scope);
  std::vector<std::pair<int, int>> ranked;
  for (int at = 0; at < countOf(run.sites); ++at) {
    const auto& [function, line, name, value] = run.sites[at];
    if (value.kind != Kind::number || (height != 0 && value.number != height)) continue;
    if (solver.isRecursive && function == solver.function && line != run.functions[function].line)
      continue;
    const int signs =
        3 * int{suggestsHeight(name)} + 2 * int{contains(calling, line)} + int{!name.empty()};
    if (height != 0 || (signs > 0 && value.number > 1)) ranked.emplace_back(-signs, at);
  }
  std::sort(ranked.begin(), ranked.end());
  Edits edits;
  for (const auto& [rank, site] : ranked) edits.push_back({site});
  return edits;
}

/// The lists of `height` evenly spaced numbers.
Edits listSites(const Recording& run, int height, bool descendsOnly) {
  Edits edits;
  for (int at = 0; at < countOf(run.sites); ++at) {
    const std::vector<Value>& items = run.sites[at].value.parts;
    if (items.empty() || countOf(items) != height) continue;
    const auto number = [&](int place) { return static_cast<std::int8_t>(items[place].number); };
    const int step = height > 1 ? number(1) - number(0) : -1;
    bool isEven = !descendsOnly || step < 0;
    for (int place = 1; place < height; ++place)
      isEven &= number(place) - number(place - 1) == step;
    if (isEven) edits.push_back({at, true, std::min(number(0), number(height - 1)), step});
  }
  return edits;
}

/// Each number, none, each pair, and all of them.
std::vector<Edits> combinations(const Edits& numbers) {
  const int count = std::min(countOf(numbers), mostSites);
  std::vector<Edits> sets(count + 1);
  for (int one = 0; one < count; ++one) sets[one] = {numbers[one]};
  for (int one = 1; one < count; ++one) {
    for (int other = 0; other < one; ++other) sets.push_back({numbers[other], numbers[one]});
  }
  if (count > 2) sets.push_back(numbers);
  return sets;
}

/// The lists that lose items under the root, and how many each has when that starts.
std::vector<std::pair<int, int>> drainedLists(const Scope& scope) {
  const Recording& run = scope.run();
  std::vector<std::pair<int, int>> found;
  for (int list = 0; list < countOf(run.lists); ++list) {
    const auto& changes = run.lists[list].changes;
    const bool isDrained = std::any_of(changes.begin(), changes.end(), [&](int change) {
      return run.changes[change].removed > 0 &&
             scope.isInside(run.events[run.changes[change].event].call);
    });
    const Value watched{.kind = Kind::watched, .number = list};
    if (isDrained) found.emplace_back(list, countOf(run.itemsOf(watched, scope.begin())));
  }
  return found;
}

} // namespace

std::vector<Plan> sourcePlans(const Plan& written, const Recording& run) {
  const Scope scope(run, written.solver);
  std::vector<Plan> plans;
  const auto add = [&](Edits edits, const Edits& lists) {
    edits.insert(edits.end(), lists.begin(), lists.end());
    if (edits.empty() || countOf(plans) == mostPlans) return;
    plans.push_back({Grade::Varied::source, written.answers, written.arguments, "", edits});
  };
  const std::optional<int> size = scope.size(scope.root());
  const int height = size.value_or(written.fixedDisks);
  const Edits towers = listSites(run, height, true);
  const Edits lists = listSites(run, height, false);
  for (const Edits& numbers : combinations(numberSites(scope, height))) {
    add(numbers, towers);
    if (lists.size() > towers.size()) add(numbers, lists);
  }
  if (!size) return plans;
  // Disks may be numbered from 0, so that the root is given one less than the height.
  for (const Plan::Edit& number : numberSites(scope, height + 1)) {
    if (suggestsHeight(run.sites[number.site].name))
      add({number}, listSites(run, height + 1, true));
  }
  // The height may be worked out, or be one of many.
  const std::vector<int> calling = callingLines(scope);
  for (int at = 0; at < countOf(run.sites); ++at) {
    const Site& site = run.sites[at];
    if (site.value.kind == Kind::word && contains(calling, site.line)) add({{at}}, towers);
  }
  return plans;
}

bool changesOnlyHeight(const Scope& written, const Scope& edited) {
  const std::vector<Value>& before = written.rootCall().arguments;
  const std::vector<Value>& after = edited.rootCall().arguments;
  const auto oldSize = written.size(written.root());
  const auto newSize = edited.size(edited.root());
  if (before.size() != after.size() || !oldSize || !newSize) return false;
  const int growth = *newSize - *oldSize;
  const Function& function = written.run().functionOf(written.root());
  for (int at = 0; at < countOf(before); ++at) {
    if (at == written.solver().sizeParameter || !before[at].isScalar()) continue;
    const std::string& name = function.parameters[at].name;
    const bool isTotal = suggestsHeight(name) || mentions(name, "total max");
    if (before[at] != after[at] && !isTotal) return false;
  }
  const auto lists = drainedLists(written);
  return std::all_of(lists.begin(), lists.end(), [&](const std::pair<int, int>& list) {
    const Value watched{.kind = Kind::watched, .number = list.first};
    const int length = countOf(edited.run().itemsOf(watched, edited.begin()));
    // Three items may be no disks, but the three pegs' heights.
    const bool isTower =
        list.second == *oldSize && written.run().lists[list.first].changes.size() > 1;
    return !isTower || length == list.second + growth;
  });
}

} // namespace hanoi::grader
