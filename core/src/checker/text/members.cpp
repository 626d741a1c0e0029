#include "members.hpp"

#include "checker/algorithms.hpp"

namespace hanoi::checking {
namespace {

constexpr std::size_t mostKeys = 16;

/// Where the keys are, if `{key: value, key: value}` starts at `at`.
std::vector<std::size_t> keysOfObject(Tokens tokens, std::size_t at) {
  std::vector<std::size_t> keys;
  if (tokens[at].text != "{") return keys;
  for (++at; at + 2 < tokens.size() && keys.size() < mostKeys; at += 3) {
    if (!tokens[at].is(Token::Kind::word) || !tokens[at].isLabel || !tokens[at + 1].isText()) break;
    keys.push_back(at);
    if (tokens[at + 2].is(Token::Kind::close)) return keys;
    if (!tokens[at + 2].is(Token::Kind::comma)) break;
  }
  return {};
}

} // namespace

std::vector<Key> memberOrderOf(Tokens tokens) {
  std::vector<Key> order;
  for (std::size_t at = 0; at < tokens.size() && order.size() < mostKeys; ++at) {
    for (const std::size_t key : keysOfObject(tokens, at)) {
      if (!contains(order, tokens[key].key)) order.push_back(tokens[key].key);
    }
  }
  return order;
}

void sortMembers(std::span<Token> tokens, const std::vector<Key>& order) {
  for (std::size_t at = 0; at < tokens.size() && !order.empty(); ++at) {
    const std::vector<std::size_t> places = keysOfObject(tokens, at);
    std::vector<std::pair<Token, Token>> members;
    members.reserve(places.size());
    for (const std::size_t key : places) members.emplace_back(tokens[key], tokens[key + 1]);
    sortBy(members,
           [&](auto& member) { return std::find(order.begin(), order.end(), member.first.key); });
    for (std::size_t each = 0; each < places.size(); ++each) {
      // A member takes the line of its new place, so that lines stay in order.
      auto& [key, value] = members[each];
      key.line = tokens[places[each]].line;
      value.line = tokens[places[each] + 1].line;
      tokens[places[each]] = key;
      tokens[places[each] + 1] = value;
    }
  }
}

} // namespace hanoi::checking
