#pragma once

#include <cassert>
#include <utility>
#include <variant>

namespace hanoi {

/// A value, or the reason why there is none. The core throws nothing.
template <class Value, class Error> class [[nodiscard]] Result {
public:
  Result(Value value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  Value& operator*() { return held<Value>(state_); }
  const Value& operator*() const { return held<Value>(state_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Error& error() const { return held<Error>(state_); }

private:
  template <class Kind> static auto& held(auto& state) {
    assert(std::holds_alternative<Kind>(state));
    return *std::get_if<Kind>(&state);
  }

  std::variant<Value, Error> state_;
};

} // namespace hanoi
