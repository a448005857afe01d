// A position: a list of numbers, and the ruleset that knows what they mean.
#pragma once

#include <vector>

#include "lastmove/number.hpp"

namespace lastmove {

struct Instance;
class Ruleset;

/// The piles, then the memories, then any free parameters.
using Fields = std::vector<Number>;

/// The two rulesets of written moves. The numbers are Fields; or they are the sizes of any number of heaps, sorted.
const Ruleset& pile_rules();
const Ruleset& heap_rules();

class State {
 public:
  State() = default;
  State(const Ruleset& ruleset, std::vector<Number> numbers) : ruleset_(&ruleset), numbers_(std::move(numbers)) {}
  /// In a game that splits, the fields are heaps.
  State(const Instance& instance, Fields fields);
  /// In a game that does not split, a single heap is just the game's pile.
  static State of_heaps(const Instance& instance, std::vector<Number> sorted);

  [[nodiscard]] const Ruleset& ruleset() const { return *ruleset_; }
  [[nodiscard]] bool is_piles() const { return ruleset_ == &pile_rules(); }
  [[nodiscard]] bool is_heaps() const { return ruleset_ == &heap_rules(); }

  [[nodiscard]] const std::vector<Number>& numbers() const { return numbers_; }
  [[nodiscard]] std::size_t size() const { return numbers_.size(); }
  const Number& operator[](std::size_t i) const { return numbers_[i]; }

  friend bool operator==(const State& a, const State& b) { return a.numbers_ == b.numbers_; }
  friend std::strong_ordering operator<=>(const State& a, const State& b) { return a.numbers_ <=> b.numbers_; }

 private:
  const Ruleset* ruleset_ = &pile_rules();
  std::vector<Number> numbers_;
};

}  // namespace lastmove
