#include "parse_run.hpp"

#include "checker/text/lexicon.hpp"
#include "puzzle/ascii.hpp"

namespace hanoi::checking {
namespace {

using Refusal = Report::Refusal;
using enum Refusal::Code;

constexpr std::size_t listedSkips = 20;
constexpr Key largestDiskNumber = 1'000'000;

/// Shortens a text for the report, at a character boundary.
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

void ParseRun::setFormat(const ListFormat& format) {
  pegs_ = options_.pegTable(format.names);
  textReport_.smallestDisk = format.smallestDisk;
}

std::optional<Peg> ParseRun::pegOf(const Token& name) {
  if (meaningOf(name) == Meaning::missing) {
    refuse({damagedMove, name.line});
    return std::nullopt;
  }
  const auto peg = pegs_.pegOf(name.key, name.text);
  if (!peg)
    refuse(
        {options_.puzzle.names.empty() ? tooManyPegs : unknownPeg, name.line, excerpt(name.text)});
  return peg;
}

bool ParseRun::begin(std::optional<Peg> firstSource) {
  const auto known = options_.partialPuzzle(pegs_, firstSource);
  if (known) replayer_ = Replayer(*known);
  else refuse(known.error());
  return !isOver_;
}

std::optional<ListedMove> ParseRun::onMatch(const Match& match, std::int64_t line,
                                            std::string_view text) {
  if (!followsMove_ && !endOtherText()) return std::nullopt;
  auto from = match.from != nullptr ? pegOf(*match.from) : std::nullopt;
  const auto to = pegOf(*match.to);
  if (!to || isOver_ || (movesRead_ == 0 && !begin(from))) return std::nullopt;

  Disk disk = ListedMove::unnamed;
  if (match.disk != nullptr)
    disk = Disk(std::min(match.disk->key, largestDiskNumber)) + 1 - textReport_.smallestDisk;
  // A move without a source takes its disk from wherever that is.
  if (!from)
    from =
        disk >= 1 && disk <= replayer_.position().disks() ? replayer_.position().pegOf(disk) : *to;
  const ListedMove move{line, disk, *from, *to};
  if (movesRead_ == 0) textReport_.first = {move, excerpt(text)};
  onMoves({&move, 1});
  return move;
}

void ParseRun::onMoves(std::span<const ListedMove> moves) {
  if (!followsMove_ && !endOtherText()) return;
  const std::size_t tried = replayer_.play(moves);
  movesRead_ += std::ssize(moves);
  if (!options_.given.listener) return;
  for (const ListedMove& move : moves.first(tried)) options_.given.listener(move);
}

/// Closes the text between the last move and the next. Returns whether to go on.
bool ParseRun::endOtherText() {
  if (suspectLine_ != 0) refuse({damagedMove, suspectLine_});
  counts_.onMove();
  followsMove_ = true;
  return !isOver_;
}

void ParseRun::onOtherText(Tokens tokens, bool isWholeLine) {
  followsMove_ = false;
  const bool couldBeHeading =
      (isWholeLine || movesRead_ == 0 || tokens.front().is(Token::Kind::close)) &&
      counts_.read(tokens);
  if (!isWholeLine) return;
  const ListBreak here{tokens.front().line, movesRead_};
  if (describesTower(tokens)) {
    const bool surroundsIllegalMove = towerLine_ && replayer_.isIllegal() &&
                                      towerLine_->movesBefore == replayer_.moves() &&
                                      movesRead_ == replayer_.moves() + 1;
    if (surroundsIllegalMove) recipeLine_ = towerLine_->line;
    if (movesRead_ == 0) suspectLine_ = 0;
    towerLine_ = here;
  }
  if (movesRead_ == 0 || replayer_.isIllegal()) return;
  const bool isUnusual = couldBeHeading || (!hadOtherText_ && movesRead_ >= 3);
  const bool isNew = !break_ || break_->movesBefore != movesRead_;
  if (isUnusual && isNew && replayer_.hasMovedTower()) break_ = here;
  hadOtherText_ = true;
}

void ParseRun::markSuspectLine(std::int64_t line) {
  followsMove_ = false;
  if (movesRead_ > 0 && suspectLine_ == 0) suspectLine_ = line;
}

void ParseRun::rejectMalformedMove(std::int64_t line) {
  if (movesRead_ > 0 || !towerLine_ || suspectLine_ != 0) return refuse({damagedMove, line});
  suspectLine_ = line;
}

void ParseRun::noteSkippedLine(std::int64_t line, std::string_view text) {
  if (line <= lastSkippedLine_) return;
  lastSkippedLine_ = line;
  ++textReport_.skippedLines;
  if (textReport_.skipped.size() < listedSkips)
    textReport_.skipped.push_back({line, excerpt(text)});
}

void ParseRun::refuse(const Refusal& refusal) {
  if (!isOver_ && !replayer_.isIllegal()) textReport_.refusal = refusal;
  isOver_ = true;
}

void ParseRun::stopEarly(Report::Warning warning) {
  if (!isOver_) textReport_.warnings.push_back(warning);
  isOver_ = true;
}

/// The refusal that replaces a verdict, where the text around the moves casts doubt on it.
std::optional<Refusal> ParseRun::doubtOf(const Report& report) const {
  if (report.illegal) {
    if (recipeLine_ != 0) return Refusal{notSingleMoves, recipeLine_};
    // Without disk numbers, the first move of a second list may still be legal.
    if (break_ && report.moves - break_->movesBefore <= 1)
      return Refusal{severalLists, break_->line};
  }
  if (report.verdict > Report::Verdict::solved || !report.assumed.disks) return std::nullopt;
  return counts_.tallerThan(report.position.disks(), report.moves);
}

Report ParseRun::textReport() const {
  Report report = textReport_;
  report.moves = replayer_.moves();
  report.puzzle.rules = options_.puzzle.rules;
  report.puzzle.names = pegs_.names();
  return report;
}

Report ParseRun::reportOf(const Refusal& refusal) const {
  Report report = textReport();
  report.refusal = refusal;
  return report;
}

Report ParseRun::report() const {
  if (textReport_.refusal || movesRead_ == 0)
    return reportOf(textReport_.refusal.value_or(Refusal{noMoves}));
  Report report = textReport();
  const bool isWhole = report.warnings.empty();
  replayer_.verdict(report, isWhole);
  report.assumed = options_.assumed();
  if (const auto refusal = doubtOf(report)) return reportOf(*refusal);
  if (isWhole && !report.illegal)
    report.warnings = counts_.disagreements(report.position.disks(), report.moves);
  return report;
}

} // namespace hanoi::checking
