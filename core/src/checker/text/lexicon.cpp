#include "lexicon.hpp"

#include "checker/algorithms.hpp"

#include <hanoi/types.hpp>

namespace hanoi::checking {
namespace {

/// Maps words to values. Each value is given with its words, separated by spaces.
template <class Value> class Dictionary {
public:
  Dictionary(std::initializer_list<std::pair<Value, std::string_view>> lists) {
    for (auto [meaning, words] : lists) {
      while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        entries_.push_back({keyOf(word), meaning});
        words.remove_prefix(std::min(word.size() + 1, words.size()));
      }
    }
    sortBy(entries_, &Entry::key);
  }

  std::optional<Value> find(Key key) const {
    const auto entry = std::partition_point(entries_.begin(), entries_.end(),
                                            [&](const Entry& each) { return each.key < key; });
    if (entry == entries_.end() || entry->key != key) return std::nullopt;
    return entry->meaning;
  }

private:
  struct Entry {
    Key key;
    Value meaning;
  };

  std::vector<Entry> entries_;
};

} // namespace

Meaning meaningOf(const Token& token) {
  using enum Meaning;
  static const Dictionary<Meaning> meanings{
      {from, "from off source src origin start von vom de del desde du depuis da dal dalla van fra "
             "från dari od ze từ origen origem quelle из со от з із από 从 從 由"},
      {to, "to onto into target destination dest dst end nach zu zum auf para hacia vers à alla "
           "naar til till ke na sang đến destino ziel на 到 至"},
      {fromBefore, "から 에서 번에서 से"},
      {between, "between swap zwischen entre tra tussen między между"},
      {disk, "disk disc ring plate disco disque scheibe schijf krążek dysk skiva cakram đĩa диск "
             "кольцо 盘 盤 个 個 枚 원판 원반"},
      {disks, "disks discs rings plates discos disques dischi scheiben schijven krążków дисков "
              "диска диски колец"},
      {tower, "tower subtower stack pile"},
      {step, "step turn schritt zug paso passo étape stap krok шаг ход"},
      {move, "move moves moved moving"},
      {total, "total steps count züge schritte movimientos movimentos pasos mosse coups ходов"},
      {missing, "none null nil nan undefined"},
      {measure, "time elapsed duration runtime ms sec seconds memory calls depth version code pid "
                "zeit tiempo tempo temps время"},
      {request, "enter give input type press hit choose please how number height size key continue "
                "anzahl taste ingrese introduzca pulse digite entrez appuyez введите нажмите"},
      {onward, "etc so more remaining rest continues continuing omitted truncated skipped repeat "
               "similarly until"},
      {done, "done finished complete completed solved ok success program"},
  };
  return token.is(Token::Kind::word) && !token.isName ? meanings.find(token.key).value_or(none)
                                                      : none;
}

std::optional<PegWord> pegWord(Key key) {
  static const Dictionary<PegWord> words{
      {{0, true}, "left first one 左 甲"},
      {{1, true}, "middle mid center centre second two 中 乙"},
      {{2, true}, "right third three 右 丙"},
      {{0, false}, "source src start origin origen origem quelle"},
      {{1, false}, "auxiliary auxiliar aux spare helper temp tmp via buffer"},
      {{2, false}, "destination dest dst target goal end destino ziel"},
  };
  return words.find(key);
}

bool isCommonPegName(const Token& token) {
  return token.isName || token.isLetter() || token.key <= maxPegs || pegWord(token.key);
}

} // namespace hanoi::checking
