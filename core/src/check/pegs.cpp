#include "pegs.hpp"

#include "../ascii.hpp"
#include "each.hpp"
#include "lexicon.hpp"

namespace hanoi::reading {
namespace {

enum class Family { digit, letter, word };

Family familyOf(std::string_view name) {
  if (name.size() != 1) return Family::word;
  const char c = ascii::lower(name[0]);
  return ascii::isDigit(c) ? Family::digit : c >= 'a' && c <= 'z' ? Family::letter : Family::word;
}

bool hasName(const PegNames& names, std::string_view wanted) {
  return anyOf(names, [&](const std::string& name) { return keyOf(name) == keyOf(wanted); });
}

/// The run of characters, such as 1 2 3 or X Y Z, that holds all the names.
std::optional<PegNames> runOf(const PegNames& names, int count) {
  const bool isUpper = !names.empty() && names[0][0] <= 'Z';
  const std::string_view firsts = isUpper ? "A10X" : "ax";
  for (const char first : firsts) {
    PegNames run;
    for (int peg = 0; peg < count; ++peg) run.emplace_back(1, static_cast<char>(first + peg));
    if (allOf(names, [&](auto& name) { return hasName(run, name); })) return run;
  }
  return std::nullopt;
}

/// Where a name stands among its like, and whether that is more than a way to draw the board.
PegWord placeOf(const std::string& name) {
  if (const auto word = pegWord(keyOf(name))) return *word;
  if (familyOf(name) == Family::word) return {0, false};
  return {ascii::lower(name[0]), true};
}

} // namespace

Pegs::Pegs(int count, const PegNames& given, PegNames seen, const Options& options)
    : count_(count), names_(given) {
  if (given.empty()) {
    // A short list may never touch a peg that the options name.
    for (const Options::Text& option : {options.from, options.to}) {
      const std::string name(ascii::trim(option.value_or("")));
      const bool isAkin = !name.empty() && !seen.empty() && familyOf(name) == familyOf(seen[0]);
      if (isAkin && std::ssize(seen) < count && !hasName(seen, name)) seen.push_back(name);
    }
    sortBy(seen, [](auto& name) { return placeOf(name).place; });
    const auto run = runOf(seen, count);
    isOrdered_ = run || (std::ssize(seen) == count &&
                         allOf(seen, [](auto& name) { return placeOf(name).isOrdered; }));
    names_ = run.value_or(seen);
  }
  for (const std::string& name : names_) keys_.push_back(keyOf(name));
}

std::optional<Peg> Pegs::pegOf(Key key, std::string_view name) {
  const auto at = static_cast<int>(std::find(keys_.begin(), keys_.end(), key) - keys_.begin());
  if (at == count_) return std::nullopt;
  if (at == std::ssize(keys_)) {
    keys_.push_back(key);
    names_.emplace_back(name);
  }
  return pegAt(at);
}

std::optional<Peg> Pegs::pegOfOption(std::string_view name) {
  name = ascii::trim(name);
  if (hasName(names_, name)) return pegOf(keyOf(name), name);
  const auto isLetter = [](std::string_view text) { return familyOf(text) == Family::letter; };
  if (!isOrdered_ || !isLetter(name) || anyOf(names_, isLetter)) return std::nullopt;
  const int peg = ascii::lower(name[0]) - 'a';
  return peg < count_ ? std::optional(pegAt(peg)) : std::nullopt;
}

PegNames Pegs::names() const {
  PegNames names = names_;
  for (char letter = 'A'; std::ssize(names) < count_; ++letter) {
    if (!hasName(names, {&letter, 1})) names.emplace_back(1, letter);
  }
  return names;
}

} // namespace hanoi::reading
