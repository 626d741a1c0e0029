// The pipeline: text/ makes clean lines, infer/ finds the format in a sample of them, parse/ reads
// the moves, and verify/ replays them.
#include <hanoi/checker.hpp>

#include "checker/parse/line_cache.hpp"
#include "checker/parse/parser.hpp"
#include "checker/text/crash.hpp"
#include "checker/text/decoder.hpp"
#include "checker/text/lines.hpp"

namespace hanoi {

using namespace checking;
using enum Report::Refusal::Code;

namespace {

/// The format is inferred from a sample of this size.
constexpr std::size_t sampleBytes = 64 << 10;
constexpr std::size_t mostBytesWithoutMove = 4 << 20;

/// A full sample with fewer moves than this is too little to infer a format from.
constexpr std::size_t enoughMoves = 16;

/// The offset in `text` after so many line ends.
std::size_t offsetAfterLines(std::string_view text, std::int64_t lines) {
  std::size_t offset = 0;
  for (; lines > 0; --lines) offset = text.find('\n', offset) + 1;
  return offset;
}

} // namespace

class Checker::State {
public:
  explicit State(ResolvedOptions options) : options_(std::move(options)) {}

  bool feed(std::string_view bytes) {
    if (run_.isOver()) return false;
    const auto allowed =
        static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), bytesLeft_));
    bytesLeft_ -= allowed;
    take(decoder_.decode(bytes.substr(0, allowed)));
    if (allowed < bytes.size()) refuse({tooLong});
    return !run_.isOver();
  }

  Report finish() {
    take(decoder_.finish());
    if (!run_.isOver()) take(lines_.finish());
    endText();
    Report report = run_.report();
    // A crash cuts the list short however the list is parsed.
    const bool fails = report.verdict == Report::Verdict::illegal ||
                       (report.verdict == Report::Verdict::incomplete && !hasCrashed_);
    if (const auto ambiguity = fails ? findAmbiguity() : std::nullopt)
      return run_.reportOf(*ambiguity);
    return report;
  }

private:
  int pegs() const { return options_.puzzle.rules.pegs(); }

  void endText() {
    if (!run_.isOver() && !hasFormat_) decideFormat(true);
    if (!run_.isOver()) parser_.finish();
  }

  /// Ends the text at a crash report. `before` is what precedes the report on its line.
  void endByCrash(std::string_view before) {
    hasCrashed_ = true;
    if (hasFormat_) parser_.read(before);
    else sample_ += before;
    endText();
    if (run_.movesRead() == 0) run_.refuse({crashed, parser_.line()});
    else run_.stopEarly({Report::Warning::Code::cutByCrash, parser_.line()});
  }

  /// Parses the sample first, because an error in it comes earlier in the text.
  void refuse(const Report::Refusal& refusal) {
    if (!hasFormat_ && !run_.isOver()) decideFormat(false);
    run_.refuse(refusal);
  }

  void take(std::string_view text) {
    while (!text.empty() && !run_.isOver()) {
      const bool startsLine = hasFormat_ && !parser_.format().spansLines && lines_.isAtLineStart();
      if (startsLine) repeatKnownLines(text);
      if (run_.isOver()) return;
      const std::string_view before = text;
      const auto part = lines_.next(text);
      if (!part) return;
      const auto move = take(*part);
      if (move && startsLine && !part->hadReasoning)
        lineCache_.remember(before.substr(0, before.size() - text.size()), *move);
    }
  }

  void repeatKnownLines(std::string_view& text) {
    while (!run_.isOver()) {
      const auto moves = lineCache_.recall(text, parser_.line());
      if (moves.empty()) return;
      parser_.repeat(moves);
      bytesWithoutMove_ = 0;
    }
  }

  std::optional<ListedMove> take(const LinePart& part) {
    if (part.isBinary) {
      run_.refuse({binary});
      return std::nullopt;
    }
    if (const std::size_t crash = findCrash(part.text); crash != std::string_view::npos) {
      endByCrash(part.text.substr(0, crash));
      return std::nullopt;
    }
    const std::int64_t movesBefore = run_.movesRead();
    std::optional<ListedMove> move;
    if (hasFormat_) move = parser_.read(part.text);
    else addToSample(part);
    bytesWithoutMove_ = run_.movesRead() > movesBefore ? 0 : bytesWithoutMove_ + part.bytes;
    if (bytesWithoutMove_ >= mostBytesWithoutMove) refuse({tooMuchProse});
    return move;
  }

  void addToSample(const LinePart& part) {
    if (part.endsUnmarkedReasoning) std::erase_if(sample_, [](char c) { return c != '\n'; });
    sample_ += part.text;
    if (sample_.size() >= sampleBytes) decideFormat(false);
  }

  void decideFormat(bool isLast) {
    const std::int64_t line = parser_.line();
    auto format = inferFormat(sample_, line, options_.format, pegs());
    if (!format) return run_.refuse(format.error());
    if (!isLast && format->moves < enoughMoves) {
      // The list has not begun, or only just. Skip the prose, and look again.
      const std::size_t allButEnd = sample_.size() - std::min(sample_.size(), Lines::longestPart);
      const std::size_t prose =
          format->moves == 0 ? allButEnd : offsetAfterLines(sample_, format->firstLine - line);
      if (format->moves == 0 || prose > sampleBytes / 2) {
        parser_.readAll(std::string_view(sample_).substr(0, prose));
        sample_.erase(0, prose);
        return;
      }
    }
    hasFormat_ = true;
    isSampleWhole_ = isLast;
    parser_.setFormat(std::move(*format));
    parser_.readAll(sample_);
  }

  /// Whether the sample passes when parsed in this other way. A sample that is only the start of
  /// the text need only get further.
  bool passesAs(ListFormat format, bool isStrict) const {
    ResolvedOptions options = options_;
    options.given.listener = nullptr;
    ParseRun run(options);
    Parser parser(run, pegs(), isStrict);
    parser.setFormat(std::move(format));
    parser.readAll(sample_);
    if (isSampleWhole_) parser.finish();
    const Report report = run.report();
    const bool getsFurther =
        report.verdict == Report::Verdict::incomplete && report.moves > run_.legalMoves();
    return isSampleWhole_ ? report.verdict <= Report::Verdict::solved : getsFurther;
  }

  /// Refuses a list that fails as it was parsed, but passes when parsed in another plausible way.
  std::optional<Report::Refusal> findAmbiguity() const {
    const ListFormat& format = parser_.format();
    for (const MovePattern& alternative : format.alternatives) {
      const ListFormat given{
          .lexOptions = format.lexOptions, .patterns = {alternative}, .isGiven = true};
      const auto other = inferFormat(sample_, 1, given, pegs());
      if (other && passesAs(*other, false)) return Report::Refusal{unclearOrder, format.firstLine};
    }
    const std::int64_t line = parser_.firstEmbeddedLine();
    if (line != 0 && passesAs(format, true)) return Report::Refusal{unclearLine, line};
    return std::nullopt;
  }

  ResolvedOptions options_;
  std::uint64_t bytesLeft_ = options_.given.maxBytes;
  std::size_t bytesWithoutMove_ = 0;
  Decoder decoder_;
  Lines lines_;
  LineCache lineCache_;

  std::string sample_;
  bool hasFormat_ = false;
  bool isSampleWhole_ = false;
  bool hasCrashed_ = false;

  ParseRun run_{options_};
  Parser parser_{run_, pegs()};
};

Checker::Checker(std::unique_ptr<State> state) : state_(std::move(state)) {}
Checker::Checker(Checker&&) noexcept = default;
Checker& Checker::operator=(Checker&&) noexcept = default;
Checker::~Checker() = default;

Result<Checker, OptionError> Checker::open(CheckOptions options) {
  auto resolved = ResolvedOptions::resolve(std::move(options));
  if (!resolved) return resolved.error();
  return Checker(std::make_unique<State>(std::move(*resolved)));
}

bool Checker::feed(std::string_view bytes) { return state_->feed(bytes); }
Report Checker::finish() { return state_->finish(); }

Result<Report, OptionError> check(std::string_view text, CheckOptions options) {
  auto checker = Checker::open(std::move(options));
  if (!checker) return checker.error();
  checker->feed(text);
  return checker->finish();
}

} // namespace hanoi
