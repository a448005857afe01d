// The methods that prove that the results of a one-pile game repeat for ever.
#pragma once

#include <variant>

#include "solvers/oracle.hpp"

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

struct Repetition {
  Argument argument;
  std::unique_ptr<Oracle> oracle;  ///< it has no cycle if a limit came first
  std::optional<i64> solved_to;    ///< how far it then got
};

/// Nothing if no method suits the game. The oracle knows Grundy values if they are asked for.
std::optional<Repetition> prove_repetition(const Instance& instance, bool grundy, Budget& budget);

}  // namespace lastmove
