// What the solvers share that fill a box in one pass: when that is worth doing, and how the box grows to fit.
#pragma once

#include "solvers/layout.hpp"
#include "solvers/method.hpp"

namespace lastmove {

/// A move led to a cell that is not solved yet, or to `outside`; or a number did not fit a machine word.
struct Misfit : std::exception {
  explicit Misfit(std::optional<MachineFields> where = {}) : outside(where) {}
  std::optional<MachineFields> outside;
};

/// Nothing if the rules seem to have no order in which a box could be filled.
std::optional<Layout> layout_for(const Task& task);
/// Play from a few starts may reach only a sliver of the box, as halving does.
bool is_sparse(const Demand& demand, const Layout& layout);
/// Null unless the later methods finish within a small part of the work of the box.
std::unique_ptr<Oracle> solve_sliver(const Task& task, const Layout& layout);

/// Calls `fill`, with a wider box after each Misfit that names a position. Null if no box of up to `most_cells` will
/// do.
std::unique_ptr<Oracle> fill_a_box(const Instance& instance, Layout layout, i64 most_cells,
                                   FunctionRef<std::unique_ptr<Oracle>(const Layout&)> fill);

}  // namespace lastmove
