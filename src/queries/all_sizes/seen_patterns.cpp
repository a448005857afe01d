#include "queries/all_sizes/seen_patterns.hpp"

#include "proof/kernel/facts/starts.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {

std::optional<Seen<Period>> see_period(const Instance& instance, Oracle& oracle, i64 last, Budget& budget) {
  const ByStart results{oracle};
  Starts starts(instance, results, budget);
  const auto columns = starts.terms(0, last + 1, false);
  const auto cycle = columns ? guess_cycle(*columns, budget) : std::nullopt;
  if (!cycle) return std::nullopt;
  return Seen<Period>{{{*cycle, starts.block(*cycle)}}, last};
}

/// Values repeat with a steady rise exactly where their differences repeat.
std::optional<Seen<GrundyPattern>> see_grundy_pattern(const Instance& instance, Oracle& oracle, i64 last,
                                                      Budget& budget) {
  const auto values = Starts(instance, ByStart{oracle}, budget).terms(0, last + 1, true);
  if (!values) return std::nullopt;
  std::vector<Term> steps;
  for (i64 size = 0; size < last; ++size) steps.push_back((*values)[size + 1] - (*values)[size]);
  const auto cycle = guess_cycle(steps, budget);
  if (!cycle) return std::nullopt;
  const i64 saltus = i64{(*values)[cycle->preperiod + cycle->period]} - i64{(*values)[cycle->preperiod]};
  // A missing position has no value to rise from, and where no position is left there is nothing to say.
  const auto missing = std::count(values->begin() + cycle->preperiod, values->end(), 0);
  if (missing > 0 && (saltus != 0 || missing == last + 1 - cycle->preperiod)) return std::nullopt;
  return Seen<GrundyPattern>{{{*cycle, saltus}}, last};
}

}  // namespace lastmove
