// The leads of any game with scores, by a search in depth on the exact rules.
#pragma once

#include <map>

#include "solvers/on_demand.hpp"

namespace lastmove {

class Minimax final : public OnDemandOracle {
 public:
  Minimax(const Instance& instance, Budget& budget) : OnDemandOracle(instance, budget), charge_(budget) {}

  /// Throws OutOfBudget; or Error, if play can go round in a loop.
  Verdict work_out(const State& state, int mover) override;

 private:
  /// Two alike players both count as seat 0.
  using Turn = std::pair<State, int>;
  struct Frame {
    Turn turn;
    std::vector<std::pair<State, Number>> untried;  // with their points
    std::optional<Number> best;
  };

  Verdict recall(const State& state, int mover) override;
  [[nodiscard]] Turn turn_of(State state, int mover) const { return {std::move(state), mover % instance_.movers()}; }
  Frame frame_of(Turn turn, Budget::Charge& charge);

  Budget::Charge charge_;
  std::map<Turn, Number> leads_;
};

}  // namespace lastmove
