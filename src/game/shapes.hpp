// Recognises kinds of rules, however they are spelt, that have a solver of their own.
#pragma once

#include <optional>
#include <vector>

#include "game/moves.hpp"

namespace lastmove {

/// Sorted, separate runs [first, last] of amounts above zero.
using Amounts = std::vector<std::pair<i64, i64>>;

/// One pile, from which each seat takes any amount in a set of its own.
struct Subtraction {
  std::vector<Amounts> sets;
  bool misere = false;
  Ties ties = Ties::Largest;

  [[nodiscard]] int players() const { return count(sets); }
  [[nodiscard]] bool two_alike() const { return players() == 2 && sets[0] == sets[1]; }
  /// The largest amount, and at least 1.
  [[nodiscard]] i64 reach() const;
};

/// True if the game has one pile, and what may be taken does not depend on its size.
bool is_subtraction(const Instance& instance);
/// For such a game: a bound on the amounts, if the rules show one.
std::optional<Number> largest_amount(const Instance& instance);
/// For such a game: its sets, as far as `ceiling`.
Subtraction subtraction_up_to(const Instance& instance, i64 ceiling, Budget& budget);

/// True if every move plainly changes each field by a bounded amount, or gives it a bounded value.
bool has_short_steps(const Instance& instance);
/// False means "perhaps it does".
bool never_raises_a_field(const Instance& instance);

/// For one pile and no memory: true if every move plainly takes stones; or with `adding`, if every move adds some.
bool only_moves_one_way(const Instance& instance, bool adding);
/// By a move that leaves just one.
bool may_enlarge_a_heap(const Instance& instance);

/// The amounts that may not be taken, if two players may take all but a few small ones. Nim has none.
std::optional<std::vector<i64>> as_all_but(const Instance& instance, Budget& budget);

/// Digit k says what may be left of a heap after taking k stones.
struct OctalCode {
  static constexpr int kNoHeap = 1;
  static constexpr int kOneHeap = 2;
  static constexpr int kTwoHeaps = 4;
  static constexpr int kUnequalHeaps = 8;  ///< beyond the standard code; the Guy-Smith theorem does not cover it
  std::vector<int> digits;
};
std::optional<OctalCode> as_octal(const Instance& instance);

}  // namespace lastmove
