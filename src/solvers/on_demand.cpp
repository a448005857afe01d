#include "solvers/on_demand.hpp"

#include "game/moves.hpp"

namespace lastmove {

void OnDemandOracle::meet(const Demand& demand) {
  const auto solve = [&](const State& state) {
    for (int mover = 0; mover < instance_.players(); ++mover) {
      if (demand.mover.value_or(mover) == mover && !recall(state, mover).known) work_out(state, mover);
    }
  };
  is_spent_ = !budget_.attempt([&] {
    if (demand.position) return solve(*demand.position);
    demand.region.for_each(instance_, budget_, [&](const Fields& fields) {
      solve(as_state(instance_, fields));
      budget_.report(tr_later("Exploring positions"), to_double(fields[0]));
    });
  });
}

Verdict OnDemandOracle::at(const Fields& state, int mover) try {
  return judge(as_state(instance_, state), mover);
} catch (const OutOfBudget& out) {
  budget_.note(out.stop);
  return {};
}

Verdict OnDemandOracle::judge(const State& state, int mover) {
  Verdict verdict = recall(state, mover);
  if (!verdict.known && !is_spent_) is_spent_ = !budget_.attempt([&] { verdict = work_out(state, mover); });
  return verdict;
}

}  // namespace lastmove
