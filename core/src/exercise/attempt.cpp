#include <hanoi/attempt.hpp>

namespace hanoi {
namespace {

/// Takes an attempt's text a character at a time, and remembers any that was out of place.
class Reader {
public:
  explicit Reader(std::string_view text) : rest_(text) {}

  /// Which of `choices` comes next.
  int oneOf(std::string_view choices) {
    const auto choice = rest_.empty() ? std::string_view::npos : choices.find(rest_.front());
    if (choice == std::string_view::npos) {
      failed_ = true;
      return 0;
    }
    rest_.remove_prefix(1);
    return static_cast<int>(choice);
  }

  Role role() { return static_cast<Role>(oneOf("fts")); }
  bool readAll() const { return !failed_ && rest_.empty(); }

private:
  std::string_view rest_;
  bool failed_ = false;
};

} // namespace

Body Attempt::body(const Call& call) const {
  if (call.endless || call.disks == baseDisks) {
    Body body(Body::Branch::base);
    if (baseMoves && !call.endless) body.add(Move{call.disks, call.from, call.to});
    return body;
  }

  const std::array pegs{call.from, call.to, call.spares.lowest()};
  const auto peg = [&](Role role) { return pegs[static_cast<int>(role)]; };
  Body body(Body::Branch::direct);
  for (const Line& line : lines) {
    const int disks = call.disks - line.fewer;
    const bool endless = line.fewer == 0 || disks < baseDisks;
    if (line.isMove) body.add(Move{call.disks, peg(line.from), peg(line.to)});
    else
      body.add(Call{disks, peg(line.from), peg(line.to), PegSet() + peg(line.spare), 0, endless});
  }
  return body;
}

Count Attempt::length(const Call& call) const {
  if (call.endless) return 0;
  // By how many disks fewer than n; a call that is endless makes no move.
  std::array<Count, 3> fewer{0, baseMoves ? 1U : 0U, 0};
  for (int n = baseDisks + 1; n <= call.disks; ++n) {
    Count moves = 0;
    for (const Line& line : lines) moves += line.isMove ? 1 : fewer[line.fewer];
    fewer = {0, moves, fewer[1]};
  }
  return fewer[1];
}

std::optional<Attempt> parseAttempt(std::string_view text) {
  Reader reader(text);
  Attempt attempt;
  attempt.baseDisks = reader.oneOf("01");
  attempt.baseMoves = reader.oneOf("rm") == 1;
  int moves = 0;
  for (Attempt::Line& line : attempt.lines) {
    reader.oneOf(".");
    line.isMove = reader.oneOf("hm") == 1;
    if (line.isMove) ++moves;
    else line.fewer = reader.oneOf("012");
    line.from = reader.role();
    line.to = reader.role();
    if (!line.isMove) line.spare = reader.role();
  }
  if (!reader.readAll() || moves != 1) return std::nullopt;
  return attempt;
}

} // namespace hanoi
