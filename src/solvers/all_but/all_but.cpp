#include "solvers/all_but/all_but.hpp"

#include <algorithm>
#include <set>

#include "game/shapes.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

constexpr i64 kWorkForAPeriod = 100'000'000;

class AllButOracle final : public HeapValueOracle {
 public:
  AllButOracle(const Instance& instance, HeapValues values, std::vector<i64> excluded)
      : HeapValueOracle(std::move(values)), instance_(instance), excluded_(std::move(excluded)) {}

  Shortlist shortlist(const State& state, int /*mover*/) override {
    if (!heap().cycle) return {};
    const std::vector<Number>& heaps = state.numbers();
    const Number total = judge(state, 0).grundy.value_or(0);
    Shortlist winning{.is_enough = true};
    for (int i = 0; i < count(heaps) && total != 0; ++i) {
      for (const Number& size : sizes_with(bit_xor(total, heap().at(heaps[i]).value_or(0)))) {
        if (size >= heaps[i] || std::ranges::find(excluded_, heaps[i] - size) != excluded_.end()) continue;
        winning.moves.emplace_back(with_heap_replaced(instance_, heaps, i, {size}, heaps.size() == 1), 0);
      }
    }
    return winning;
  }

 private:
  [[nodiscard]] std::vector<Number> sizes_with(const Number& value) const {
    const auto [preperiod, period] = *heap().cycle;
    std::vector<Number> sizes;
    for (i64 n = 0; n < preperiod + period; ++n) {
      const Number turns = (value - i64{heap().values[n]}) / heap().saltus;
      if (turns == 0 || (n >= preperiod && turns > 0 && is_whole(turns))) sizes.push_back(n + turns * period);
    }
    return sizes;
  }

  const Instance& instance_;
  std::vector<i64> excluded_;
};

std::unique_ptr<Oracle> solve_all_but(const Task& task) {
  auto excluded = is_far_along_one_pile(task) ? as_all_but(task.instance, task.budget) : std::nullopt;
  if (!excluded) return nullptr;
  HeapValues heap;
  task.budget.attempt(kWorkForAPeriod, [&] { all_but_values(*excluded, heap, task.budget); });
  return heap.cycle ? all_but_oracle(task.instance, std::move(heap), std::move(*excluded)) : nullptr;
}

std::optional<Repetition> repeat_all_but(const Task& task) {
  const auto excluded = as_all_but(task.instance, task.budget);
  if (!excluded) return std::nullopt;
  HeapValues heap;
  all_but_values(*excluded, heap, task.budget);
  return Repetition{AllBut{excluded->empty() ? 0 : excluded->back()},
                    std::make_unique<HeapValueOracle>(std::move(heap))};
}

}  // namespace

const Method kAllBut{solve_all_but, repeat_all_but};

std::unique_ptr<Oracle> all_but_oracle(const Instance& instance, HeapValues values, std::vector<i64> excluded) {
  return std::make_unique<AllButOracle>(instance, std::move(values), std::move(excluded));
}

/// Heaps more than `reach` below n are all options, so only three things decide what follows: the least value
/// `floor` that none of them has, their values above it, and the last `reach` values. When the last two, measured
/// from the floor, come round again, all later values repeat, raised by the floor's rise.
void all_but_values(const std::vector<i64>& excluded, HeapValues& heap, Budget& budget) {
  const i64 reach = excluded.empty() ? 0 : excluded.back();
  std::vector<std::uint32_t>& values = heap.values;
  std::set<i64> above;
  i64 floor = 0;
  struct Mark {
    std::vector<i64> state;
    i64 size = -1;
    i64 floor = 0;
  } mark;
  Budget::Charge charge(budget);
  for (i64 n = 0;; ++n) {
    budget.spend(10 + 4 * reach);
    charge.add(12);
    if (n > reach && values[n - reach - 1] >= floor) above.insert(values[n - reach - 1]);
    while (above.erase(floor) != 0) ++floor;
    std::vector<i64> state;
    std::set<i64> options = above;
    for (i64 amount = 1; amount <= std::min(reach, n); ++amount) {
      state.push_back(std::max<i64>(values[n - amount] - floor, -1));
      if (!std::ranges::binary_search(excluded, amount)) options.insert(values[n - amount]);
    }
    for (const i64 value : above) state.push_back(value - floor);
    i64 value = floor;
    while (options.contains(value)) ++value;
    values.push_back(static_cast<std::uint32_t>(value));
    if (n <= reach) continue;
    if (mark.size >= 0 && state == mark.state) {
      std::vector<std::uint32_t> steps;  // they repeat exactly where the values repeat with a rise
      for (i64 i = 0; i < n; ++i) steps.push_back(values[i + 1] - values[i]);
      const Cycle cycle = least_cycle(steps, {mark.size, n - mark.size});
      heap.saltus = (floor - mark.floor) / ((n - mark.size) / cycle.period);
      heap.cycle = cycle;
      return;
    }
    if (n > 2 * mark.size) mark = {std::move(state), n, floor};  // Brent's search
  }
}

}  // namespace lastmove
