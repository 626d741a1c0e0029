// Joins the stages: decoder, lines, tokens, records, columns, roles, form, reader, judge.
#include <hanoi/checker.hpp>

#include "crash.hpp"
#include "decoder.hpp"
#include "lines.hpp"
#include "memo.hpp"
#include "reader.hpp"

namespace hanoi {

using namespace reading;
using enum Report::Refusal::Code;

namespace {

/// The form is inferred from this much text.
constexpr std::size_t openingBytes = 64 << 10;
constexpr std::size_t mostBytesWithoutMove = 4 << 20;

/// Fewer moves than this, at the end of an opening, are too few to go by.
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
  explicit State(Brief brief) : brief_(std::move(brief)) {}

  bool feed(std::string_view bytes) {
    if (trial_.isOver()) return false;
    const auto allowed =
        static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), bytesLeft_));
    bytesLeft_ -= allowed;
    take(decoder_.decode(bytes.substr(0, allowed)));
    if (allowed < bytes.size()) refuse({tooLong});
    return !trial_.isOver();
  }

  Report finish() {
    take(decoder_.finish());
    if (!trial_.isOver()) take(lines_.finish());
    endText();
    Report report = trial_.report();
    // No other reading would undo a crash.
    const bool fails = report.verdict == Report::Verdict::illegal ||
                       (report.verdict == Report::Verdict::incomplete && !hasCrashed_);
    if (const auto doubt = fails ? secondThoughts() : std::nullopt) return trial_.reportOf(*doubt);
    return report;
  }

private:
  int pegs() const { return brief_.puzzle.rules.pegs(); }

  void endText() {
    if (!trial_.isOver() && !hasForm_) settleForm(true);
    if (!trial_.isOver()) reader_.finish();
  }

  /// The text ends with `before`, on the line of a crash.
  void endByCrash(std::string_view before) {
    hasCrashed_ = true;
    if (hasForm_) reader_.read(before);
    else opening_ += before;
    endText();
    if (trial_.movesHeard() == 0) trial_.refuse({crashed, reader_.line()});
    else trial_.cutShort({Report::Warning::Code::cutByCrash, reader_.line()});
  }

  /// A fault in the text held back comes earlier, and wins.
  void refuse(const Report::Refusal& refusal) {
    if (!hasForm_ && !trial_.isOver()) settleForm(false);
    trial_.refuse(refusal);
  }

  void take(std::string_view text) {
    while (!text.empty() && !trial_.isOver()) {
      const bool startsLine = hasForm_ && !reader_.form().spansLines && lines_.isAtLineStart();
      if (startsLine) repeatKnownLines(text);
      if (trial_.isOver()) return;
      const std::string_view before = text;
      const auto piece = lines_.next(text);
      if (!piece) return;
      const auto move = take(*piece);
      if (move && startsLine && !piece->hadThought)
        memo_.remember(before.substr(0, before.size() - text.size()), *move);
    }
  }

  void repeatKnownLines(std::string_view& text) {
    while (!trial_.isOver()) {
      const auto moves = memo_.recall(text, reader_.line());
      if (moves.empty()) return;
      reader_.repeat(moves);
      bytesWithoutMove_ = 0;
    }
  }

  std::optional<ListedMove> take(const Piece& piece) {
    if (piece.isBinary) {
      trial_.refuse({binary});
      return std::nullopt;
    }
    if (const std::size_t crash = findCrash(piece.text); crash != std::string_view::npos) {
      endByCrash(piece.text.substr(0, crash));
      return std::nullopt;
    }
    const std::int64_t movesBefore = trial_.movesHeard();
    std::optional<ListedMove> move;
    if (hasForm_) move = reader_.read(piece.text);
    else addToOpening(piece);
    bytesWithoutMove_ = trial_.movesHeard() > movesBefore ? 0 : bytesWithoutMove_ + piece.bytes;
    if (bytesWithoutMove_ >= mostBytesWithoutMove) refuse({tooMuchProse});
    return move;
  }

  void addToOpening(const Piece& piece) {
    if (piece.endsUnmarkedThought) std::erase_if(opening_, [](char c) { return c != '\n'; });
    opening_ += piece.text;
    if (opening_.size() >= openingBytes) settleForm(false);
  }

  void settleForm(bool isLast) {
    const std::int64_t line = reader_.line();
    auto form = inferForm(opening_, line, brief_.form, pegs());
    if (!form) return trial_.refuse(form.error());
    if (!isLast && form->moves < enoughMoves) {
      // The list has not begun, or only just. Skip the prose, and look again.
      const std::size_t allButEnd =
          opening_.size() - std::min(opening_.size(), Lines::longestPiece);
      const std::size_t prose =
          form->moves == 0 ? allButEnd : offsetAfterLines(opening_, form->firstLine - line);
      if (form->moves == 0 || prose > openingBytes / 2) {
        reader_.readAll(std::string_view(opening_).substr(0, prose));
        opening_.erase(0, prose);
        return;
      }
    }
    hasForm_ = true;
    isOpeningWhole_ = isLast;
    reader_.adopt(std::move(*form));
    reader_.readAll(opening_);
  }

  /// Whether the opening holds up under a reading that the text allows as well.
  bool holdsUp(Form form, bool isWary) const {
    Brief brief = brief_;
    brief.options.listener = nullptr;
    Trial trial(brief);
    Reader reader(trial, pegs(), isWary);
    reader.adopt(std::move(form));
    reader.readAll(opening_);
    if (isOpeningWhole_) reader.finish();
    const Report report = trial.report();
    const bool getsFurther =
        report.verdict == Report::Verdict::incomplete && report.moves > trial_.legalMoves();
    return isOpeningWhole_ ? report.verdict <= Report::Verdict::solved : getsFurther;
  }

  /// A list that fails as it was read, and would pass if read otherwise, gets a question.
  std::optional<Report::Refusal> secondThoughts() const {
    const Form& form = reader_.form();
    for (const Wording& rival : form.rivals) {
      const Form given{.spelling = form.spelling, .wordings = {rival}, .isPattern = true};
      const auto other = inferForm(opening_, 1, given, pegs());
      if (other && holdsUp(*other, false)) return Report::Refusal{unclearOrder, form.firstLine};
    }
    const std::int64_t line = reader_.firstLooseLine();
    if (line != 0 && holdsUp(form, true)) return Report::Refusal{unclearLine, line};
    return std::nullopt;
  }

  Brief brief_;
  std::uint64_t bytesLeft_ = brief_.options.maxBytes;
  std::size_t bytesWithoutMove_ = 0;
  Decoder decoder_;
  Lines lines_;
  Memo memo_;

  std::string opening_;
  bool hasForm_ = false;
  bool isOpeningWhole_ = false;
  bool hasCrashed_ = false;

  Trial trial_{brief_};
  Reader reader_{trial_, pegs()};
};

Checker::Checker(std::unique_ptr<State> state) : state_(std::move(state)) {}
Checker::Checker(Checker&&) noexcept = default;
Checker& Checker::operator=(Checker&&) noexcept = default;
Checker::~Checker() = default;

Result<Checker, OptionError> Checker::open(CheckOptions options) {
  auto brief = Brief::of(std::move(options));
  if (!brief) return brief.error();
  return Checker(std::make_unique<State>(std::move(*brief)));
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
