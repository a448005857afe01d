#include "solvers/finite_state/finite_state.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

class RepeatingOracle final : public Oracle {
 public:
  RepeatingOracle(std::unique_ptr<Oracle> table, i64 size, FiniteState rules, Cycle windows)
      : table_(std::move(table)), size_(size), rules_(std::move(rules)), windows_(windows) {}

  Verdict at(const Fields& state, int mover) override {
    Fields same = state;
    if (state[0] >= size_) {
      if (!std::ranges::binary_search(rules_.memories, Fields(state.begin() + 1, state.end())))
        return table_->at(state, mover);
      same[0] = reduce(state[0], size_ - windows_.period, windows_.period);
    }
    Verdict verdict = table_->at(same, mover);
    // Beyond the table, take stones if that wins; if only passing wins, do as the table does.
    if (verdict.rank && state[0] >= size_ - rules_.reach)
      verdict.rank = (state[0] + 1) * (i64{1} << 32) + *verdict.rank;
    if (state[0] >= size_) verdict.depth.reset();
    return verdict;
  }

  [[nodiscard]] std::optional<Repeats> repeats() const override {
    return Repeats{{std::max(windows_.preperiod, rules_.phase.threshold.small()), windows_.period}, rules_.reach};
  }

 private:
  std::unique_ptr<Oracle> table_;
  i64 size_;
  FiniteState rules_;
  Cycle windows_;
};

Region first_sizes(const Instance& instance, const FiniteState& rules, i64 size) {
  Region region = Region::cube(instance, size - 1);
  for (int field = 1; field < instance.fields; ++field) {
    Runs values;
    for (const Fields& memory : rules.memories) values.push_back({memory[field - 1], memory[field - 1]});
    region.axes[field] = merged(std::move(values));
  }
  return region;
}

/// Numbers the columns so that equal ones get equal numbers; nothing if some cell is unknown.
std::optional<std::vector<std::uint32_t>> number_columns(const Instance& instance, const FiniteState& rules,
                                                         Oracle& table, i64 size, bool grundy, Budget& budget) {
  std::map<std::vector<u64>, std::uint32_t> numbers;
  std::vector<std::uint32_t> columns;
  std::vector<u64> column;
  Budget::Charge charge(budget, 8 * size);
  Fields state(instance.fields);
  for (i64 n = 0; n < size; ++n) {
    column.clear();
    state[0] = n;
    for (const Fields& memory : rules.memories) {
      std::ranges::copy(memory, state.begin() + 1);
      const bool present = exists(instance, state);
      column.push_back(present ? 1 : 0);
      for (int mover = 0; mover < instance.movers() && present; ++mover) {
        budget.spend(4);
        const Verdict verdict = table.at(state, mover);
        if (!verdict.known || (grundy && !verdict.grundy)) return std::nullopt;
        column.push_back(grundy ? verdict.grundy.value_or(0).small() : verdict.losers);
      }
    }
    const auto [entry, is_new] = numbers.try_emplace(column, numbers.size());
    if (is_new) charge.add(100 + 8 * std::ssize(column));
    columns.push_back(entry->second);
  }
  return columns;
}

/// Below the threshold the memory may start at other values, and the table's columns must hold those too.
std::optional<FiniteState> with_early_starts(const Instance& instance, FiniteState rules, Budget& budget) {
  if (std::ranges::all_of(instance.memory_starts, is_closed)) return rules;
  std::set<Fields> memories(rules.memories.begin(), rules.memories.end());
  for (i64 n = 0; n < rules.phase.threshold; ++n) {
    budget.spend(10);
    if (const auto state = start_state(instance, {n})) memories.emplace(state->begin() + 1, state->end());
  }
  if (memories.size() == rules.memories.size()) return rules;
  const auto around = rules.phase.until ? std::optional(rules.phase.threshold) : std::nullopt;
  auto wider = as_finite_state(instance, {memories.begin(), memories.end()}, budget, around);
  return wider ? with_early_starts(instance, std::move(*wider), budget) : std::nullopt;
}

}  // namespace

std::optional<RepeatingTable> find_repeating_table(const Instance& instance, FiniteState rules, bool grundy,
                                                   const Number& give_up_at, Budget& budget, Solve by_table) {
  if (rules.phase.threshold >= give_up_at) return std::nullopt;
  if (rules.phase.threshold > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
  auto complete = with_early_starts(instance, std::move(rules), budget);
  if (!complete) return std::nullopt;
  rules = std::move(*complete);
  const i64 threshold = rules.phase.threshold.small();
  const i64 modulus = rules.phase.modulus;
  const i64 window = std::max<i64>(rules.reach, 1);
  const Number end = std::min(give_up_at, rules.phase.until.value_or(give_up_at));
  for (i64 size = threshold + 2 * (window + modulus) + 16; size < end; size *= 2) {
    if (size > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
    if (8 * size > budget.free_memory()) throw OutOfBudget(Stop::Memory);
    budget.expect(size);
    Demand demand{.region = first_sizes(instance, rules, size), .ahead = 0, .grundy = grundy};
    std::unique_ptr<Oracle> table = by_table(instance, demand, budget);
    const auto columns = number_columns(instance, rules, *table, size, grundy, budget);
    if (!columns) return std::nullopt;
    // The rule that makes the column after the first window must already be the one that holds for ever.
    auto windows = find_repetition(*columns, budget, [&](Cycle cycle) {
      return cycle.period % modulus == 0 && std::max(cycle.preperiod + window, threshold) + cycle.period <= size;
    });
    if (!windows) continue;
    windows->preperiod = std::max(windows->preperiod, threshold - window);
    auto oracle = std::make_unique<RepeatingOracle>(std::move(table), size, rules, *windows);
    return RepeatingTable{std::move(rules), *windows, std::move(oracle)};
  }
  return std::nullopt;
}

}  // namespace lastmove
