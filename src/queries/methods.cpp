#include "queries/methods.hpp"

#include <algorithm>

#include "solvers/dense/dense.hpp"
#include "solvers/finite_state/far_thresholds.hpp"
#include "solvers/grid/grid.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/plain/plain_solver.hpp"
#include "solvers/subtraction/sieve.hpp"
#include "solvers/subtraction/subtraction.hpp"

namespace lastmove {
namespace {

constexpr i64 kShortTable = 1 << 16;  // up to here, filling the table is quicker than looking for a period
constexpr i64 kLargestMove = i64{1} << 36;
constexpr i64 kAnalysisWork = 5'000'000;

struct Nothing final : Oracle {
  Verdict at(const Fields&, int) override { return {}; }
};

/// Grundy values from one oracle, with depths from another.
class Both final : public Oracle {
 public:
  Both(std::unique_ptr<Oracle> values, std::unique_ptr<Oracle> depths)
      : values_(std::move(values)), depths_(std::move(depths)) {}

  Verdict at(const Fields& state, int mover) override {
    Verdict verdict = depths_->at(state, mover);
    const Verdict valued = values_->at(state, mover);
    verdict.grundy = valued.grundy;
    verdict.endless = valued.endless;
    return verdict;
  }

 private:
  std::unique_ptr<Oracle> values_;
  std::unique_ptr<Oracle> depths_;
};

std::unique_ptr<Oracle> solve_subtraction(const Instance& instance, const Demand& demand, Budget& budget) {
  const Number& last = demand.region.most(0);
  const Number reach = largest_amount(instance).value_or(last);
  if (last > kShortTable && reach < last && reach <= kLargestMove) {
    const Subtraction game = subtraction_up_to(instance, reach.small(), budget);
    std::optional<SubtractionPeriod> found;
    i64 solved = 0;
    // Only a range of sizes gains from a table that stops short; a single far size needs the period or nothing.
    const bool partial_helps = demand.region.least(0) < kShortTable;
    budget.attempt({.share_of_time = partial_helps ? 0.6 : 0.9}, [&] {
      found = find_period(game, budget, solved, last.is_small() ? last.small() / 4 : std::numeric_limits<i64>::max());
    });
    const Number first = std::max<Number>(demand.region.least(0) - demand.ahead * reach, 0);
    return subtraction_table(game, found ? std::optional(found->cycle) : std::nullopt, first, last, budget);
  }
  const i64 ceiling = std::min<Number>(last, std::min(budget.free_memory(), kLargestMove)).small();
  if (last > ceiling) {
    budget.note(Stop::Memory);
    if (demand.region.least(0) > ceiling) return nullptr;
  }
  const Subtraction game = subtraction_up_to(instance, ceiling, budget);
  const auto sparse = [](const Amounts& set) { return set.size() > 64; };
  if (instance.players() == 2 && std::ranges::any_of(game.sets, sparse)) return sieve_table(game, ceiling, budget);
  return subtraction_table(game, std::nullopt, 0, ceiling, budget, ceiling);
}

std::unique_ptr<Oracle> solve_by_period(const Instance& instance, const Demand& demand, Budget& budget) {
  const Region& region = demand.region;
  std::vector<Fields> seeds;
  std::optional<FiniteState> rules;
  const bool beyond_any_table = region.most(0) > limits::kPeriodTable;
  budget.attempt(beyond_any_table ? Budget::Allowance{.share_of_time = 0.5} : Budget::Allowance{.work = kAnalysisWork},
                 [&] {
                   Region memories = region;
                   memories.axes[0] = {{region.most(0), region.most(0)}};
                   memories.for_each(instance, budget,
                                     [&](const Fields& state) { seeds.emplace_back(state.begin() + 1, state.end()); });
                   rules = as_finite_state(instance, seeds, budget);
                 });
  if (!rules) return nullptr;
  auto table = find_repeating_results(instance, std::move(*rules), demand.grundy, region.most(0) / 4, budget);
  return table ? std::move(table->oracle) : nullptr;
}

/// For one pile, a solver that rests on the shape of the rules; or null.
std::unique_ptr<Oracle> solve_by_shape(const Instance& instance, const Demand& demand, Budget& budget) {
  const bool large = demand.region.most(0) > (demand.grundy ? 1000 : kShortTable);
  if (auto excluded = large ? as_all_but(instance, budget) : std::nullopt) {
    HeapValues heap;
    budget.attempt({.work = 20 * kAnalysisWork}, [&] { all_but_values(*excluded, heap, budget); });
    if (heap.cycle) return sum_of_heaps(std::move(heap), std::move(excluded));
  }
  if (!demand.grundy && is_subtraction(instance)) return solve_subtraction(instance, demand, budget);
  std::unique_ptr<Oracle> periodic = large ? solve_by_period(instance, demand, budget) : nullptr;
  return periodic && demand.heaps ? sum_of_heaps(std::move(periodic)) : std::move(periodic);
}

}  // namespace

std::unique_ptr<Oracle> no_results() { return std::make_unique<Nothing>(); }

std::optional<Subtraction> finite_subtraction(const Instance& instance, Budget& budget) {
  const auto reach = is_subtraction(instance) ? largest_amount(instance) : std::nullopt;
  if (!reach) return std::nullopt;
  if (*reach > kLargestMove) throw OutOfBudget(Stop::Memory);
  return subtraction_up_to(instance, reach->small(), budget);
}

HeapValues splitting_values(const Instance& instance, const Number& last, Budget& budget) {
  HeapValues heap;
  const i64 end = std::min<Number>(last, i64{1} << 31).small();
  budget.attempt([&] {
    const auto code = as_octal(instance);
    code ? octal_values(*code, end, heap, budget) : split_values(instance, end, heap, budget);
  });
  return heap;
}

std::unique_ptr<Oracle> solve_by_table(const Instance& instance, const Demand& demand, Budget& budget) {
  std::unique_ptr<PlainSolver> plain;
  const auto explore = [&] {
    if (!plain) plain = std::make_unique<PlainSolver>(instance, demand, budget);
    plain->solve();
  };
  std::optional<Layout> layout;
  if (instance.players() == 2) {
    try {
      budget.attempt({.work = kAnalysisWork},
                     [&] { layout = plan_layout(instance, demand.region, budget, demand.ahead); });
    } catch (const Error&) {
      layout.reset();  // the plain solver reports it if play gets there
    }
  }
  if (layout) {
    // Play from a few starts may reach only a sliver of the box, as halving does.
    const bool sparse = demand.region.volume() * 64 < layout->cells;
    if (sparse && budget.attempt({.work = std::min(layout->cells / 16, kAnalysisWork)}, explore)) return plain;
    const bool prefix_helps = !layout->sides[0].rising && !sparse;
    if (prefix_helps || layout->cells < budget.free_memory() / (demand.depth || demand.grundy ? 5 : 2)) {
      plain.reset();
      std::unique_ptr<Oracle> dense;
      budget.attempt({.share_of_time = 1}, [&] { dense = solve_dense(instance, *layout, demand, budget); });
      if (dense) return dense;
    }
  }
  budget.attempt(explore);
  return plain ? std::unique_ptr<Oracle>(std::move(plain)) : no_results();
}

std::unique_ptr<Oracle> solve_region(const Instance& instance, const Demand& demand, Budget& budget) {
  const bool sums = instance.splits || demand.heaps;
  if (demand.depth && (demand.grundy || sums)) {
    Demand values = demand;
    values.depth = false;
    Demand depths = demand;
    depths.grundy = false;
    auto first = solve_region(instance, values, budget);
    return std::make_unique<Both>(std::move(first),
                                  sums ? search_sums(instance, budget) : solve_by_table(instance, depths, budget));
  }
  if (instance.splits) return sum_of_heaps(splitting_values(instance, demand.region.most(0), budget));
  Demand single = demand;
  single.grundy = demand.grundy || demand.heaps;
  if (instance.piles == 1 && instance.width == instance.fields && !demand.depth) {
    std::unique_ptr<Oracle> shaped;
    budget.attempt({.share_of_time = 1}, [&] { shaped = solve_by_shape(instance, single, budget); });
    if (shaped) return shaped;
  }
  if (auto grid = solve_grid(instance, single, budget)) return grid;
  std::unique_ptr<Oracle> table = solve_by_table(instance, single, budget);
  return demand.heaps ? sum_of_heaps(std::move(table)) : std::move(table);
}

}  // namespace lastmove
