#include "peg_table.hpp"

#include "checker/algorithms.hpp"
#include "checker/text/lexicon.hpp"
#include "puzzle/ascii.hpp"

#include <utility>

namespace hanoi::checking {
namespace {

/// The key of a peg that has no name yet. No name has the key of a comma.
constexpr Key unnamed = keyOf(Token::Kind::comma);

enum class Family : std::uint8_t { digit, letter, word };

Family familyOf(std::string_view name) {
  if (name.size() != 1) return Family::word;
  const char c = ascii::lower(name[0]);
  return ascii::isDigit(c) ? Family::digit : c >= 'a' && c <= 'z' ? Family::letter : Family::word;
}

bool hasName(const PegNames& names, std::string_view wanted) {
  return anyOf(names, [&](const std::string& name) {
    return !name.empty() && keyOf(name) == keyOf(wanted);
  });
}

/// The run of characters, such as 1 2 3 or X Y Z, that holds all the names.
std::optional<PegNames> runOf(const PegNames& names, int count) {
  const bool isUpper = names.empty() || names[0][0] <= 'Z';
  const std::string_view firsts = isUpper ? "A10X" : "ax";
  for (const char first : firsts) {
    PegNames run;
    for (int peg = 0; peg < count; ++peg) run.emplace_back(1, static_cast<char>(first + peg));
    if (allOf(names, [&](auto& name) { return hasName(run, name); })) return run;
  }
  return std::nullopt;
}

/// Orders three pegs by words such as "left" or "target". A peg that is missing stays empty.
std::optional<PegNames> placesOf(const PegNames& names, int count) {
  if (count != minPegs) return std::nullopt;
  PegNames places(minPegs);
  for (const std::string& name : names) {
    const auto word = pegWord(keyOf(name));
    if (!word || !places[word->place].empty()) return std::nullopt;
    places[word->place] = name;
  }
  return places;
}

bool isCharacter(const std::string& name) { return familyOf(name) != Family::word; }

/// Adds the pegs that the options name, which a short list may never touch.
void addStated(PegNames& names, int count, const Options& options) {
  for (const Options::Text& option : {options.from, options.to}) {
    const std::string name(ascii::trim(option.value_or("")));
    const bool isSameFamily =
        !name.empty() && !names.empty() && familyOf(name) == familyOf(names[0]);
    if (isSameFamily && std::ssize(names) < count && !hasName(names, name)) names.push_back(name);
  }
}

} // namespace

PegTable::PegTable(int count, const PegNames& given, PegNames seen, const Options& options) {
  addStated(seen, count, options);
  if (!given.empty()) {
    names_ = given;
  } else if (const auto run = runOf(seen, count)) {
    names_ = *run;
    const bool orderMatters =
        options.start || options.goal || options.rules.value_or("classic") != "classic";
    for (int peg = 0; peg < count && !orderMatters; ++peg) {
      if (!hasName(seen, names_[peg])) guessed_ = guessed_ + pegAt(peg);
    }
  } else if (const auto places = placesOf(seen, count)) {
    names_ = *places;
    isOrdered_ =
        allOf(seen, [](auto& name) { return pegWord(keyOf(name)).value_or(PegWord()).isOrdered; });
  } else {
    isOrdered_ = std::ssize(seen) == count && allOf(seen, isCharacter);
    if (isOrdered_) sortBy(seen, [](auto& name) { return ascii::lower(name[0]); });
    names_ = seen;
    names_.resize(count);
  }
  for (const std::string& name : names_) keys_.push_back(name.empty() ? unnamed : keyOf(name));
}

std::optional<Peg> PegTable::pegOf(Key key, std::string_view name) {
  auto found = std::find(keys_.begin(), keys_.end(), key);
  if (found == keys_.end()) found = std::find(keys_.begin(), keys_.end(), unnamed);
  if (found == keys_.end() && guessed_.size() > 0) found = keys_.begin() + index(guessed_.lowest());
  if (found == keys_.end()) return std::nullopt;
  const Peg peg = pegAt(static_cast<int>(found - keys_.begin()));
  if (std::exchange(*found, key) != key) names_[index(peg)] = name;
  guessed_ = guessed_ - peg;
  return peg;
}

std::optional<Peg> PegTable::pegOfOption(std::string_view name) {
  name = ascii::trim(name);
  if (!name.empty() && contains(keys_, keyOf(name))) return pegOf(keyOf(name), name);
  const auto isLetter = [](std::string_view text) { return familyOf(text) == Family::letter; };
  if (!isOrdered_ || !isLetter(name) || anyOf(names_, isLetter)) return std::nullopt;
  const int peg = ascii::lower(name[0]) - 'a';
  return peg < std::ssize(names_) ? std::optional(pegAt(peg)) : std::nullopt;
}

PegNames PegTable::names() const {
  PegNames names = names_;
  for (std::size_t peg = 0; peg < names.size(); ++peg) {
    for (auto spare = static_cast<char>('A' + peg); names[peg].empty(); ++spare) {
      if (!hasName(names, {&spare, 1})) names[peg] = spare;
    }
  }
  return names;
}

} // namespace hanoi::checking
