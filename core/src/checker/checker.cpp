// The pipeline: text/ makes clean lines, infer/ finds the format in a sample of them, parse/ reads
// the moves or positions/ derives them, and verify/ replays them.
#include <hanoi/checker.hpp>

#include "checker/infer/count_table.hpp"
#include "checker/infer/source_code.hpp"
#include "checker/parse/ambiguity.hpp"
#include "checker/positions/drawing.hpp"
#include "checker/positions/position_reader.hpp"
#include "checker/text/decoder.hpp"
#include "checker/text/error_reports.hpp"
#include "checker/text/lines.hpp"
#include "puzzle/ascii.hpp"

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

/// The lines of `text`, which starts on `line`, that were emptied to make `rest`.
std::vector<std::int64_t> emptiedLines(std::string_view text, std::string_view rest,
                                       std::int64_t line) {
  std::vector<std::int64_t> lines;
  for (; !text.empty(); ++line) {
    const bool hadText = !ascii::trim(takeTextLine(text)).empty();
    if (takeTextLine(rest) == "\n" && hadText) lines.push_back(line);
  }
  return lines;
}

} // namespace

class Checker::State {
public:
  explicit State(ResolvedOptions options) : options_(std::move(options)) {}

  bool feed(std::string_view bytes) {
    if (isOver()) return false;
    const auto allowed =
        static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), bytesLeft_));
    bytesLeft_ -= allowed;
    take(decoder_.decode(bytes.substr(0, allowed)));
    if (allowed < bytes.size()) refuse({tooLong});
    return !isOver();
  }

  Report finish() {
    take(decoder_.finish());
    if (!isOver()) take(lines_.finish(), true);
    if (!errors_.hasFound()) {
      read(errors_.release());
      endText();
    }
    Report report = run_.finish();
    // A crash cuts the list short however the list is parsed.
    const bool fails = report.verdict == Report::Verdict::illegal ||
                       (report.verdict == Report::Verdict::incomplete && !errors_.hasFound());
    if (const auto ambiguity = fails ? findAmbiguity(sample(), parser_) : std::nullopt)
      report = run_.reportOf(*ambiguity);
    report.hasStackOverflow = errors_.isStackOverflow();
    return report;
  }

private:
  int pegs() const { return options_.puzzle.rules.pegs(); }
  std::int64_t line() const { return positions_ ? positions_->line() : parser_.line(); }
  Sample sample() const { return {sample_, isSampleWhole_, options_, run_.legalMoves()}; }

  /// The report of a crash is read on, as its last line may name the cause.
  bool isOver() const {
    if (!errors_.hasFound()) return run_.isOver();
    return errors_.isStackOverflow() || bytesWithoutMove_ >= mostBytesWithoutMove ||
           bytesLeft_ == 0;
  }

  void endText() {
    if (!run_.isOver() && !hasFormat_) decideFormat(true);
    if (positions_) positions_->finish();
    else if (!run_.isOver()) parser_.finish();
  }

  void endByError() {
    endText();
    if (run_.movesRead() > 0) run_.stopEarly({Report::Warning::Code::cutByCrash, line()});
    else run_.refuse({errors_.isFromCompiler() ? compileError : crashed, line()});
  }

  /// Parses the sample first, because an error in it comes earlier in the text.
  void refuse(const Report::Refusal& refusal) {
    if (!hasFormat_ && !run_.isOver()) decideFormat(false);
    run_.refuse(refusal);
  }

  bool takesKnownLines() const { return hasFormat_ && !run_.isOver() && !errors_.isHolding(); }

  void take(std::string_view text) {
    while (!text.empty() && !isOver()) {
      const std::int64_t movesBefore = run_.movesRead();
      if (takesKnownLines() && lines_.isAtLineStart()) parser_.readKnownLines(text);
      if (run_.movesRead() > movesBefore) bytesWithoutMove_ = 0;
      if (const auto part = isOver() ? std::nullopt : lines_.next(text))
        take(*part, part->text.ends_with('\n'));
    }
  }

  void take(const LinePart& part, bool endsLine) {
    bytesWithoutMove_ += part.bytes;
    if (errors_.hasFound()) {
      errors_.filter(part.text);
      return;
    }
    if (part.isBinary) return run_.refuse({binary});
    if (part.endsUnmarkedReasoning && !hasFormat_) {
      read(errors_.release());
      std::erase_if(sample_, [](char c) { return c != '\n'; });
    }
    const std::int64_t movesBefore = run_.movesRead();
    if (!endsLine) {
      read(errors_.release());
      if (hasFormat_ && !positions_) parser_.readPart(part.text);
      else read(part.text);
    } else if (!takesKnownLines() || !parser_.readKnownLine(part.text)) {
      read(errors_.filter(part.text));
    }
    if (errors_.hasFound()) endByError();
    if (run_.movesRead() > movesBefore) bytesWithoutMove_ = 0;
    if (bytesWithoutMove_ >= mostBytesWithoutMove) refuse({tooMuchProse});
  }

  void read(std::string_view text) {
    if (positions_) return positions_->read(text);
    if (hasFormat_) return parser_.read(text);
    sample_ += text;
    if (sample_.size() >= sampleBytes) decideFormat(false);
  }

  /// Infers the format of the moves in `text`, which is the sample less a program or positions.
  Result<ListFormat, Report::Refusal> inferMoves(std::string_view text) const {
    const std::string moves = withoutCountTables(text);
    auto format = inferFormat(moves, line(), options_.format, pegs());
    if (format && moves != sample_) format->ignoredLines = emptiedLines(sample_, moves, line());
    const std::int64_t picture = findDrawing(text, line(), pegs(), format ? &*format : nullptr);
    if (picture == 0) return format;
    // The rows of a picture do not make a solution by chance.
    if (format && format->moves >= 3 && doesBetterAs(sample(), *format)) return format;
    return Report::Refusal{drawing, picture};
  }

  void decideFormat(bool isLast) {
    isSampleWhole_ = isLast;
    const auto source = findSourceCode(sample_, line());
    std::string_view text = source ? source->otherText : sample_;
    auto positions = options_.format.isGiven
                         ? std::nullopt
                         : inferPositionFormat(text, pegs(), options_.puzzle.names);
    if (positions) {
      // Where a text has both moves and positions, the moves are read. JSON has both on one line.
      const bool isOneLine = countLines(ascii::trim(text)) == 0;
      const auto moves =
          inferFormat(isOneLine ? text : positions->otherText, 1, options_.format, pegs());
      hasFormat_ = moves && 2 * moves->moves <= positions->changes;
      if (hasFormat_)
        return positions_.emplace(run_, options_, std::move(*positions), line()).read(text);
      if (!positions->fitsOnLine) text = positions->otherText;
    }
    auto format = inferMoves(text);
    // A program is refused, unless its output comes with it.
    if (source && (!format || format->moves < 3)) return run_.refuse(source->refusal);
    if (!format) return run_.refuse(format.error());
    if (!isLast && format->moves < enoughMoves) {
      // The list has not begun, or only just. Skip the prose, and look again.
      const std::size_t allButEnd = sample_.size() - std::min(sample_.size(), Lines::longestPart);
      const std::size_t prose =
          format->moves == 0 ? allButEnd : offsetAfterLines(sample_, format->firstLine - line());
      if (format->moves == 0 || prose > sampleBytes / 2) {
        parser_.read(std::string_view(sample_).substr(0, prose));
        sample_.erase(0, prose);
        return;
      }
    }
    hasFormat_ = true;
    format->mayHaveMorePegs = !isLast && std::ssize(format->names) < pegs();
    parser_.setFormat(std::move(*format));
    parser_.read(sample_);
  }

  ResolvedOptions options_;
  std::uint64_t bytesLeft_ = options_.given.maxBytes;
  std::size_t bytesWithoutMove_ = 0;
  Decoder decoder_;
  Lines lines_;
  ErrorReportFinder errors_;

  std::string sample_;
  bool hasFormat_ = false;
  bool isSampleWhole_ = false;

  ParseRun run_{options_};
  Parser parser_{run_, pegs()};
  std::optional<PositionReader> positions_;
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
