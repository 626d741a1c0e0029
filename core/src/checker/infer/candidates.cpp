#include "candidates.hpp"

#include "checker/algorithms.hpp"

#include <map>

namespace hanoi::checking {
namespace {

constexpr std::size_t widestMove = 64;

class Search {
public:
  Search(Tokens tokens, int pegs) : tokens_(tokens), records_(tokens), pegs_(pegs) {}

  std::vector<Candidate> run() {
    for (const Split split : {Split::lines, Split::brackets, Split::repeats, Split::paragraphs}) {
      // Any list repeats over several lines, so that split is the last resort.
      const auto isList = [](const Candidate& found) { return found.rows.size() >= 3; };
      if (split == Split::paragraphs && anyOf(found_, isList)) break;
      split_ = split;
      if (const auto rows = records_.split(split); !rows.empty()) groupByShape(rows, 0);
      if (split == Split::lines &&
          anyOf(found_, [&](const Candidate& found) { return fillsText(found); }))
        break;
    }
    return std::move(found_);
  }

private:
  /// Whether a long list of whole lines covers nearly all tokens, so that no other split can win.
  bool fillsText(const Candidate& found) const {
    const std::size_t tokens = found.rows.size() * found.pattern.fields().size();
    return found.isDirected && found.rows.size() >= 100 && 20 * tokens >= 19 * tokens_.size() &&
           records_.periodAt(found.rows[0]) == 0;
  }

  /// Takes rows that agree in their first `width` shapes, and groups them by the next. Where the
  /// rows diverge it tries their common prefix, so that remarks after moves do not split a list.
  void groupByShape(Rows rows, std::size_t width) {
    std::vector<Tokens> ended;
    std::map<Key, std::vector<Tokens>> byShape;
    for (const Tokens& row : rows) {
      (row.size() == width ? ended : byShape[records_.shapeOf(row[width])]).push_back(row);
    }
    std::size_t most = ended.size();
    for (const auto& [shape, group] : byShape) most = std::max(most, group.size());
    if ((4 * most < 3 * rows.size() || width == widestMove) && tryRows(rows, width, false)) return;

    if (!ended.empty()) tryRows(ended, width, true);
    if (width == widestMove) return;
    for (const auto& [shape, group] : byShape) groupByShape(group, width + 1);
  }

  bool tryRows(Rows rows, std::size_t width, bool isWhole) {
    auto candidate = assignRoles({rows, width, isWhole, lineAbove(rows[0])}, pegs_);
    if (!candidate) return false;
    candidate->split = split_;
    found_.push_back(std::move(*candidate));
    return true;
  }

  /// The last line with a word or a number before `row`.
  Tokens lineAbove(Tokens row) const {
    const Token* end = row.data();
    while (end != tokens_.data() && !end[-1].isText()) --end;
    const Token* start = end;
    while (start != tokens_.data() && start[-1].line == end[-1].line && end - start < 40) --start;
    return {start, end};
  }

  Tokens tokens_;
  Records records_;
  int pegs_;
  Split split_ = Split::lines;
  std::vector<Candidate> found_;
};

} // namespace

std::vector<Candidate> findCandidates(Tokens tokens, int pegs) {
  return Search(tokens, pegs).run();
}

} // namespace hanoi::checking
