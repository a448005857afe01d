// The values of a hexadecimal game, and the proof of their arithmetic period.
#include "game/arithmetic_period.hpp"
#include "game/moves.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/sequences.hpp"
#include "solvers/splitting/splitting.hpp"
#include "solvers/splitting/three_heaps.hpp"

namespace lastmove {
namespace {

constexpr i64 kFirstLookForAGrowth = 64;  // sizes
constexpr i64 kLongestGrowthTried = 400;  // to the end of its first period: the check is cubic in that
constexpr i64 kWorkToCheckAGrowth = 200'000'000;

/// Values repeat with a steady rise exactly where their differences repeat.
std::optional<Growth> seen_growth(Terms values, Budget& budget) {
  std::vector<std::uint32_t> steps;
  for (std::size_t size = 1; size < values.size(); ++size) steps.push_back(values[size] - values[size - 1]);
  const std::optional<Cycle> cycle = guess_cycle(steps, budget);
  if (!cycle || cycle->preperiod + cycle->period > kLongestGrowthTried) return std::nullopt;
  return Growth{*cycle, i64{values[cycle->preperiod + cycle->period]} - i64{values[cycle->preperiod]}};
}

class GrowingOracle final : public HeapValueOracle {
 public:
  GrowingOracle(const Instance& instance, HeapValues values)
      : HeapValueOracle(std::move(values)), instance_(instance), code_(as_hexadecimal(instance).value()) {}

  Shortlist shortlist(const State& state, int /*mover*/) override {
    const std::vector<Number>& heaps = state.numbers();
    const Number total = judge(state, 0).grundy.value_or(0);
    Shortlist winning;
    for (int i = 0; i < count(heaps) && total != 0; ++i) {
      for (const Fields& left : splits_with(heaps[i], bit_xor(total, heap().at(heaps[i]).value_or(0))))
        winning.moves.emplace_back(with_heap_replaced(instance_, heaps, i, left, false), 0);
    }
    return winning;
  }

 private:
  /// Those that leave one heap with the value, or two equal heaps, which cancel, or all three.
  [[nodiscard]] std::vector<Fields> splits_with(const Number& size, const Number& value) const {
    std::vector<Fields> splits;
    for (const Number& single : heap().sizes_with(value)) {
      for (i64 taken = 0; taken < std::ssize(code_.digits); ++taken) {
        const Number twin = (size - taken - single) / 2;
        Fields left{single, twin, twin};
        std::erase(left, 0);
        if (twin >= 0 && is_whole(twin) && code_.allows(taken, count(left))) splits.push_back(std::move(left));
      }
    }
    return splits;
  }

  const Instance& instance_;
  HexadecimalCode code_;
};

}  // namespace

std::unique_ptr<Oracle> growing_hexadecimal_oracle(const Instance& instance, HeapValues values) {
  return std::make_unique<GrowingOracle>(instance, std::move(values));
}

void hexadecimal_values(const HexadecimalCode& code, i64 last, HeapValues& heap, Budget& budget) {
  ThreeHeapSolver solver(code, heap.values, budget);
  std::optional<Cycle> tried;
  for (i64 next_look = kFirstLookForAGrowth; std::ssize(heap.values) <= last && !heap.cycle;) {
    budget.report(tr_later("Finding Grundy values"), static_cast<double>(heap.values.size()),
                  static_cast<double>(last));
    solver.add_value();
    if (std::ssize(heap.values) < next_look) continue;
    next_look *= 2;
    const std::optional<Growth> growth = seen_growth(heap.values, budget);
    if (!growth || std::exchange(tried, growth->cycle) == growth->cycle) continue;
    budget.attempt(kWorkToCheckAGrowth, [&] {
      if (!goes_on_for_ever(code, heap.values, *growth, budget)) return;
      heap.cycle = growth->cycle;
      heap.saltus = growth->saltus;
    });
  }
}

}  // namespace lastmove
