// A value that a program held, and the JSON in which a recording has it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi::grader {

struct Value {
  enum class Kind : std::uint8_t {
    number,
    text,
    word,    ///< anything else that is only shown: `None`, `1.5`
    items,   ///< a list as it was
    tuple,   ///< Python's
    record,  ///< an object of the class `text`, or a dict; `parts` are keys and values by turns
    watched, ///< the list `number`, whose changes are recorded
  };

  Kind kind = Kind::word;
  /// For a record, what tells it from an equal one.
  std::int64_t number = 0;
  std::string text{};
  std::vector<Value> parts{};

  bool operator==(const Value&) const = default;

  bool isScalar() const { return kind <= Kind::word; }
  bool isNothing() const { return kind == Kind::word && (text == "None" || text == "undefined"); }
  /// A scalar without quotes.
  std::string plain() const { return kind == Kind::number ? std::to_string(number) : text; }
  /// The watched lists in it, at any depth.
  std::vector<int> lists() const;
  /// A scalar's text, or the first text among its parts: a peg is often kept with its name.
  std::string label() const;
};

/// The items of a JSON array of whole numbers, strings and such arrays. An inner array is a value,
/// whose first item names its kind.
std::optional<std::vector<Value>> parseRecord(std::string_view json);

} // namespace hanoi::grader
