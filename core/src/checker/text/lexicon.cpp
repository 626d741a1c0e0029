#include "lexicon.hpp"

#include <hanoi/types.hpp>

#include <unordered_map>

namespace hanoi::checking {
namespace {

/// Maps words to values. Each value is given with its words, separated by spaces.
template <class Value>
auto dictionaryOf(std::initializer_list<std::pair<Value, std::string_view>> lists) {
  std::unordered_map<Key, Value> dictionary;
  for (auto [value, words] : lists) {
    while (!words.empty()) {
      const std::string_view word = words.substr(0, words.find(' '));
      dictionary.emplace(keyOf(word), value);
      words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
  }
  return dictionary;
}

} // namespace

Meaning meaningOf(const Token& token) {
  using enum Meaning;
  static const auto meanings = dictionaryOf<Meaning>({
      {from, "from frm off source src origin start von vom de del desde du depuis da dal dalla van "
             "fra från dari od ze từ origen origem quelle из со от з із από 从 從 由"},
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
      {measure, "time elapsed duration runtime ms sec seconds memory calls depth level version "
                "code pid zeit tiempo tempo temps время"},
      {request, "enter give input type press hit choose please how number height size key continue "
                "anzahl taste ingrese introduzca pulse digite entrez appuyez введите нажмите"},
      {onward, "etc so more remaining rest continues continuing omitted truncated skipped repeat "
               "similarly until"},
      {done, "done finished complete completed solved ok success program"},
      {task, "task goal solving solve"},
  });
  const auto found = meanings.find(token.key);
  return found == meanings.end() || token.isName ? none : found->second;
}

std::optional<PegWord> pegWord(Key key) {
  static const auto words = dictionaryOf<PegWord>({
      {{0, true}, "left first one 左 甲"},
      {{1, true}, "middle mid center centre second two 中 乙"},
      {{2, true}, "right third three 右 丙"},
      {{0, false}, "source src start origin origen origem quelle"},
      {{1, false}, "auxiliary auxiliar aux spare helper temp tmp via buffer"},
      {{2, false}, "destination dest dst target goal end destino ziel"},
  });
  const auto found = words.find(key);
  return found == words.end() ? std::nullopt : std::optional(found->second);
}

bool isCommonPegName(const Token& token) {
  return token.isName || token.isLetter() || token.key <= maxPegs || pegWord(token.key);
}

} // namespace hanoi::checking
