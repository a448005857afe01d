// The moves from a position, judged by an oracle, and the one to play.
#pragma once

#include "game/stepper.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

struct Option {
  State next;
  Verdict verdict;  ///< with the next player to move
  int order = 0;
  Number points;  ///< that the move scores. The verdict counts them.
};

struct Advice {
  std::vector<Option> options;  ///< sorted; only the first few, unless all_listed
  std::vector<State> winning;   ///< sorted
  /// A winner makes progress and hurries, a loser delays, and with more players the tie rule decides.
  std::optional<Option> best;
  bool all_listed = true;
  bool all_judged = true;  ///< so that `winning` is complete
};

class Adviser {
 public:
  Adviser(const Instance& instance, Oracle& oracle, Budget& budget)
      : instance_(instance), oracle_(oracle), budget_(budget), stepper_(instance, budget) {}

  /// Lists at most `most_listed` options. What it has found stays in `advice` if the budget runs out.
  void advise(const State& state, int mover, std::size_t most_listed, Advice& advice);
  /// Visits the positions one move ahead while `visit` returns true, and returns false if it did not.
  bool for_each_next(const State& state, int mover, VisitTurn visit);

 private:
  Option option_of(const State& next, int order, const Number& points, int mover);
  [[nodiscard]] bool is_better(const Option& a, const Option& b, int mover) const;

  const Instance& instance_;
  Oracle& oracle_;
  Budget& budget_;
  Stepper stepper_;
};

/// Sorts and removes repeats. Call it once advise() has ended, in either way.
void finish(Advice& advice);

}  // namespace lastmove
