// Boxes of positions.
#pragma once

#include "expr/sets.hpp"
#include "game/moves.hpp"

namespace lastmove {

/// A box of positions: the values of each slot. A memory with no values listed is at its start.
struct Region {
  std::vector<Runs> axes;

  static Region point(const Fields& state);
  /// Every pile from 0 to `last`.
  static Region cube(const Instance& instance, i64 last);
  [[nodiscard]] Number volume() const;
  /// Of the box that reaches from its far corner down to zero.
  [[nodiscard]] Number volume_below() const;
  [[nodiscard]] const Number& least(int slot) const { return axes[slot].front().first; }
  [[nodiscard]] const Number& most(int slot) const { return axes[slot].back().last; }
  /// Sets the memories that have no values listed, and says whether the position exists.
  bool complete(const Instance& instance, Fields& state) const;
  /// Visits the positions that exist, in order.
  void for_each(const Instance& instance, Budget& budget, FunctionRef<void(const Fields&)> visit) const;
};

/// Visits every combination of one value from each list, in order, while `visit` returns true. Empty lists give 0.
bool for_each_combination(const std::vector<Runs>& axes, FunctionRef<bool(const Fields&)> visit);

}  // namespace lastmove
