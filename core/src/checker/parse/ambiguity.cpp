#include "ambiguity.hpp"

#include "checker/text/lines.hpp"

namespace hanoi::checking {
namespace {

using Embedded = Parser::Embedded;

int pegsOf(const Sample& sample) { return sample.options.puzzle.rules.pegs(); }

bool doesBetterWithOtherFields(const Sample& sample, const ListFormat& format) {
  for (const MovePattern& alternative : format.alternatives) {
    const ListFormat given{
        .lexOptions = format.lexOptions, .patterns = {alternative}, .isGiven = true};
    const auto other = inferFormat(sample.text, 1, given, pegsOf(sample));
    if (other && doesBetterAs(sample, *other)) return true;
  }
  // Among moves such as "13", "Moves: 13" may be one more. With both options every pair is split.
  ListFormat allPairs = format;
  allPairs.lexOptions.splitsLetterPairs = true;
  return format.lexOptions.splitsDigitPairs && doesBetterAs(sample, allPairs, Embedded::take);
}

/// Whether the list may be in the lines that were skipped, and not in those that were read.
bool doesBetterWithOtherLines(Sample sample, const ListFormat& format) {
  std::string otherLines;
  std::vector<Token> tokens;
  while (!sample.text.empty()) {
    const std::string_view line = takeTextLine(sample.text);
    format.tokenize(line, {}, pegsOf(sample), tokens);
    Tokens rest = tokens;
    while (!rest.empty() && !format.patterns[0].match(rest)) rest = rest.subspan(1);
    if (rest.empty()) otherLines += line;
  }
  sample.text = otherLines;
  const auto other = inferFormat(sample.text, 1, sample.options.format, pegsOf(sample));
  // A trace has at most three calls for each move, and the move itself may have been read too.
  return other && 4 * other->moves >= format.moves && doesBetterAs(sample, *other);
}

} // namespace

bool doesBetterAs(const Sample& sample, ListFormat format, Embedded embedded) {
  ResolvedOptions options = sample.options;
  options.given.listener = nullptr;
  ParseRun run(options);
  Parser parser(run, pegsOf(sample), embedded);
  parser.setFormat(std::move(format));
  parser.read(sample.text);
  if (sample.isWhole) parser.finish();
  const Report report = run.finish();
  if (sample.isWhole && report.verdict <= Report::Verdict::solved) return true;
  const bool getsFurther = !report.refusal && report.moves > sample.legalMoves;
  return getsFurther && ((!sample.isWhole && !report.illegal) ||
                         (embedded == Embedded::skip && sample.legalMoves > 0));
}

std::optional<Report::Refusal> findAmbiguity(const Sample& sample, const Parser& parser) {
  using enum Report::Refusal::Code;
  const ListFormat& format = parser.format();
  if (doesBetterWithOtherFields(sample, format))
    return Report::Refusal{unclearOrder, format.firstLine};
  const std::int64_t line = parser.firstEmbeddedLine();
  if (line != 0 && (doesBetterAs(sample, format, Embedded::skip) ||
                    doesBetterAs(sample, format, Embedded::take)))
    return Report::Refusal{unclearLine, line};
  if (format.mayBeNoMoves && doesBetterWithOtherLines(sample, format))
    return Report::Refusal{unclearLine, format.firstLine};
  return std::nullopt;
}

} // namespace hanoi::checking
