#include "candidates.hpp"

#include "each.hpp"

#include <map>

namespace hanoi::reading {
namespace {

constexpr std::size_t widestMove = 64;

class Search {
public:
  Search(Tokens tokens, int pegs) : tokens_(tokens), records_(tokens), pegs_(pegs) {}

  std::vector<Candidate> run() {
    for (const Cut cut : {Cut::lines, Cut::brackets, Cut::repeats, Cut::paragraphs}) {
      // Any list repeats over several lines, so that cut is for when no other finds one.
      const auto isList = [](const Candidate& found) { return found.rows.size() >= 3; };
      if (cut == Cut::paragraphs && anyOf(found_, isList)) break;
      cut_ = cut;
      if (const auto rows = records_.cut(cut); !rows.empty()) descend(rows, 0);
      if (cut == Cut::lines &&
          anyOf(found_, [&](const Candidate& found) { return fillsText(found); }))
        break;
    }
    return std::move(found_);
  }

private:
  /// A long list of whole lines, with hardly anything else, leaves no other cut a chance.
  bool fillsText(const Candidate& found) const {
    const std::size_t tokens = found.rows.size() * found.wording.fields().size();
    return found.isDirected && found.rows.size() >= 100 && 20 * tokens >= 19 * tokens_.size() &&
           records_.periodAt(found.rows[0]) == 0;
  }

  /// The rows agree in their first `width` shapes. Follows them until most no longer do, so that
  /// whatever is printed after each move does not break the list up.
  void descend(Rows rows, std::size_t width) {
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
    for (const auto& [shape, group] : byShape) descend(group, width + 1);
  }

  bool tryRows(Rows rows, std::size_t width, bool isWhole) {
    auto candidate = assignRoles({rows, width, isWhole, lineAbove(rows[0])}, pegs_);
    if (!candidate) return false;
    candidate->cut = cut_;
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
  Cut cut_ = Cut::lines;
  std::vector<Candidate> found_;
};

} // namespace

std::vector<Candidate> findCandidates(Tokens tokens, int pegs) {
  return Search(tokens, pegs).run();
}

} // namespace hanoi::reading
