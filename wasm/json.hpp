// Results cross to JavaScript as JSON text, which leaves nothing there to delete.
#pragma once

#include <hanoi/hanoi.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace hanoi::wasm {

class Json {
public:
  /// `writeFields` calls `field`, and `writeItems` calls `value`, `object` or `array`.
  void object(const auto& writeFields) { nest('{', writeFields, '}'); }
  void array(const auto& writeItems) { nest('[', writeItems, ']'); }

  Json& key(const char* name);
  void field(const char* name, const auto& content) { key(name).value(content); }

  void value(std::string_view text);
  void value(std::same_as<bool> auto truth) { literal(truth ? "true" : "false"); }
  void value(int number) { value(std::int64_t{number}); }
  void value(std::int64_t number);
  /// As a decimal string, which is exact at any size.
  void value(Count count);
  void value(Peg peg);
  void value(const Position& position);
  void value(const Move& move);
  void value(const Problem& problem);

  template <class Item> void value(const std::vector<Item>& items) {
    array([&] {
      for (const Item& item : items) value(item);
    });
  }

  /// The text of one object.
  static std::string of(const auto& writeFields) {
    Json json;
    json.object([&] { writeFields(json); });
    return std::move(json.text_);
  }

private:
  void nest(char open, const auto& writeContent, char close) {
    literal({&open, 1});
    writeContent();
    text_ += close;
  }

  /// Writes text as it is, after a comma where one is due.
  void literal(std::string_view text);

  std::string text_;
};

} // namespace hanoi::wasm
