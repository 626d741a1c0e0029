#include "direct_matcher.hpp"

#include "checker/algorithms.hpp"
#include "puzzle/ascii.hpp"

#include <cstring>
#include <utility>

namespace hanoi::checking {
namespace {

constexpr std::size_t mostLayouts = 8;
constexpr std::size_t longestText = 320;
constexpr std::size_t longestName = 32;
constexpr std::size_t mostValuesInPattern = 16;
constexpr std::size_t mostDigits = 18;
static_assert(longestText + mostValuesInPattern * longestName + 16 < DirectMatcher::margin);

int linesIn(std::string_view text) { return int(std::count(text.begin(), text.end(), '\n')); }

} // namespace

void DirectMatcher::addSteps(Layout& layout, std::string_view literal, Step::Then then) {
  do {
    Step step{.size = std::uint32_t(std::min<std::size_t>(literal.size(), 8))};
    std::memcpy(&step.bytes, literal.data(), step.size);
    std::memset(&step.mask, 0xFF, step.size);
    literal.remove_prefix(step.size);
    if (literal.empty()) step.then = then;
    layout.steps.push_back(step);
  } while (!literal.empty());
}

void DirectMatcher::learn(std::string_view text, Tokens tokens, const Match& match,
                          const ListedMove& move) {
  using enum Step::Then;
  std::vector<std::pair<std::string_view, Step::Then>> values;
  for (const Token& token : tokens) {
    const Step::Then then = &token == match.from   ? from
                            : &token == match.to   ? to
                            : &token == match.disk ? disk
                                                   : number;
    if (then != number || token.is(Token::Kind::number)) values.emplace_back(token.text, then);
  }
  const auto isTooLong = [](const auto& value) { return value.first.size() > longestName; };
  if (match.from == nullptr || text.size() > longestText || values.size() > mostValuesInPattern ||
      anyOf(values, isTooLong))
    return;
  if (match.disk != nullptr && match.disk->key > maxDisks) return;
  if (match.disk != nullptr) diskOffset_ = move.disk - int(match.disk->key);
  for (const auto& [name, peg] :
       {std::pair{match.from->text, move.from}, {match.to->text, move.to}}) {
    if (name.size() == 1) pegOfByte_[std::uint8_t(name[0])] = peg;
    else longNames_[index(peg)] = name;
  }

  const auto start = static_cast<std::size_t>(textOf(tokens).data() - text.data());
  Layout layout{{}, linesIn(text.substr(0, start)), linesIn(text)};
  sortBy(values, [](const auto& value) { return value.first.data(); });
  for (const auto& [value, then] : values) {
    const auto at = static_cast<std::size_t>(value.data() - text.data());
    addSteps(layout, text.substr(0, at), then);
    text.remove_prefix(at + value.size());
  }
  if (unit_ == Unit::line) text.remove_suffix(1);
  addSteps(layout, text, unit_ == Unit::line ? lineEnd : nothing);
  if (contains(layouts_, layout)) return;
  if (layouts_.size() == mostLayouts) layouts_.pop_back();
  layouts_.insert(layouts_.begin(), std::move(layout));
}

/// Returns the length of the peg's name, or 0.
inline std::size_t DirectMatcher::readPeg(const char* at, Peg& peg) const {
  peg = pegOfByte_[std::uint8_t(*at)];
  if (peg != noPeg) return 1;
  for (int each = 0; each < maxPegs; ++each) {
    const std::string& name = longNames_[each];
    peg = pegAt(each);
    if (!name.empty() && name[0] == *at && name == std::string_view(at, name.size()))
      return name.size();
  }
  return 0;
}

/// Returns the length of the move, or 0.
inline std::size_t DirectMatcher::read(const Layout& layout, const char* start,
                                       ListedMove& move) const {
  using enum Step::Then;
  const char* at = start;
  move.disk = ListedMove::unnamed;
  for (const Step& step : layout.steps) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, at, 8);
    if ((bytes & step.mask) != step.bytes) return 0;
    at += step.size;
    if (step.then == nothing) continue;
    if (step.then == from || step.then == to) {
      const std::size_t length = readPeg(at, step.then == from ? move.from : move.to);
      if (length == 0) return 0;
      at += length;
    } else if (step.then == lineEnd) {
      if (*at == '\r') ++at;
      if (*at++ != '\n') return 0;
    } else if (!ascii::isDigit(*at)) {
      return 0;
    } else if (step.then == disk) {
      move.disk = *at++ - '0';
      if (ascii::isDigit(*at)) move.disk = 10 * move.disk + *at++ - '0';
      move.disk += diskOffset_;
    } else {
      for (const char* end = at + mostDigits; at != end && ascii::isDigit(*at);) ++at;
    }
  }
  return static_cast<std::size_t>(at - start);
}

std::span<const ListedMove> DirectMatcher::match(std::string_view& text, std::int64_t& line) {
  if (text.size() <= margin) return {};
  const char* const end = text.data() + text.size() - margin;
  const char* at = text.data();
  const char* lastStart = at;
  std::int64_t next = line;
  std::int64_t lastLine = line;
  std::size_t count = 0;
  for (std::size_t tried = 0; tried < layouts_.size() && at < end && count < moves_.size();) {
    const Layout& layout = layouts_[tried];
    const std::size_t length = read(layout, at, moves_[count]);
    if (length == 0) {
      ++tried;
      continue;
    }
    moves_[count++].line = next + layout.linesBefore;
    lastStart = std::exchange(at, at + length);
    lastLine = std::exchange(next, next + layout.lines);
    tried = 0;
  }
  const bool leavesLast = unit_ == Unit::item && count > 0;
  text.remove_prefix(static_cast<std::size_t>((leavesLast ? lastStart : at) - text.data()));
  line = leavesLast ? lastLine : next;
  return {moves_.data(), count - leavesLast};
}

} // namespace hanoi::checking
