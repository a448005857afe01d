#include "solvers/rows/rows.hpp"

#include <algorithm>

#include "solvers/rows/tables.hpp"

namespace lastmove {
namespace {

// Below these, working the rules out costs more than it saves.
constexpr i64 kShortestRow = 24;
constexpr i64 kFewestCells = 4096;
constexpr i64 kLeastWorkToShare = 2'000'000;
constexpr i64 kOutcomesInAUnitOfWork = 32;

bool needs_only_outcomes(const Instance& instance, const Demand& demand) {
  return instance.two_players() && !demand.depth && !demand.grundy;
}

std::unique_ptr<Oracle> solve_by_rows(const Task& task) {
  const auto& [instance, demand, budget, later_methods] = task;
  if (instance.is_hostile() || instance.players() < 2) return nullptr;
  const auto layout = layout_for(task);
  if (!layout || layout->cells < kFewestCells || layout->sides.back().length < kShortestRow) return nullptr;
  if (auto oracle = solve_sliver(task, *layout)) return oracle;
  const i64 work = layout->cells / (needs_only_outcomes(instance, demand) ? kOutcomesInAUnitOfWork : 1);
  const int threads = std::min(budget.threads(), usable_cores());  // each waits for the one before
  return solve_rows(instance, *layout, demand, work >= kLeastWorkToShare ? threads : 1, budget);
}

}  // namespace

std::unique_ptr<Oracle> solve_rows(const Instance& instance, const Layout& layout, const Demand& demand, int threads,
                                   Budget& budget) {
  const auto can_pass = [](const Seat& seat) { return std::ranges::any_of(seat.simple_moves, &Move::passes); };
  if (std::ranges::any_of(instance.seats, can_pass)) return nullptr;
  const bool only_outcomes = needs_only_outcomes(instance, demand);
  const auto table_for = demand.grundy ? grundy_rows : (only_outcomes ? outcome_rows : choice_rows);
  const i64 cells_in_a_unit = only_outcomes ? kOutcomesInAUnitOfWork : 1;
  const i64 most_cells =
      std::min(budget.work_left(), std::numeric_limits<i64>::max() / cells_in_a_unit) * cells_in_a_unit;
  return fill_a_box(instance, layout, most_cells, [&](const Layout& box) -> std::unique_ptr<Oracle> {
    for (;; threads = 1) {
      try {
        auto table = table_for(instance, box, budget);
        table->fill(threads);
        return table;
      } catch (const Misfit& misfit) {
        if (threads == 1 || misfit.outside) throw;  // otherwise a move may only have led to a later band
      }
    }
  });
}

const Method kRows{solve_by_rows};

}  // namespace lastmove
