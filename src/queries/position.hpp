// One position: its result, its moves and the move to play.
#pragma once

#include "queries/advice.hpp"

namespace lastmove {

struct PositionWorking {
  Instance instance;
  State state;
  int mover = 0;
  Verdict verdict;
  Advice advice;
  std::vector<Number> heap_values;  ///< the Grundy value of each heap, if there are several
  bool by_theorem = false;
  bool by_period = false;  ///< the answer rests on a proved period
};

struct PositionPlan {
  bool extras = true;  ///< the depth and the Grundy value are attempted too
  /// Asked for an oracle if a short search does not settle the position. It may give null.
  std::function<std::unique_ptr<Oracle>(bool with_values)> theorem;
  bool theorem_first = false;  ///< skips the short search
};

PositionWorking solve_position(Instance instance, State state, int mover, const PositionPlan& plan, Budget& budget);

/// Fails, naming the position, if Grundy values are wanted where play can go on for ever.
void refuse_endless(const Instance& instance, const Fields& state, const Verdict& verdict);

}  // namespace lastmove
