// When a period is sought for one pile, and how far.
#include "solvers/finite_state/far_thresholds.hpp"

namespace lastmove {
namespace {

/// With the memories that the largest size demanded can have.
std::optional<FiniteState> rules_far_out(const Task& task) {
  Region far = task.demand.region;
  const Number last = far.most(0);
  far.axes[0] = {{last, last}};
  std::optional<FiniteState> rules;
  const bool beyond_any_table = last > limits::kPeriodTable;
  task.budget.attempt(beyond_any_table ? kAllWork : kAnalysisWork, [&] {
    std::vector<Fields> seeds;
    far.for_each(task.instance, task.budget,
                 [&](const Fields& state) { seeds.emplace_back(state.begin() + 1, state.end()); });
    rules = as_finite_state(task.instance, seeds, task.budget);
  });
  return rules;
}

std::unique_ptr<Oracle> solve_by_period(const Task& task) {
  auto rules = is_far_along_one_pile(task) ? rules_far_out(task) : std::nullopt;
  if (!rules) return nullptr;
  auto table = find_repeating_results(task.instance, std::move(*rules), task.demand.grundy,
                                      task.demand.region.most(0) / 4, task.budget, task.later_methods);
  return table ? std::move(table->oracle) : nullptr;
}

std::optional<Repetition> repeat_by_windows(const Task& task) {
  auto rules = as_finite_state(task.instance, {}, task.budget);
  if (!rules) return std::nullopt;
  const Number never = 2 * (rules->phase.threshold + limits::kThreshold);
  auto table = find_repeating_results(task.instance, std::move(*rules), task.demand.grundy, never, task.budget,
                                      task.later_methods);
  if (!table) return std::nullopt;
  const auto& [phase, reach, memories] = table->rules;
  EqualWindows argument{table->windows, reach, phase.threshold.small(), phase.modulus,
                        table->oracle->repeats().value().stretches};
  return Repetition{std::move(argument), std::move(table->oracle)};
}

}  // namespace

const Method kFiniteState{solve_by_period, repeat_by_windows};

}  // namespace lastmove
