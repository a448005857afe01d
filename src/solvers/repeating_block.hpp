// Who loses and who owns sizes in the part of a table that repeats.
#pragma once

#include "solvers/oracle.hpp"

namespace lastmove {

struct RepeatingBlock {
  Players losers = 0;     ///< lose somewhere, with some mover
  Players survivors = 0;  ///< do not lose somewhere, with some mover
  Players owners = 0;     ///< of two players, win some size whoever starts

  /// After Duchêne, Heinrich, Nowakowski and Parreau; for two players.
  [[nodiscard]] Class game_class() const {
    if (owners == 0) return Class::UltimatelyImpartial;
    if (owners == 3) return Class::Fair;
    return survivors == owners ? Class::StronglyDominant : Class::WeaklyDominant;
  }

  /// Takes in one size, given who loses for each mover.
  void add(std::span<const Players> column) {
    const Players everyone = column.size() == 64 ? ~Players{0} : only(count(column)) - 1;
    for (const Players cell : column) {
      losers |= cell;
      survivors |= everyone & ~cell;
    }
    if (column.size() == 2 && column[0] == column[1] && column[0] != 0) owners |= column[0] ^ 3;
  }
};

}  // namespace lastmove
