// A position: named fields, or a bag of heaps.
#pragma once

#include <variant>
#include <vector>

#include "game/kind.hpp"
#include "lastmove/number.hpp"

namespace lastmove {

/// The piles, then the memories, then any free parameters.
using Fields = std::vector<Number>;

/// The heaps of a game of one pile and no memory, in order of size.
struct Heaps {
  std::vector<Number> sizes;

  auto operator<=>(const Heaps&) const = default;
};

/// Either. In a game that splits every position is Heaps; in any other, a single heap is just the game's pile.
class State {
 public:
  State() = default;
  State(const GameKind& kind, Fields fields) : value_(std::move(fields)) {
    if (kind.splits) value_ = Heaps{std::get<Fields>(std::move(value_))};
  }
  State(const GameKind& kind, Heaps heaps) : value_(std::move(heaps)) {
    if (!kind.splits && size() == 1) value_ = Fields(std::get<Heaps>(std::move(value_)).sizes);
  }

  [[nodiscard]] bool is_heaps() const { return std::holds_alternative<Heaps>(value_); }
  [[nodiscard]] const Fields& fields() const { return std::get<Fields>(value_); }
  [[nodiscard]] const Heaps& heaps() const { return std::get<Heaps>(value_); }

  /// Of either kind, for writing them out.
  [[nodiscard]] const std::vector<Number>& numbers() const { return is_heaps() ? heaps().sizes : fields(); }
  [[nodiscard]] std::size_t size() const { return numbers().size(); }
  const Number& operator[](std::size_t i) const { return numbers()[i]; }

  friend bool operator==(const State& a, const State& b) { return a.numbers() == b.numbers(); }
  friend std::strong_ordering operator<=>(const State& a, const State& b) { return a.numbers() <=> b.numbers(); }

 private:
  std::variant<Fields, Heaps> value_;
};

}  // namespace lastmove
