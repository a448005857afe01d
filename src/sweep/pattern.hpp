// The sets of a family of subtraction games, straight from the parameter values. Building each game from its rules
// would take far longer than solving it.
#pragma once

#include "sweep/interleaved.hpp"
#include "sweep/plan.hpp"

namespace lastmove {

class SubtractionPattern {
 public:
  /// Nothing unless every move takes a whole set parameter, or amounts that depend on the numbers alone.
  static std::optional<SubtractionPattern> of(const SweepPlan& plan);

  enum class Reading : std::uint8_t { Forbidden, Fits, TooWide };
  using Sets = std::array<WideMoves, kLanePlayers>;
  Reading read(const Choice& choice, Sets& sets) const;

  /// If the last name is a set of 1..m that nothing else depends on: the seats that take it, as bits.
  [[nodiscard]] Players plain_last_set(const SweepPlan& plan) const;

  int players = 2;
  bool alike = false;
  [[nodiscard]] int seats() const { return alike ? 1 : players; }

 private:
  struct Amount {
    int seat;
    CompiledExpr guard;
    CompiledExpr first;
    CompiledExpr last;
  };
  struct WholeSet {
    int seat;
    int axis;
    std::vector<i64> members;
  };
  std::vector<Amount> amounts_;
  std::vector<WholeSet> sets_;
  CompiledExpr allowed_;
};

}  // namespace lastmove
