// Ways to write whole numbers in which finite automata can add.
//
// Each place value is a fixed combination of those before it, and a number is written greedily: the largest place value
// as often as it fits, and so on down. A larger number then has the later word in dictionary order.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/arithmetic.hpp"

namespace lastmove {

/// Most significant first.
using Word = std::vector<int>;
/// The state from which nothing is accepted.
inline constexpr int kDead = -1;

struct NumberSystem {
  std::string_view name;  ///< as JSON gives it
  /// A place value is factors[0] times the one before, plus factors[1] times the one before that, and so on. The first
  /// few lack some of these terms, and have 1 in their stead.
  std::vector<int> factors;

  [[nodiscard]] int order() const { return count(factors); }
  [[nodiscard]] bool is_base() const { return order() == 1; }
  /// The digits are 0 to radix() - 1.
  [[nodiscard]] int radix() const { return factors[0] + (is_base() ? 0 : 1); }
  /// Reads one digit in the automaton of the words that greedy writing gives (Parry, 1960). It starts in state 0.
  [[nodiscard]] int after(int state, int digit) const {
    const int most = factors[state] - (state + 1 == order() ? 1 : 0);
    if (digit > most) return kDead;
    return digit < most ? 0 : (state + 1) % order();
  }

  [[nodiscard]] Number place_value(int place) const;
  /// With no leading zero. Throws std::overflow_error past limits::kBitsInDigits.
  [[nodiscard]] Word word_of(Number x) const;
  [[nodiscard]] Number value_of(const Word& word) const;
};

/// The likeliest first. A system is known by its address in this list.
std::span<const NumberSystem> number_systems();
const NumberSystem& binary();

}  // namespace lastmove
