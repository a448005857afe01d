// The positions that --over and --set name, grouped by the game that they belong to.
#pragma once

#include "queries/request.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

struct Member {
  Instance instance;
  Region region;
  /// For each name of --over: its field, or -1 for a parameter.
  std::vector<int> fields;
  Position parameters;  ///< in the places of their names

  /// The values of the --over names at this state.
  [[nodiscard]] Position position(const Fields& state) const {
    Position values = parameters;
    for (int i = 0; i < count(fields); ++i) {
      if (fields[i] >= 0) values[i] = state[fields[i]];
    }
    return values;
  }
};

/// True if the number of players depends on this parameter.
bool counts_players(const Game& game, const std::string& parameter);
/// Fails unless every pile and parameter has its values, and checks the rules for slips.
void check_family(const Request& request, Budget& budget);
/// How many combinations of values --over names.
Number volume_of(const Request& request);
/// Visits one member for each choice of the parameters that the rules allow, in order.
/// `skipped` is told how many combinations each forbidden choice stands for.
void for_each_member(const Request& request, Budget& budget, FunctionRef<void(Member&)> visit,
                     FunctionRef<void(const Number&)> skipped);
inline void for_each_member(const Request& request, Budget& budget, FunctionRef<void(Member&)> visit) {
  for_each_member(request, budget, visit, [](const Number&) {});
}

/// `given`, with the least values that the rules allow for the other parameters. Fails if it finds none nearby.
Bindings least_values(const Game& game, const Bindings& given);
/// `length` values from there on, but only a few for a number of players.
Axis default_range(const Game& game, const Bindings& given, const Parameter& parameter, i64 length);
[[noreturn]] void refuse_empty_range();

/// Fails unless the rules allow Grundy values.
void require_grundy(const Instance& instance, const Span& span);
void require_depth(const Instance& instance, const Span& span);
void require_scores(const Instance& instance, const Span& span);

}  // namespace lastmove
