// Sources of formulas. A new kind of guesser needs only this interface; one whose formulas leave linear arithmetic
// (binary or Fibonacci digits) also needs its own Decider for the same Obligations.
#pragma once

#include "proof/kernel/samples.hpp"
#include "proof/method.hpp"

namespace lastmove {

class Guesser {
 public:
  virtual ~Guesser() = default;
  /// The next formulas to try, or nothing if it has run out of ideas.
  virtual std::optional<Formulas> guess() = 0;
  /// The last guess fails at or one move after this position.
  virtual void refuted_near(const Fields& /*point*/) {}
};

/// For one unbounded pile or parameter: each value of the rest gives a row that repeats. Null for any other game.
std::unique_ptr<Guesser> guess_by_rows(const Instance& instance, SolveRegion solve, Budget& budget);
/// For any game: cells of linear bounds and remainders, from boxes of growing size. Null if it has too many slots.
std::unique_ptr<Guesser> guess_by_cells(const Instance& instance, SolveRegion solve, Budget& budget);

inline int formulas_per_mover(const Instance& instance) { return instance.kind.two_players ? 2 : instance.players(); }

/// The largest constant in the rules, up to a million.
i64 largest_constant(const Instance& instance);

}  // namespace lastmove
