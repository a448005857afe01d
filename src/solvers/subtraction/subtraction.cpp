// The choice among a period, a table and the sieve.
#include "solvers/subtraction/subtraction.hpp"

#include "solvers/subtraction/sieve.hpp"

namespace lastmove {
namespace {

constexpr i64 kLargestMove = i64{1} << 36;
constexpr std::size_t kMostRunsWithoutSieve = 64;

std::unique_ptr<Oracle> table_through_period(const Task& task, i64 reach) {
  const auto& [instance, demand, budget, later_methods] = task;
  const Number& last = demand.region.most(0);
  const Subtraction game = subtraction_up_to(instance, reach, budget);
  std::optional<LeastCycle> found;
  i64 solved = 0;
  const i64 give_up_at = last.is_small() ? last.small() / 4 : std::numeric_limits<i64>::max();
  const bool is_done = budget.attempt([&] { found = find_period(game, task.budget, solved, give_up_at); });
  const Number first = std::max<Number>(demand.region.least(0) - demand.ahead * reach, 0);
  return subtraction_table(game, found ? std::optional(found->cycle) : std::nullopt, first,
                           is_done || first > kShortTable ? last : kShortTable, budget);
}

std::unique_ptr<Oracle> table_from_zero(const Task& task) {
  const auto& [instance, demand, budget, later_methods] = task;
  const Number& last = demand.region.most(0);
  const i64 ceiling = std::min<Number>(last, std::min(budget.free_memory(), kLargestMove)).small();
  if (last > ceiling) {
    budget.note(Stop::Memory);
    if (demand.region.least(0) > ceiling) return nullptr;
  }
  const Subtraction game = subtraction_up_to(instance, ceiling, budget);
  const auto is_scattered = [](const Amounts& set) { return set.size() > kMostRunsWithoutSieve; };
  if (instance.two_players() && std::ranges::any_of(game.sets, is_scattered)) return sieve_table(game, ceiling, budget);
  return subtraction_table(game, std::nullopt, 0, ceiling, budget, ceiling);
}

std::unique_ptr<Oracle> solve_subtraction(const Task& task) {
  if (task.demand.depth || task.demand.grundy || !is_subtraction(task.instance)) return nullptr;
  const Number& last = task.demand.region.most(0);
  const Number reach = largest_amount(task.instance).value_or(last);
  const bool period_helps = last > kShortTable && reach < last && reach <= kLargestMove;
  return period_helps ? table_through_period(task, reach.small()) : table_from_zero(task);
}

/// The search keeps no table, so that the memory does not grow with the period.
std::optional<Repetition> repeat_subtraction(const Task& task) {
  const auto game = task.demand.grundy ? std::nullopt : finite_subtraction(task.instance, task.budget);
  if (!game) return std::nullopt;
  Repetition found{.is_last_word = true};
  i64 solved = 0;
  task.budget.attempt([&] { found.least = find_period(*game, task.budget, solved); });
  if (!found.least) {
    if (solved > 0) found.solved_to = solved - 1;
    return found;
  }
  const Cycle cycle = found.least->cycle;
  found.argument = EqualWindows{cycle, game->reach()};
  if (!task.demand.period_only || cycle.preperiod + cycle.period + game->reach() <= kMostReplayed)
    found.oracle = subtraction_table(*game, cycle, 0, cycle.preperiod + cycle.period, task.budget);
  return found;
}

}  // namespace

const Method kSubtraction{solve_subtraction, repeat_subtraction};

std::optional<Subtraction> finite_subtraction(const Instance& instance, Budget& budget) {
  const auto reach = is_subtraction(instance) ? largest_amount(instance) : std::nullopt;
  if (!reach) return std::nullopt;
  if (*reach > kLargestMove) throw OutOfBudget(Stop::Memory);
  return subtraction_up_to(instance, reach->small(), budget);
}

}  // namespace lastmove
