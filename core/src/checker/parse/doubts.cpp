#include "doubts.hpp"

#include "checker/text/lines.hpp"

#include <cassert>

namespace hanoi::checking {
namespace {

using Reading = Report::Reading;

/// So many templates are kept of those that have an explanation, and as many of the others.
constexpr std::size_t mostTemplates = 8;
constexpr std::size_t mostLines = 32;
constexpr std::size_t mostBreaks = 3;
constexpr std::size_t longestWording = 24;

/// The wording of the whole line, or, where that will not do, of the move in it with any text
/// around.
Wording wordingFor(const Mention& mention, const Part& part, bool isWholeLine) {
  const Match& move = mention.move;
  const Tokens tokens = part.tokens;
  const bool isListsOwn = mention.holdsWording && move.tokens.size() == tokens.size();
  const bool hasSeveral =
      countIf(tokens, &Token::isArrow) > 1 || (mention.holdsWording && part.pegs.size() > minPegs);
  if (isWholeLine && !isListsOwn && !hasSeveral && tokens.size() <= longestWording)
    return Wording::of(tokens, move, part.pegs);
  const Token* from = move.from != nullptr ? move.from : move.to;
  const auto [first, last] = std::minmax({from, move.to, move.disk != nullptr ? move.disk : from});
  Wording wording =
      Wording::of(mention.holdsWording ? move.tokens : Tokens(first, last + 1), move, part.pegs);
  wording.takesLead = wording.takesRemark = true;
  return wording;
}

Rival rivalWithout(std::int64_t line, Rival::Matters matters) {
  const Reading reading{Reading::Kind::withoutLine, "", {line}};
  return {matters, Report::Refusal::Code::unclearLine, line, reading};
}

/// Whether the position is a tower on the peg of this name.
bool isOn(const Position& position, Key name, const PegNames& names) {
  const auto peg = position.towerPeg();
  return peg && keyOf(names[index(*peg)]) == name;
}

/// Whether the lines are a title or a summary: they stand outside the list, and name its puzzle.
bool restatesPuzzle(const Doubt& doubt, const Report& plain, std::int64_t moves) {
  const bool isOutside = doubt.movesBefore == 0 || doubt.movesBefore == moves;
  return isOutside && doubt.kind != Mention::Kind::sequel && doubt.pegs &&
         isOn(plain.puzzle.start, doubt.pegs->first, plain.puzzle.names) &&
         isOn(plain.puzzle.goal, doubt.pegs->second, plain.puzzle.names);
}

/// No pattern reads "Move it to C", so no rival can try such lines. They are prose if they echo
/// each move, come too late to matter, or stand by a list that has no room for another move.
bool isProse(const Doubt& doubt, const Report& plain, std::int64_t moves) {
  if (plain.illegal && doubt.lines[0] > plain.illegal->line) return true;
  if (doubt.count == moves && moves >= 3) return true;
  const bool leavesGoal = doubt.lastMovesBefore == moves &&
                          !isOn(plain.puzzle.goal, doubt.lastTarget, plain.puzzle.names);
  return Count(moves) == plain.fewest && !leavesGoal;
}

/// Whether the text says what the lines are, if not moves.
bool isExplained(const Doubt& doubt, const Report& plain, std::int64_t moves) {
  using enum Mention::Kind;
  const bool passes = plain.passes();
  const bool isAbove = doubt.movesBefore == 0;
  // Above a list that fails, "Tehtävä: A → C" may be a prompt and the move that the list lacks.
  const bool mayBePrompt = isAbove && doubt.holdsWording && doubt.kind != task;
  if (restatesPuzzle(doubt, plain, moves) && (passes || !mayBePrompt)) return true;
  // A few stray lines pass for a tower of one disk, while the real moves may look like a trace.
  if (passes && plain.position.disks() == 1 && doubt.count > 1 && doubt.kind != roster)
    return false;
  switch (doubt.kind) {
  case roster: return true;
  case heading: return doubt.movesBefore < moves;
  case target: return isProse(doubt, plain, moves);
  case tower: return !mayBePrompt || doubt.count > 1 || (!passes && !doubt.followsLabel);
  case call: return isAbove || doubt.count > 1;
  case numbers: return doubt.movesBefore < moves || doubt.count > 1;
  // A list that fails may well miss the puzzle that its title names. One that lacks its first move
  // fails within three.
  case task: return isAbove && !passes;
  case unexplained: return isAbove && !passes && !mayBePrompt && doubt.pegs && plain.moves >= 3;
  case sequel: return false;
  }
  return false;
}

/// The reading in which these lines are moves as well as those of `wordings`.
Rival rivalWith(const std::vector<const Doubt*>& doubts, Wordings wordings,
                Rival::Matters matters) {
  assert(!doubts.empty());
  std::vector<std::int64_t> lines;
  bool canIgnore = true;
  for (const Doubt* doubt : doubts) {
    wordings.push_back(doubt->wording);
    lines.insert(lines.end(), doubt->lines.begin(), doubt->lines.end());
    // A pattern rules many lines out better, unless they fit the list's own.
    const bool needsList = doubt->wording.takesLead && doubt->count == std::ssize(doubt->lines);
    canIgnore &= (doubt->count <= 2 || needsList) && !doubt->sharesLineWithMove;
  }
  const Reading reading{Reading::Kind::withLine, patternOf(wordings)};
  return {matters, Report::Refusal::Code::unclearLine, lines[0], reading,
          canIgnore ? lines : decltype(lines)()};
}

} // namespace

void Doubts::add(const Mention& mention, const Part& part, std::optional<std::string_view> line,
                 std::int64_t movesBefore) {
  const Match& move = mention.move;
  const bool namesHop =
      move.from != nullptr && (move.disk == nullptr || mention.kind == Mention::Kind::tower);
  const auto hop = namesHop ? std::optional(std::pair{move.from->key, move.to->key}) : std::nullopt;
  const Key key = templateOf(part.tokens, part.pegs) + hasExplanation(mention.kind);
  auto doubt = findIf(doubts_, [&](const Doubt& each) { return each.templateKey == key; });
  if (doubt == doubts_.end()) {
    const auto isAlike = [&](const Doubt& each) {
      return hasExplanation(each.kind) == hasExplanation(mention.kind);
    };
    if (std::size_t(countIf(doubts_, isAlike)) < mostTemplates) {
      const bool followsLabel =
          move.tokens.data() != part.tokens.data() && move.tokens.data()[-1].isLabel;
      const Tokens shown = part.tokens.subspan(part.tokens[0].is(Token::Kind::comma));
      doubts_.push_back({key, mention.kind, mention.holdsWording, followsLabel,
                         excerpt(line.value_or(checking::textOf(shown))),
                         wordingFor(mention, part, line.has_value()), hop});
    }
    // Past that many, a line shares the doubt of the last one like it.
    doubt = std::find_if(doubts_.rbegin(), doubts_.rend(), isAlike).base() - 1;
  }
  if (doubt->pegs != hop) doubt->pegs.reset();
  doubt->lastTarget = move.to->key;
  doubt->lastMovesBefore = movesBefore;
  if (doubt->movesBefore == 0) doubt->movesBefore = movesBefore;
  if (doubt->lines.size() < mostLines) doubt->lines.push_back(part.tokens[0].line);
  doubt->sharesLineWithMove |= !line;
  ++doubt->count;
}

void Doubts::addBreak(Tokens line, std::int64_t movesBefore) {
  if (!breaks_.empty() && breaks_.back().movesBefore == movesBefore) breaks_.pop_back();
  if (movesBefore > 0 && breaks_.size() < mostBreaks)
    breaks_.push_back({movesBefore, line.back().isLabel});
}

std::string Doubts::textOf(std::int64_t line) const {
  const auto doubt = findIf(doubts_, [&](const Doubt& each) { return each.lines[0] == line; });
  return doubt == doubts_.end() ? "" : doubt->text;
}

std::vector<Rival> Doubts::rivals(const Format& format, const Report& plain, std::int64_t moves,
                                  std::int64_t lastMoveLine) const {
  using enum Rival::Matters;
  std::vector<Rival> rivals;
  std::vector<const Doubt*> unexplained;
  for (const Doubt& doubt : doubts_) {
    const bool isUnexplained = !isExplained(doubt, plain, moves);
    const bool isAmongMoves = doubt.movesBefore > 0 && doubt.movesBefore < moves;
    // So many lines may be the list itself. One for each move can only be that, or its echo.
    const bool areEnough =
        doubt.count > 1 ? mayTrace(moves, doubt.count) : moves <= (isAmongMoves ? 3 : 1);
    const bool mayBeList =
        areEnough && !doubt.wording.takesLead && (isUnexplained || isAmongMoves || moves == 1);
    if (mayBeList) {
      rivals.push_back(rivalWith({&doubt}, {}, isUnexplained ? always : ifListFails));
      rivals.back().reading.kind = Reading::Kind::wording;
    }
    if (!isUnexplained) rivals.push_back(rivalWith({&doubt}, format.wordings, ifListFails));
    else if (!mayBeList || doubt.count != moves || moves < 3) unexplained.push_back(&doubt);
  }
  // Lines that nothing explains may count together, or each template alone.
  if (!unexplained.empty())
    rivals.insert(rivals.begin(), rivalWith(unexplained, format.wordings, always));
  for (const Doubt* doubt : unexplained) {
    if (unexplained.size() > 1) rivals.push_back(rivalWith({doubt}, format.wordings, always));
  }
  // A stray first move is found out within three.
  if (promptLine_ != 0 && promptLine_ != lastMoveLine)
    rivals.push_back(
        rivalWithout(promptLine_, plain.illegal && plain.moves < 3 ? always : ifListFails));
  if (plain.first && !format.wordings[0].has(Field::Role::disk))
    addRivalsWithoutEnds(moves, plain.first->move.line, lastMoveLine, rivals);
  return rivals;
}

/// Text that parts the first or the last move from all the others may make it a title or a summary:
/// "Result:", and then "A → C".
void Doubts::addRivalsWithoutEnds(std::int64_t moves, std::int64_t firstLine, std::int64_t lastLine,
                                  std::vector<Rival>& rivals) const {
  using enum Rival::Matters;
  std::vector<Break> inside = breaks_;
  std::erase_if(inside, [&](Break each) { return each.movesBefore == moves; });
  const auto isAtEnd = [&](Break each) {
    return each.movesBefore == 1 || each.movesBefore == moves - 1;
  };
  if (!allOf(inside, isAtEnd) || std::ssize(inside) >= moves - 1) return;
  for (const auto [movesBefore, endsInColon] : inside) {
    if (moves == 3 && !endsInColon) continue; // Any break is at an end.
    const std::int64_t line = movesBefore == 1 ? firstLine : lastLine;
    const Rival::Matters matters = movesBefore > 1 || endsInColon ? always : ifListFails;
    rivals.push_back(rivalWithout(line, matters));
  }
}

} // namespace hanoi::checking
