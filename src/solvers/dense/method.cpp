// When a box is worth filling.
#include "solvers/dense/dense.hpp"

namespace lastmove {
namespace {

std::unique_ptr<Oracle> solve_in_a_box(const Task& task) {
  const Demand& demand = task.demand;
  const auto layout = task.instance.two_players() ? layout_for(task) : std::nullopt;
  if (!layout) return nullptr;
  if (auto oracle = solve_sliver(task, *layout)) return oracle;
  const bool prefix_helps = !layout->sides[0].rising && !is_sparse(demand, *layout);
  const i64 bytes_for_each_cell = demand.depth || demand.grundy ? 5 : 2;
  if (!prefix_helps && layout->cells >= task.budget.free_memory() / bytes_for_each_cell) return nullptr;
  return solve_dense(task.instance, *layout, demand, task.budget);
}

}  // namespace

const Method kDense{solve_in_a_box};

}  // namespace lastmove
