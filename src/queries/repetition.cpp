#include "queries/repetition.hpp"

#include <algorithm>

#include "queries/methods.hpp"
#include "solvers/finite_state/far_thresholds.hpp"
#include "solvers/heap_sums.hpp"

namespace lastmove {
namespace {

std::optional<Repetition> by_splitting(const Instance& instance, Budget& budget) {
  const auto code = as_octal(instance);
  if (!code || std::ranges::max(code->digits) >= OctalCode::kUnequalHeaps) return std::nullopt;
  HeapValues heap = splitting_values(instance, limits::kPeriodTable, budget);
  const auto solved_to = heap.values.empty() ? std::nullopt : std::optional<i64>(std::ssize(heap.values) - 1);
  return Repetition{GuySmith{std::ssize(code->digits) - 1}, sum_of_heaps(std::move(heap)), solved_to};
}

std::optional<Repetition> by_subtraction(const Instance& instance, Budget& budget) {
  const auto game = finite_subtraction(instance, budget);
  i64 solved = 0;
  const auto found = game ? find_period(*game, budget, solved) : std::nullopt;
  if (!found) return std::nullopt;
  const Cycle cycle = found->cycle;
  return Repetition{EqualWindows{cycle, game->reach()},
                    subtraction_table(*game, cycle, 0, cycle.preperiod + cycle.period, budget)};
}

std::optional<Repetition> by_all_but(const Instance& instance, Budget& budget) {
  const auto excluded = as_all_but(instance, budget);
  if (!excluded) return std::nullopt;
  HeapValues heap;
  all_but_values(*excluded, heap, budget);
  return Repetition{AllBut{excluded->empty() ? 0 : excluded->back()}, sum_of_heaps(std::move(heap))};
}

std::optional<Repetition> by_finite_state(const Instance& instance, bool grundy, Budget& budget) {
  auto rules = as_finite_state(instance, {}, budget);
  if (!rules) return std::nullopt;
  const Number never = 2 * (rules->phase.threshold + limits::kThreshold);
  auto table = find_repeating_results(instance, std::move(*rules), grundy, never, budget);
  if (!table) return std::nullopt;
  const auto& [phase, reach, memories] = table->rules;
  EqualWindows argument{table->windows, reach, phase.threshold.small(), phase.modulus, table->oracle->stretches()};
  return Repetition{std::move(argument), std::move(table->oracle)};
}

}  // namespace

std::optional<Repetition> prove_repetition(const Instance& instance, bool grundy, Budget& budget) {
  if (instance.piles != 1 || instance.width != instance.fields) return std::nullopt;
  if (instance.splits) return by_splitting(instance, budget);
  std::optional<Repetition> found = grundy ? std::nullopt : by_subtraction(instance, budget);
  if (!found) found = by_all_but(instance, budget);
  return found ? std::move(found) : by_finite_state(instance, grundy, budget);
}

}  // namespace lastmove
