// When a box is worth filling.
#include "solvers/dense/dense.hpp"

namespace lastmove {
namespace {

std::optional<Layout> layout_for(const Task& task) try {
  std::optional<Layout> layout;
  task.budget.attempt({.work = kAnalysisWork},
                      [&] { layout = plan_layout(task.instance, task.demand.region, task.budget, task.demand.ahead); });
  return layout;
} catch (const Error&) {
  return std::nullopt;  // a later method reports it if play gets there
}

/// Null unless the later methods finish within this much work.
std::unique_ptr<Oracle> solve_quickly(const Task& task, i64 work) {
  std::unique_ptr<Oracle> oracle;
  const auto limit = task.budget.limit_met_by(
      {.work = work}, [&] { oracle = task.later_methods(task.instance, task.demand, task.budget); });
  return limit ? nullptr : std::move(oracle);
}

std::unique_ptr<Oracle> solve_in_a_box(const Task& task) {
  const Demand& demand = task.demand;
  const auto layout = task.instance.kind.two_players ? layout_for(task) : std::nullopt;
  if (!layout) return nullptr;
  // Play from a few starts may reach only a sliver of the box, as halving does.
  const bool sparse = demand.region.volume() * 64 < layout->cells;
  if (auto oracle = sparse ? solve_quickly(task, std::min(layout->cells / 16, kAnalysisWork)) : nullptr) return oracle;
  const bool prefix_helps = !layout->sides[0].rising && !sparse;
  const i64 bytes_for_each_cell = demand.depth || demand.grundy ? 5 : 2;
  if (!prefix_helps && layout->cells >= task.budget.free_memory() / bytes_for_each_cell) return nullptr;
  return solve_dense(task.instance, *layout, demand, task.budget);
}

}  // namespace

const Method kDense{solve_in_a_box};

}  // namespace lastmove
