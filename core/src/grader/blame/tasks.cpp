#include "grader/blame/tasks.hpp"

#include "grader/words.hpp"
#include "puzzle/ascii.hpp"

namespace hanoi::grader {
namespace {

/// What tells one peg from another, however its contents change.
std::string identityOf(const Value& value) {
  const std::vector<int> lists = value.lists();
  if (lists.size() == 1) return "list " + std::to_string(lists[0]);
  if (value.kind == Value::Kind::record) return "object " + std::to_string(value.number);
  return value.label();
}

/// Whether a parameter's value turns up in another parameter of an inner call, or the reverse.
bool isExchanged(const Scope& scope, int parameter) {
  const std::vector<Value>& outer = scope.rootCall().arguments;
  for (const int call : scope.innerCalls(scope.root())) {
    const std::vector<Value>& inner = scope.run().calls[call].arguments;
    for (int other = 0; other < countOf(outer); ++other) {
      if (other == parameter || other == scope.solver().sizeParameter) continue;
      if (identityOf(inner[other]) == identityOf(outer[parameter])) return true;
      if (identityOf(inner[parameter]) == identityOf(outer[other])) return true;
    }
  }
  return false;
}

/// The parameters that could hold a peg: at most three, the likeliest.
std::vector<int> pegParametersOf(const Scope& scope, const Reading& reading) {
  const std::vector<Value>& arguments = scope.rootCall().arguments;
  const Function& function = scope.run().functionOf(scope.root());
  const PegNames names = namesOf(reading);
  std::vector<std::pair<int, int>> ranked;
  for (int at = 0; at < countOf(arguments); ++at) {
    const Value& value = arguments[at];
    if (at == scope.solver().sizeParameter || value.kind == Value::Kind::word) continue;
    if (identityOf(value).empty() || value.lists().size() > 1) continue;
    const bool isKnown = contains(names, value.label()) ||
                         (!value.lists().empty() && contains(reading.lists, value.lists()[0]));
    const bool isNamed = suggestedRole(function.parameters[at].name).has_value();
    const int signs = int{isKnown} + int{isNamed} + int{isExchanged(scope, at)};
    if (signs > 0) ranked.emplace_back(-signs, at);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<int> parameters;
  std::vector<std::string> identities;
  for (const auto& [rank, at] : ranked) {
    if (parameters.size() == 3 || contains(identities, identityOf(arguments[at]))) continue;
    parameters.push_back(at);
    identities.push_back(identityOf(arguments[at]));
  }
  std::sort(parameters.begin(), parameters.end());
  return parameters;
}

/// The first peg that an inner call is given and the root was not.
const Value* computedSpare(const Scope& scope, const PegParameters& parameters) {
  const std::vector<Value>& outer = scope.rootCall().arguments;
  for (const int call : scope.innerCalls(scope.root())) {
    for (const int at : {parameters[1], parameters[0]}) {
      const Value& value = scope.run().calls[call].arguments[at];
      const auto isGiven = [&](int role) {
        return identityOf(outer[parameters[role]]) == identityOf(value);
      };
      if (!isGiven(0) && !isGiven(1)) return &value;
    }
  }
  return nullptr;
}

int differences(const Call& call, Peg from, Peg to, Peg spare) {
  return int{call.from != from} + int{call.to != to} + int{!call.spares.has(spare)};
}

} // namespace

Tasks::Tasks(const Scope& scope, const Reading& reading, const PegParameters& parameters)
    : scope_(&scope), reading_(&reading), parameters_(parameters) {
  for (int role = 0; role < 3; ++role) {
    const int at = parameters[role];
    values_[role] = at == none ? computedSpare(scope, parameters) : &scope.rootCall().arguments[at];
  }
}

std::optional<Tasks> Tasks::infer(const Scope& scope, const Reading& reading) {
  if (scope.root() == 0 || !scope.size(scope.root())) return std::nullopt;
  if (const auto& known = scope.solver().pegParameters) return assume(scope, reading, *known);
  std::vector<int> order = pegParametersOf(scope, reading);
  if (order.size() < 2) return std::nullopt;
  std::vector<PegParameters> choices;
  do {
    choices.push_back({order[0], order[1], order.size() == 3 ? order[2] : none});
  } while (std::next_permutation(order.begin(), order.end()));
  return best(scope, reading, choices);
}

std::optional<Tasks> Tasks::assume(const Scope& scope, const Reading& reading,
                                   const PegParameters& parameters) {
  const int highest = *std::max_element(parameters.begin(), parameters.end());
  if (highest >= countOf(scope.rootCall().arguments)) return std::nullopt;
  return best(scope, reading, {parameters});
}

std::optional<Tasks> Tasks::best(const Scope& scope, const Reading& reading,
                                 const std::vector<PegParameters>& choices) {
  std::optional<Tasks> found;
  int least = 0;
  for (const PegParameters& parameters : choices) {
    Tasks tasks(scope, reading, parameters);
    do {
      if (!tasks.fitsEvidence()) continue;
      const int cost = tasks.cost();
      if (found && cost >= least) continue;
      found = tasks;
      least = cost;
    } while (std::next_permutation(tasks.pegs_.begin(), tasks.pegs_.end()));
  }
  return found;
}

std::optional<Peg> Tasks::evidentPeg(const Value& value) const {
  const std::vector<int> lists = value.lists();
  if (!lists.empty() && contains(reading_->lists, lists[0]))
    return pegAt(indexOf(reading_->lists, lists[0]));
  const PegNames names = namesOf(*reading_);
  for (int peg = 0; peg < 3; ++peg) {
    if (ascii::sameWord(names[peg], value.label())) return pegAt(peg);
  }
  return std::nullopt;
}

/// Arguments and moves may call the pegs differently, as 0 to 2 and as 1 to 3. If every peg in the
/// moves has an argument's name, they do not.
bool Tasks::fitsEvidence() const {
  PegSet evident;
  bool agrees = true;
  for (int role = 0; role < 3; ++role) {
    const auto peg = values_[role] != nullptr ? evidentPeg(*values_[role]) : std::nullopt;
    if (peg) evident = evident + *peg;
    agrees &= !peg || peg == pegs_[role];
  }
  const auto& moves = reading_->moves;
  return agrees || std::any_of(moves.begin(), moves.end(), [&](const FoundMove& move) {
           return !evident.has(move.listed.from) || !evident.has(move.listed.to);
         });
}

/// How many pegs in one call's body are not the textbook's.
int Tasks::departures(int call) const {
  const auto task = of(call);
  if (!task) return 0;
  const Peg spare = task->spares.lowest();
  int count = 0;
  const std::vector<int>& inner = scope_->innerCalls(call);
  const auto first = inner.empty() ? std::nullopt : of(inner.front());
  const auto last = inner.empty() ? std::nullopt : of(inner.back());
  const int away = first ? differences(*first, task->from, spare, task->to) : 0;
  const int back = last ? differences(*last, spare, task->to, task->from) : 0;
  count += inner.size() == 1 ? std::min(away, back) : away + back;
  for (const auto& [move, origin] : reading_->moves) {
    if (scope_->solverCall(origin.call) != call || !reading_->isTied) continue;
    return count + int{move.from != task->from} + int{move.to != task->to};
  }
  return count;
}

int Tasks::cost() const {
  // A name that fits its role outweighs one departure, and the usual pegs only break a tie.
  constexpr int departure = 4;
  constexpr int fittingName = 6;
  int total = int{pegs_[0] != Peg::A} + int{pegs_[1] != Peg::C};
  for (int call = scope_->root();; call = scope_->innerCalls(call).front()) {
    total += departure * departures(call);
    if (scope_->innerCalls(call).empty()) break;
  }
  const Puzzle& puzzle = reading_->report.puzzle;
  if (reading_->passes() && puzzle.goal.towerPeg() != pegs_[1]) total += 10 * departure;
  if (reading_->passes() && puzzle.start.towerPeg() != pegs_[0]) total += 10 * departure;
  const Function& function = scope_->run().functionOf(scope_->root());
  for (int role = 0; role < 3; ++role) {
    const int at = parameters_[role];
    if (at != none && suggestedRole(function.parameters[at].name) == static_cast<Role>(role))
      total -= fittingName;
  }
  return total;
}

std::optional<Peg> Tasks::pegOf(const Value& value) const {
  for (int role = 0; role < 3; ++role) {
    if (values_[role] != nullptr && identityOf(*values_[role]) == identityOf(value))
      return pegs_[role];
  }
  return std::nullopt;
}

std::optional<Call> Tasks::of(int call) const {
  const std::vector<Value>& arguments = scope_->run().calls[call].arguments;
  const auto disks = scope_->size(call);
  const auto from = pegOf(arguments[parameters_[0]]);
  const auto to = pegOf(arguments[parameters_[1]]);
  if (!disks || !from || !to) return std::nullopt;
  const Peg other = (PegSet::first(3) - *from - *to).lowest();
  const auto spare = parameters_[2] == none ? other : pegOf(arguments[parameters_[2]]);
  if (!spare) return std::nullopt;
  return Call{*disks, *from, *to, PegSet() + *spare};
}

PegNames Tasks::names() const {
  PegNames names = namesOf(*reading_);
  if (reading_->source == Reading::Source::pegLists && !reading_->moves.empty()) return names;
  // A peg that no move has touched is known only from the arguments.
  PegSet touched;
  for (const FoundMove& move : reading_->moves)
    touched = touched + move.listed.from + move.listed.to;
  for (int role = 0; role < 3; ++role) {
    const std::string label = values_[role] != nullptr ? values_[role]->label() : "";
    const bool isTaken = contains(names, label) && touched.has(pegAt(indexOf(names, label)));
    const bool isSameKind = touched.size() == 0 || evidentPeg(*values_[0]) == pegs_[0];
    if (!touched.has(pegs_[role]) && !label.empty() && !isTaken && isSameKind)
      names[index(pegs_[role])] = label;
  }
  return names;
}

} // namespace hanoi::grader
