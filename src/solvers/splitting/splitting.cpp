#include "solvers/splitting/splitting.hpp"

#include "solvers/heap_sums.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

/// Every heap of an octal game exists, so a line of them is read off as it is stored.
class OctalOracle final : public HeapValueOracle {
 public:
  using HeapValueOracle::HeapValueOracle;

  bool read_codes(const Fields& first, int /*mover*/, std::span<i64> codes) override {
    if (first[0] < 0 || first[0] + std::ssize(codes) > std::ssize(heap().values)) return false;
    std::ranges::transform(std::span(heap().values).subspan(first[0].small(), codes.size()), codes.begin(),
                           [](i64 value) { return value == 0 ? 1 : 2 * value; });
    return true;
  }
};

std::unique_ptr<Oracle> solve_splitting(const Task& task) {
  if (!task.instance.kind.splits) return nullptr;
  HeapValues heap = splitting_values(task.instance, task.demand.region.most(0), task.budget);
  if (heap.saltus > 0) return growing_hexadecimal_oracle(task.instance, std::move(heap));
  if (!task.demand.depth && as_octal(task.instance)) return std::make_unique<OctalOracle>(std::move(heap));
  return std::make_unique<HeapValueOracle>(std::move(heap));
}

LeastCycle cycle_of_results(const HeapValues& heap) {
  const auto [preperiod, period] = heap.cycle.value();
  std::vector<std::uint32_t> wins(heap.values.begin(), heap.values.begin() + preperiod + period);
  for (std::uint32_t& value : wins) value = value == 0 ? 0 : 1;
  return {least_cycle(wins, {preperiod, period}), {.losers = 3, .survivors = 3}};
}

std::optional<Repetition> repeat_hexadecimal(const Task& task) {
  constexpr i64 kSizesForAPeriod = 2048;
  HeapValues heap = splitting_values(task.instance, kSizesForAPeriod, task.budget);
  if (!heap.cycle) return std::nullopt;
  ArithmeticPeriod argument{heap.values};
  return Repetition{std::move(argument), std::make_unique<HeapValueOracle>(std::move(heap))};
}

std::optional<Repetition> repeat_splitting(const Task& task) {
  if (as_hexadecimal(task.instance)) return repeat_hexadecimal(task);
  const auto code = task.instance.kind.splits ? as_octal(task.instance) : std::nullopt;
  if (!code || std::ranges::max(code->digits) >= OctalCode::kUnequalHeaps) return std::nullopt;
  HeapValues heap = splitting_values(task.instance, limits::kPeriodTable, task.budget);
  const auto solved_to = heap.values.empty() ? std::nullopt : std::optional<i64>(std::ssize(heap.values) - 1);
  Repetition found{.argument = GuySmith{std::ssize(code->digits) - 1},
                   .solved_to = solved_to,
                   .least = heap.cycle ? std::optional(cycle_of_results(heap)) : std::nullopt,
                   .least_of_values = heap.cycle,
                   .is_last_word = true};
  found.oracle = std::make_unique<HeapValueOracle>(std::move(heap));
  return found;
}

}  // namespace

const Method kSplitting{solve_splitting, repeat_splitting};

HeapValues splitting_values(const Instance& instance, const Number& last, Budget& budget) {
  HeapValues heap;
  const i64 end = std::min<Number>(last, limits::kPeriodTable).small();
  budget.attempt([&] {
    if (const auto code = as_hexadecimal(instance)) return hexadecimal_values(*code, end, heap, budget);
    const auto code = as_octal(instance);
    code ? octal_values(*code, end, heap, budget) : split_values(instance, end, heap, budget);
  });
  return heap;
}

}  // namespace lastmove
