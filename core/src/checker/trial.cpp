#include "trial.hpp"

#include "puzzle/ascii.hpp"
#include "lexicon.hpp"

namespace hanoi::reading {
namespace {

using Refusal = Report::Refusal;
using enum Refusal::Code;

constexpr std::size_t listedSkips = 20;
constexpr Key largestDiskNumber = 1'000'000;

/// Cuts between characters, and marks the cut.
std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 160;
  text = ascii::trim(text);
  std::size_t size = std::min(text.size(), longest);
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  std::string cut(text.substr(0, size));
  std::replace(cut.begin(), cut.end(), '\n', ' ');
  const auto areSpaces = [](char one, char other) { return one == ' ' && other == ' '; };
  cut.erase(std::unique(cut.begin(), cut.end(), areSpaces), cut.end());
  return size < text.size() ? cut + "…" : cut;
}

} // namespace

void Trial::adopt(const Form& form) {
  pegs_ = brief_.pegs(form.names);
  notes_.smallestDisk = form.smallestDisk;
}

std::optional<Peg> Trial::pegOf(const Token& name) {
  if (senseOf(name) == Sense::missing) {
    refuse({damagedMove, name.line});
    return std::nullopt;
  }
  const auto peg = pegs_.pegOf(name.key, name.text);
  if (!peg)
    refuse({brief_.puzzle.names.empty() ? tooManyPegs : unknownPeg, name.line, excerpt(name.text)});
  return peg;
}

bool Trial::begin(std::optional<Peg> firstSource) {
  const auto task = brief_.task(pegs_, firstSource);
  if (task) judge_ = Judge(*task);
  else refuse(task.error());
  return !isOver_;
}

std::optional<ListedMove> Trial::hear(const Match& match, std::int64_t line,
                                      std::string_view text) {
  if (!isQuiet_ && !endAside()) return std::nullopt;
  auto from = match.from != nullptr ? pegOf(*match.from) : std::nullopt;
  const auto to = pegOf(*match.to);
  if (!to || isOver_ || (movesHeard_ == 0 && !begin(from))) return std::nullopt;

  Disk disk = ListedMove::unnamed;
  if (match.disk != nullptr)
    disk = Disk(std::min(match.disk->key, largestDiskNumber)) + 1 - notes_.smallestDisk;
  // A move without a source takes its disk from wherever that is.
  if (!from)
    from = disk >= 1 && disk <= judge_.position().disks() ? judge_.position().pegOf(disk) : *to;
  const ListedMove move{line, disk, *from, *to};
  if (movesHeard_ == 0) notes_.first = {move, excerpt(text)};
  hear({&move, 1});
  return move;
}

void Trial::hear(std::span<const ListedMove> moves) {
  if (!isQuiet_ && !endAside()) return;
  const std::size_t tried = judge_.play(moves);
  movesHeard_ += std::ssize(moves);
  if (!brief_.options.listener) return;
  for (const ListedMove& move : moves.first(tried)) brief_.options.listener(move);
}

/// Settles what came between the last move and the next. Returns whether to go on.
bool Trial::endAside() {
  if (doubtedLine_ != 0) refuse({damagedMove, doubtedLine_});
  claims_.hearMove();
  isQuiet_ = true;
  return !isOver_;
}

void Trial::hearAside(Tokens tokens, bool isWholeLine) {
  isQuiet_ = false;
  const bool couldHead =
      (isWholeLine || movesHeard_ == 0 || tokens.front().is(Token::Kind::close)) &&
      claims_.hear(tokens);
  if (!isWholeLine) return;
  const Break here{tokens.front().line, movesHeard_};
  if (speaksOfTower(tokens)) {
    const bool flanksFault = towerLine_ && judge_.isIllegal() &&
                             towerLine_->movesBefore == judge_.moves() &&
                             movesHeard_ == judge_.moves() + 1;
    if (flanksFault) recipeLine_ = towerLine_->line;
    if (movesHeard_ == 0) doubtedLine_ = 0;
    towerLine_ = here;
  }
  if (movesHeard_ == 0 || judge_.isIllegal()) return;
  const bool standsOut = couldHead || (!hadGap_ && movesHeard_ >= 3);
  const bool isNew = !break_ || break_->movesBefore != movesHeard_;
  if (standsOut && isNew && judge_.hasMovedTower()) break_ = here;
  hadGap_ = true;
}

void Trial::doubt(std::int64_t line) {
  isQuiet_ = false;
  if (movesHeard_ > 0 && doubtedLine_ == 0) doubtedLine_ = line;
}

void Trial::blame(std::int64_t line) {
  if (movesHeard_ > 0 || !towerLine_ || doubtedLine_ != 0) return refuse({damagedMove, line});
  doubtedLine_ = line;
}

void Trial::skip(std::int64_t line, std::string_view text) {
  if (line <= lastSkippedLine_) return;
  lastSkippedLine_ = line;
  ++notes_.skippedLines;
  if (notes_.skipped.size() < listedSkips) notes_.skipped.push_back({line, excerpt(text)});
}

void Trial::refuse(const Refusal& refusal) {
  if (!isOver_ && !judge_.isIllegal()) notes_.refusal = refusal;
  isOver_ = true;
}

void Trial::cutShort(Report::Warning warning) {
  if (!isOver_) notes_.warnings.push_back(warning);
  isOver_ = true;
}

/// Replaying may turn a verdict into a question, though never into a pass.
std::optional<Refusal> Trial::question(const Report& report) const {
  if (report.illegal) {
    if (recipeLine_ != 0) return Refusal{notSingleMoves, recipeLine_};
    // Without disk numbers, the first move of a second list may still be legal.
    if (break_ && report.moves - break_->movesBefore <= 1)
      return Refusal{severalLists, break_->line};
  }
  if (report.verdict > Report::Verdict::solved || !report.assumed.disks) return std::nullopt;
  return claims_.tallerThan(report.position.disks(), report.moves);
}

Report Trial::notes() const {
  Report report = notes_;
  report.moves = judge_.moves();
  report.puzzle.rules = brief_.puzzle.rules;
  report.puzzle.names = pegs_.names();
  return report;
}

Report Trial::reportOf(const Refusal& refusal) const {
  Report report = notes();
  report.refusal = refusal;
  return report;
}

Report Trial::report() const {
  if (notes_.refusal || movesHeard_ == 0)
    return reportOf(notes_.refusal.value_or(Refusal{noMoves}));
  Report report = notes();
  const bool isWhole = report.warnings.empty();
  judge_.rule(report, isWhole);
  report.assumed = brief_.assumed();
  if (const auto refusal = question(report)) return reportOf(*refusal);
  if (isWhole && !report.illegal)
    report.warnings = claims_.disagreements(report.position.disks(), report.moves);
  return report;
}

} // namespace hanoi::reading
