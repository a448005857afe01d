// A way to solve games. Each has a folder of its own, and knows no other. queries/methods.cpp lists them in order.
#pragma once

#include "solvers/oracle.hpp"

namespace lastmove {

/// Meets a demand as far as the budget allows. Never null.
using Solve = FunctionRef<std::unique_ptr<Oracle>(const Instance&, const Demand&, Budget&)>;

struct Task {
  const Instance& instance;  ///< it has no free parameters
  const Demand& demand;
  Budget& budget;
  Solve later_methods;  ///< for handing on a part of the work
};

/// What a method shows when it proves that the results of a one-pile game repeat for ever.
struct Repetition {
  Argument argument;
  /// It has no cycle if a limit came first. It may be null if there is `least`, or if no larger table could be made.
  std::unique_ptr<Oracle> oracle;
  std::optional<i64> solved_to;  ///< how far it got, if a limit came first
  std::optional<LeastCycle> least;
  std::optional<Cycle> least_of_values;
  bool is_last_word = false;  ///< it went on until a limit stopped it, so no other table can add anything
};

struct Method {
  /// Null if the method does not take this game, or cannot give all that is demanded; the next one is then asked. The
  /// next is also asked if this one throws OutOfBudget.
  std::unique_ptr<Oracle> (*solve)(const Task&) = nullptr;
  /// Optional, and asked only about one pile: a proof that the results repeat, with Grundy values if they are demanded.
  /// The demand has no region.
  std::optional<Repetition> (*repeat)(const Task&) = nullptr;
};

/// For a look at the rules that may turn out to be of no use.
inline constexpr i64 kAnalysisWork = 5'000'000;
/// Up to these sizes, filling the table is quicker than looking for a period.
inline constexpr i64 kShortTable = 1 << 16;
inline constexpr i64 kShortGrundyTable = 1000;

/// True if a period would be the quickest way to meet the demand. It gives no depths.
inline bool is_far_along_one_pile(const Task& task) {
  const Demand& demand = task.demand;
  return task.instance.one_pile() && !demand.depth &&
         demand.region.most(0) > (demand.grundy ? kShortGrundyTable : kShortTable);
}

}  // namespace lastmove
