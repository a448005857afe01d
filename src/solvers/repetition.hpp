// What a method shows when it proves that the results of a one-pile game repeat for ever.
#pragma once

#include <variant>

#include "solvers/repeating_block.hpp"

namespace lastmove {

/// Two runs of columns are equal, and each is as long as a move can reach back.
struct EqualWindows {
  Cycle windows;  ///< where the first starts, and how far on the second does
  i64 reach = 0;
  /// From here on, the rules depend only on the size's remainder by `modulus`. None if they never depend on the size.
  std::optional<i64> threshold;
  i64 modulus = 1;
  std::vector<Stretch> skipped;
};
/// Grundy values of a splitting game repeat for long enough.
struct GuySmith {
  i64 most_taken = 0;
};
/// Every large amount may be taken.
struct AllBut {
  i64 last_excluded = 0;
};
using Argument = std::variant<EqualWindows, GuySmith, AllBut>;

/// The least cycle of the results, all movers together.
struct LeastCycle {
  Cycle cycle;
  RepeatingBlock block;
};

struct Repetition {
  Argument argument;
  /// It has no cycle if a limit came first. It may be null if there is `least`, or if no larger table could be made.
  std::unique_ptr<Oracle> oracle;
  std::optional<i64> solved_to;          ///< how far it got, if a limit came first
  std::optional<LeastCycle> least;       ///< from a method that finds it without keeping a table
  std::optional<Cycle> least_of_values;  ///< of the Grundy values, from a method that has it at hand
  bool is_last_word = false;             ///< it went on until a limit stopped it, so no other table can add anything
};

}  // namespace lastmove
