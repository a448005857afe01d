#include "solvers/splitting/splitting.hpp"

#include "solvers/heap_sums.hpp"

namespace lastmove {
namespace {

std::unique_ptr<Oracle> solve_splitting(const Task& task) {
  if (!task.instance.kind.splits) return nullptr;
  return sum_of_heaps(splitting_values(task.instance, task.demand.region.most(0), task.budget));
}

std::optional<Repetition> repeat_octal(const Task& task) {
  const auto code = task.instance.kind.splits ? as_octal(task.instance) : std::nullopt;
  if (!code || std::ranges::max(code->digits) >= OctalCode::kUnequalHeaps) return std::nullopt;
  HeapValues heap = splitting_values(task.instance, limits::kPeriodTable, task.budget);
  const auto solved_to = heap.values.empty() ? std::nullopt : std::optional<i64>(std::ssize(heap.values) - 1);
  return Repetition{.argument = GuySmith{std::ssize(code->digits) - 1},
                    .oracle = sum_of_heaps(std::move(heap)),
                    .solved_to = solved_to,
                    .is_last_word = true};
}

}  // namespace

const Method kSplitting{solve_splitting, repeat_octal};

HeapValues splitting_values(const Instance& instance, const Number& last, Budget& budget) {
  HeapValues heap;
  const i64 end = std::min<Number>(last, limits::kPeriodTable).small();
  budget.attempt([&] {
    const auto code = as_octal(instance);
    code ? octal_values(*code, end, heap, budget) : split_values(instance, end, heap, budget);
  });
  return heap;
}

}  // namespace lastmove
