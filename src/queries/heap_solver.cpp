#include "queries/heap_solver.hpp"

#include "solvers/canonical/game_values.hpp"
#include "solvers/heap_search/heap_search.hpp"
#include "solvers/plain/plain_solver.hpp"

namespace lastmove {
namespace {

constexpr i64 kFirstTurnOfWork = 500'000;

class HeapSolver final : public OnDemandOracle {
 public:
  HeapSolver(const Instance& instance, Demand demand, Budget& budget)
      : OnDemandOracle(instance, budget), demand_(std::move(demand)), charge_(budget) {
    if (!instance.kind.linked && !demand_.depth && !demand_.grundy && !value_obstacle(instance))
      values_.emplace(instance, budget);
  }

 private:
  Verdict recall(const State& state, int mover) override {
    if (graph_) return graph_->of_heaps({state.numbers()}, mover);
    if (const auto found = by_values_.find({state, mover}); found != by_values_.end())
      return Verdict::for_mover(mover, found->second);
    return search_ ? search_->recall(state.numbers(), mover) : Verdict();
  }

  Verdict work_out(const State& state, int mover) override {
    if (graph_) return recall(state, mover);
    try {
      if (!search_ && can_search_) search_.emplace(instance_, demand_.depth || demand_.grundy, budget_);
      for (i64 work = kFirstTurnOfWork; values_ && search_; work *= 2) {
        if (take_turn(values_, work, [&] { add_by_values(state, mover); })) return recall(state, mover);
        if (take_turn(search_, work, [&] { search_->solve(state.numbers(), mover); })) values_.reset();
        can_search_ = search_.has_value();
      }
      if (search_) return search_->solve(state.numbers(), mover);
      if (!values_) throw OutOfBudget(budget_.stop().value_or(Stop::Memory));
      add_by_values(state, mover);
    } catch (const MayNotEnd&) {
      values_.reset();
      search_.reset();
      graph_ = solve_plainly(instance_, demand_, budget_, false);
    }
    return recall(state, mover);
  }

  void add_by_values(const State& state, int mover) {
    const bool wins = values_->verdict_of(state, mover).outcome(mover) == Outcome::Win;
    charge_.add(static_cast<i64>(100 + sizeof(Number) * state.size()));
    by_values_[{state, mover}] = wins;
  }

  /// Returns true if the job was done. A solver that cannot go on lets go of its memory.
  template <class Solver>
  bool take_turn(std::optional<Solver>& solver, i64 work, FunctionRef<void()> job) {
    const auto limit = budget_.limit_met_by({.work = work, .share_of_time = 1}, job);
    if (limit >= Stop::Time || (limit && budget_.work_left() <= 0)) throw OutOfBudget(*limit);
    if (limit > Stop::Work) solver.reset();
    return !limit;
  }

  Demand demand_;
  Budget::Charge charge_;
  std::optional<GameValues> values_;
  std::map<std::pair<State, int>, bool> by_values_;
  std::optional<HeapSearch> search_;
  bool can_search_ = true;
  std::unique_ptr<Oracle> graph_;
};

}  // namespace

std::unique_ptr<Oracle> solve_heaps(const Instance& instance, const Demand& demand, Budget& budget) {
  if (!instance.kind.two_sides) return solve_plainly(instance, demand, budget, false);
  auto solver = std::make_unique<HeapSolver>(instance, demand, budget);
  solver->meet(demand);
  return solver;
}

}  // namespace lastmove
