// Moves that were made by taking a disk from one list and putting it on another.
#include "grader/moves/reading.hpp"

#include "puzzle/ascii.hpp"

#include <numeric>

namespace hanoi::grader {
namespace {

using Kind = Value::Kind;
using Contents = std::vector<std::vector<Value>>;

/// An object may change as it is moved, and is still the same disk.
bool isSame(const Value& one, const Value& other) {
  const bool areObjects = one.kind == Kind::record && other.kind == Kind::record && one.number != 0;
  return areObjects ? one.number == other.number : one == other;
}

int timesIn(const std::vector<Value>& items, const Value& item) {
  const auto matches = [&](const Value& each) { return isSame(each, item); };
  return static_cast<int>(std::count_if(items.begin(), items.end(), matches));
}

/// A list's items, without what pads a peg or marks its foot: other pegs have those too.
std::vector<Value> disksOn(const Contents& contents, int list) {
  const std::vector<Value>& items = contents[list];
  std::vector<Value> disks;
  for (const Value& item : items) {
    const bool isUsual = item.number > 0 && item.number < countOf(items);
    const auto holdsOnlyIt = [&](const std::vector<Value>& other) {
      return &other != &items && !other.empty() && timesIn(other, item) == countOf(other);
    };
    const bool isShared = std::count_if(contents.begin(), contents.end(), holdsOnlyIt) >= 2;
    if (timesIn(items, item) == 1 && (isUsual || !isShared)) disks.push_back(item);
  }
  return disks;
}

struct Transfer {
  /// Its place in the starting list.
  int disk;
  int from;
  int to;
  Origin origin;
};

/// Follows each disk from the list on which they all start.
class Follower {
public:
  Follower(std::vector<Value> disks, int start)
      : disks_(std::move(disks)), start_(start), on_(disks_.size(), start),
        copiedTo_(disks_.size(), none) {}

  const std::vector<Value>& disks() const { return disks_; }
  int start() const { return start_; }
  const std::vector<Transfer>& transfers() const { return transfers_; }

  /// A disk has moved once it is off one list and on another, in either order.
  void take(const Change& change, const Contents& contents, Origin origin) {
    for (int disk = 0; disk < countOf(disks_); ++disk) {
      const auto isOn = [&](int list) { return timesIn(contents[list], disks_[disk]) == 1; };
      if (change.list != on_[disk] && timesIn(change.added, disks_[disk]) > 0) {
        // A list that notes each disk as it moves soon has one twice. No peg does.
        if (!isOn(change.list)) logs_.push_back(change.list);
        if (!contains(logs_, change.list)) copiedTo_[disk] = change.list;
      }
      const int to = copiedTo_[disk];
      if (to == none || isOn(on_[disk]) || !isOn(to)) continue;
      transfers_.push_back({disk, on_[disk], to, origin});
      on_[disk] = to;
      copiedTo_[disk] = none;
    }
  }

private:
  std::vector<Value> disks_;
  int start_;
  std::vector<int> on_;
  std::vector<int> copiedTo_;
  std::vector<int> logs_;
  std::vector<Transfer> transfers_;
};

/// Pegs last through the recursion, so a list that an inner call first fills is only a copy of one.
bool isCopy(const Scope& scope, int list) {
  const Recording& run = scope.run();
  const Change& first = run.changes[run.lists[list].changes.front()];
  return scope.solverCall(run.events[first.event].call) > scope.root();
}

/// Any list that loses an item may be the starting peg. The one whose items move most is.
std::optional<Follower> followDisks(const Scope& scope, Contents& contents) {
  constexpr int mostFollowers = 6;
  const Recording& run = scope.run();
  std::vector<Follower> followers;
  std::vector<int> tried;
  const auto byTransfers = [](const Follower& one, const Follower& other) {
    return one.transfers().size() < other.transfers().size();
  };
  const auto best = [&] {
    return std::max_element(followers.begin(), followers.end(), byTransfers);
  };
  const auto hasMoves = [&] { return !followers.empty() && !best()->transfers().empty(); };

  const Change* previous = nullptr;
  for (const Change& change : run.changes) {
    if (change.event >= scope.end() || (change.event > scope.rootCall().leave && hasMoves() &&
                                        scope.isInside(best()->transfers().front().origin.call)))
      break;
    const Event& event = run.events[change.event];
    const Origin origin{change.event, event.call, event.line};
    if (change.event >= scope.begin() && change.removed > 0 && !contains(tried, change.list) &&
        countOf(contents[change.list]) <= maxDisks && countOf(followers) < mostFollowers) {
      tried.push_back(change.list);
      followers.emplace_back(disksOn(contents, change.list), change.list);
      // The disk may have been put on its new peg just before.
      if (previous != nullptr) followers.back().take(*previous, contents, origin);
    }
    change.apply(contents[change.list]);
    for (Follower& follower : followers) follower.take(change, contents, origin);
    if (change.event >= scope.begin()) previous = &change;
  }
  if (!hasMoves() || isCopy(scope, best()->start())) return std::nullopt;
  return std::move(*best());
}

/// Each disk's number, from 1: by its size if it is a number, and else from the end taken first.
std::vector<int> numberDisks(const Follower& follower) {
  const std::vector<Value>& disks = follower.disks();
  std::vector<int> numbers(disks.size());
  std::iota(numbers.begin(), numbers.end(), 1);
  if (follower.transfers().front().disk != 0) std::reverse(numbers.begin(), numbers.end());
  for (int at = 0; at < countOf(disks) && disks.front().kind == Kind::number; ++at) {
    const auto isNoLarger = [&](const Value& other) { return other.number <= disks[at].number; };
    numbers[at] = static_cast<int>(std::count_if(disks.begin(), disks.end(), isNoLarger));
  }
  return numbers;
}

/// The lists that are pegs, in the order of their making. Absent if there are more than three.
std::optional<std::array<int, 3>> pegsOf(const Scope& scope, const Follower& follower) {
  std::vector<int> pegs{follower.start()};
  for (const Transfer& transfer : follower.transfers()) {
    if (!contains(pegs, transfer.to)) pegs.push_back(transfer.to);
  }
  if (pegs.size() > 3) return std::nullopt;
  // A peg that no disk has reached is known by having been made with the others.
  const auto& lists = scope.run().lists;
  const auto [low, high] = std::minmax(pegs[0], pegs[1]);
  for (const int next : {low + 1, high + 1, low - 1}) {
    const bool isFree = next >= 0 && next < countOf(lists) && !contains(pegs, next);
    if (pegs.size() < 3 && isFree && lists[next].path.size() == lists[low].path.size())
      pegs.push_back(next);
  }
  if (pegs.size() < 3) pegs.push_back(countOf(lists));
  std::sort(pegs.begin(), pegs.end());
  std::array sorted{pegs[0], pegs[1], pegs[2]};
  // Single letters or digits have an order of their own.
  const PegNames names = namesOfLists(scope.run(), sorted);
  if ((names[0] + names[1] + names[2]).size() == 3) {
    std::sort(sorted.begin(), sorted.end(), [&](int one, int other) {
      return names[indexOf(pegs, one)] < names[indexOf(pegs, other)];
    });
  }
  return sorted;
}

/// A stated peg as a letter, if it is one of the names.
Options::Text letterOf(const Options::Text& stated, const PegNames& names) {
  for (int peg = 0; stated && peg < countOf(names); ++peg) {
    if (ascii::sameWord(*stated, names[peg])) return std::string(1, letter(pegAt(peg)));
  }
  return stated;
}

} // namespace

PegNames namesOfLists(const Recording& run, const std::array<int, 3>& lists) {
  PegNames best{"A", "B", "C"};
  for (std::size_t fromEnd = 1;; ++fromEnd) {
    PegNames names;
    for (const int list : lists) {
      if (list < 0 || list >= countOf(run.lists)) return best;
      const auto& path = run.lists[list].path;
      if (path.size() < fromEnd) return best;
      names.push_back(path[path.size() - fromEnd]);
    }
    if (names[0] != names[1] && names[1] != names[2] && names[0] != names[2]) return names;
  }
}

std::optional<Reading> readPegLists(const Scope& scope, const Goal& goal) {
  Contents contents(scope.run().lists.size());
  const auto follower = followDisks(scope, contents);
  const auto pegs = follower ? pegsOf(scope, *follower) : std::nullopt;
  if (!follower || !pegs) return std::nullopt;

  const int disks = countOf(follower->disks());
  if (goal.disks != 0 && goal.disks != disks)
    return Reading{.source = Reading::Source::pegLists, .listedDisks = disks};

  const std::vector<int> numbers = numberDisks(*follower);
  const PegNames names = namesOfLists(scope.run(), *pegs);
  const auto pegText = [&](int list) {
    return std::string{' ', letter(pegAt(indexOf(*pegs, list)))};
  };
  const auto read = [&](bool isReversed) {
    std::vector<Line> lines;
    for (const auto& [disk, from, to, origin] : follower->transfers()) {
      const int number = isReversed ? disks + 1 - numbers[disk] : numbers[disk];
      lines.push_back({std::to_string(number) + pegText(from) + pegText(to), origin});
    }
    const Goal lettered{disks, letterOf(goal.from, names), letterOf(goal.to, names)};
    return readLines(Reading::Source::pegLists, lines, lettered);
  };
  Reading reading = read(false);
  reading.report.puzzle.names = names;
  reading.lists = *pegs;
  reading.listedDisks = disks;
  reading.isReversed = reading.isIllegal() && read(true).passes() &&
                       contents[follower->transfers().back().to] == follower->disks();
  return reading;
}

} // namespace hanoi::grader
