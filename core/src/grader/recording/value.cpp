#include "grader/recording/value.hpp"

#include <charconv>

namespace hanoi::grader {
namespace {

using Kind = Value::Kind;

constexpr int deepest = 12;

void appendUtf8(std::string& text, unsigned code) {
  const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
  text += static_cast<char>(lead | code >> 6 * following);
  for (int at = following - 1; at >= 0; --at)
    text += static_cast<char>(0x80 | (code >> 6 * at & 0x3F));
}

/// `fields` starts with the kind's name.
std::optional<Value> valueOf(std::vector<Value> fields) {
  if (fields.empty()) return std::nullopt;
  const std::string tag = std::move(fields.front().text);
  fields.erase(fields.begin());
  if (tag == "items") return Value{.kind = Kind::items, .parts = std::move(fields)};
  if (tag == "tuple") return Value{.kind = Kind::tuple, .parts = std::move(fields)};
  if (fields.empty()) return std::nullopt;
  if (tag == "word") return Value{.text = fields[0].text};
  if (tag == "list") return Value{.kind = Kind::watched, .number = fields[0].number};
  if (tag != "record" || fields.size() % 2 != 0) return std::nullopt;
  Value record{.kind = Kind::record, .number = fields[1].number, .text = fields[0].text};
  fields.erase(fields.begin(), fields.begin() + 2);
  record.parts = std::move(fields);
  return record;
}

class Parser {
public:
  explicit Parser(std::string_view json) : rest_(json) {}

  bool isDone() const { return rest_.empty(); }

  std::optional<std::vector<Value>> array(int depth) {
    if (depth > deepest || !take("[")) return std::nullopt;
    std::vector<Value> items;
    items.reserve(2);
    do {
      auto item = value(depth);
      if (!item) return std::nullopt;
      items.push_back(std::move(*item));
    } while (take(","));
    if (!take("]")) return std::nullopt;
    return items;
  }

private:
  bool take(std::string_view expected) {
    if (!rest_.starts_with(expected)) return false;
    rest_.remove_prefix(expected.size());
    return true;
  }

  template <class Number> std::optional<Number> number(std::string_view digits, int base) {
    Number result = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), result, base);
    if (error != std::errc()) return std::nullopt;
    rest_.remove_prefix(end - digits.data());
    return result;
  }

  std::optional<Value> value(int depth) {
    if (take("\"")) return text();
    if (rest_.starts_with('[')) {
      auto fields = array(depth + 1);
      return fields ? valueOf(std::move(*fields)) : std::nullopt;
    }
    const auto whole = number<std::int64_t>(rest_, 10);
    if (!whole) return std::nullopt;
    return Value{.kind = Kind::number, .number = *whole};
  }

  std::optional<Value> text() {
    Value result{.kind = Kind::text};
    for (;;) {
      std::size_t plain = 0;
      while (plain < rest_.size() && rest_[plain] != '"' && rest_[plain] != '\\') ++plain;
      result.text += rest_.substr(0, plain);
      rest_.remove_prefix(plain);
      if (take("\"")) return result;
      const auto code = escaped();
      if (!code) return std::nullopt;
      appendUtf8(result.text, *code);
    }
  }

  std::optional<unsigned> escaped() {
    if (take("\\u")) {
      const auto unit = number<unsigned>(rest_.substr(0, 4), 16);
      if (!unit || *unit >> 11 != 0x1B) return unit;
      // Half of a surrogate pair stands for nothing without the other.
      const bool isPair = *unit < 0xDC00 && take("\\u");
      const unsigned low = isPair ? number<unsigned>(rest_.substr(0, 4), 16).value_or(0) : 0;
      return low >> 10 == 0x37 ? 0x10000 + ((*unit & 0x3FF) << 10 | (low & 0x3FF)) : 0xFFFD;
    }
    if (!take("\\") || rest_.empty()) return std::nullopt;
    const auto which = std::string_view("\"\\/bfnrt").find(rest_.front());
    if (which == std::string_view::npos) return std::nullopt;
    rest_.remove_prefix(1);
    return "\"\\/\b\f\n\r\t"[which];
  }

  std::string_view rest_;
};

} // namespace

std::vector<int> Value::lists() const {
  if (kind == Kind::watched) return {static_cast<int>(number)};
  std::vector<int> found;
  for (const Value& part : parts) {
    for (const int list : part.lists()) found.push_back(list);
  }
  return found;
}

std::string Value::label() const {
  if (isScalar()) return plain();
  const std::size_t stride = kind == Kind::record ? 2 : 1;
  for (std::size_t at = stride - 1; at < parts.size(); at += stride) {
    if (parts[at].kind == Kind::text) return parts[at].text;
  }
  return "";
}

std::optional<std::vector<Value>> parseRecord(std::string_view json) {
  Parser parser(json);
  auto fields = parser.array(0);
  return parser.isDone() ? std::move(fields) : std::nullopt;
}

} // namespace hanoi::grader
