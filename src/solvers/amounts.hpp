// The sets of a subtraction game, listed.
#pragma once

#include "game/shapes.hpp"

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

/// Those of a game of which is_subtraction holds, as far as `ceiling`.
Subtraction subtraction_up_to(const Instance& instance, i64 ceiling, Budget& budget);
/// The amounts that may not be taken, if two players may take all but a few small ones. Nim has none.
std::optional<std::vector<i64>> as_all_but(const Instance& instance, Budget& budget);

}  // namespace lastmove
