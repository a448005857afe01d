#include "solvers/box.hpp"

namespace lastmove {
namespace {

constexpr int kMostWidenings = 24;

/// Widens the box to hold `outside`. Returns false if that cannot help.
bool widen(Layout& layout, const MachineFields& outside, int piles) {
  for (int slot = 0; slot < count(layout.sides); ++slot) {
    Layout::Side& side = layout.sides[slot];
    if (outside[slot] < side.least || outside[slot] > (i64{1} << 60)) return false;
    if (outside[slot] <= side.most()) continue;
    if (slot < piles && !side.rising) return false;
    side.length = std::max(outside[slot] - side.least + 1, side.length + side.length / (slot < piles ? 4 : 1));
  }
  return layout.arrange();
}

}  // namespace

std::optional<Layout> layout_for(const Task& task) try {
  std::optional<Layout> layout;
  task.budget.attempt(kAnalysisWork,
                      [&] { layout = plan_layout(task.instance, task.demand.region, task.budget, task.demand.ahead); });
  return layout;
} catch (const Error&) {
  return std::nullopt;  // a later method reports it if play gets there
}

bool is_sparse(const Demand& demand, const Layout& layout) { return demand.region.volume() * 64 < layout.cells; }

std::unique_ptr<Oracle> solve_sliver(const Task& task, const Layout& layout) {
  if (!is_sparse(task.demand, layout)) return nullptr;
  std::unique_ptr<Oracle> oracle;
  const auto limit = task.budget.limit_met_by(std::min(layout.cells / 16, kAnalysisWork), [&] {
    oracle = task.later_methods(task.instance, task.demand, task.budget);
  });
  return limit ? nullptr : std::move(oracle);
}

std::unique_ptr<Oracle> fill_a_box(const Instance& instance, Layout layout, i64 most_cells,
                                   FunctionRef<std::unique_ptr<Oracle>(const Layout&)> fill) {
  if (layout.cells < (i64{1} << 50)) most_cells = std::min(most_cells, 1000 * layout.cells + 1'000'000);
  for (int tries = 0; tries < kMostWidenings && layout.cells <= most_cells; ++tries) {
    try {
      return fill(layout);
    } catch (const Misfit& misfit) {
      if (!misfit.outside || !widen(layout, *misfit.outside, instance.piles)) break;
    } catch (const Error&) {
      break;  // perhaps in a corner of the box that play never reaches
    }
  }
  return nullptr;
}

}  // namespace lastmove
