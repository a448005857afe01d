#include "proof/kernel/facts/patterns.hpp"

#include <map>

#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

using Term = std::uint32_t;
/// Nothing where it is unknown.
using TermAt = FunctionRef<std::optional<Term>(i64 size)>;

/// Gives equal columns equal numbers.
class ColumnNumbers {
 public:
  ColumnNumbers(const Instance& instance, Oracle& oracle) : instance_(instance), oracle_(oracle) {}

  std::optional<Term> operator()(i64 size) const {
    const auto column = column_at(instance_, oracle_, size);
    return column ? std::optional(numbers_.try_emplace(*column, numbers_.size()).first->second) : std::nullopt;
  }

 private:
  const Instance& instance_;
  Oracle& oracle_;
  mutable std::map<std::vector<Players>, Term> numbers_;
};

/// One more than the Grundy value; 0 where there is no position.
std::optional<Term> grundy_term(const Instance& instance, Oracle& oracle, i64 size) {
  const auto state = start_state(instance, {size});
  const auto value = state ? oracle.at(*state, 0).grundy : Number(-1);
  return value ? std::optional(static_cast<Term>(value->small() + 1)) : std::nullopt;
}

std::optional<std::vector<Term>> terms_from(i64 first, i64 length, TermAt term_at, Budget& budget) {
  const Budget::Charge charge(budget, 8 * length);
  std::vector<Term> terms;
  for (i64 size = first; size < first + length; ++size) {
    budget.spend(5);
    const auto term = term_at(size);
    if (!term) return std::nullopt;
    terms.push_back(*term);
  }
  return terms;
}

/// The least cycle of the terms, which keep to the oracle's own. Going back, two periods that agree for as long as both
/// together agree for ever (Fine and Wilf), so the rest of a stretch need not be read.
std::optional<Cycle> least_cycle_of(const Oracle& oracle, TermAt term_at, Budget& budget) {
  const auto known = oracle.cycle(0);
  const auto block = known ? terms_from(known->preperiod, known->period, term_at, budget) : std::nullopt;
  if (!block) return std::nullopt;
  const i64 period = least_cycle(*block, {0, known->period}).period;
  std::vector<Stretch> stretches = oracle.stretches();
  for (i64 first = known->preperiod;; --first) {
    if (!stretches.empty() && first + period + stretches.back().period <= stretches.back().end) {
      first = std::min(first, stretches.back().first);
      stretches.pop_back();
    }
    if (first == 0) return Cycle{0, period};
    budget.spend(5);
    const auto before = term_at(first - 1);
    if (!before) return std::nullopt;
    if (*before != (*block)[floor_mod(first - 1 - known->preperiod, period)]) return Cycle{first, period};
  }
}

/// True if the start a period on is like this one, with the leads risen by the saltus; nothing if one is unknown.
std::optional<bool> leads_keep_to(const Instance& instance, Oracle& oracle, i64 size, i64 period,
                                  const Number& saltus) {
  const auto here = start_state(instance, {size});
  const auto later = start_state(instance, {size + period});
  if (!here || !later) return !here && !later;
  for (int mover = 0; mover < instance.players(); ++mover) {
    const auto before = oracle.at(*here, mover).score;
    const auto after = oracle.at(*later, mover).score;
    if (!before || !after) return std::nullopt;
    if (*after - *before != saltus * instance.sign(0, mover)) return false;
  }
  return true;
}

Period period_along(const Instance& instance, Oracle& oracle, Cycle cycle, Budget& budget) {
  Period period{{cycle}};
  for (i64 size = cycle.preperiod; size < cycle.preperiod + cycle.period; ++size) {
    budget.spend(5);
    period.block.add(column_at(instance, oracle, size).value());
  }
  return period;
}

}  // namespace

std::optional<std::vector<Players>> column_at(const Instance& instance, Oracle& oracle, i64 size) {
  std::vector<Players> losers;
  const auto state = start_state(instance, {size});
  for (int mover = 0; mover < instance.players() && state; ++mover) {
    const Verdict verdict = oracle.at(*state, mover);
    if (!verdict.known) return std::nullopt;
    losers.push_back(verdict.losers);
  }
  return losers;
}

std::optional<Proved<Period>> PatternChecker::period_of(const Instance& instance, const Repetition& repetition,
                                                        Budget& budget) {
  if (repetition.least) return Proved(Period{*repetition.least});
  return repetition.oracle ? period_of(instance, *repetition.oracle, budget) : std::nullopt;
}

std::optional<Proved<Period>> PatternChecker::period_of(const Instance& instance, Oracle& oracle, Budget& budget) {
  const auto cycle = least_cycle_of(oracle, ColumnNumbers(instance, oracle), budget);
  if (!cycle) return std::nullopt;
  return Proved(period_along(instance, oracle, *cycle, budget));
}

std::optional<Proved<GrundyPattern>> PatternChecker::grundy_pattern_of(const Instance& instance,
                                                                       const Repetition& repetition, Budget& budget) {
  if (repetition.least_of_values) return Proved(GrundyPattern{{*repetition.least_of_values}});
  if (!repetition.oracle) return std::nullopt;
  Oracle& oracle = *repetition.oracle;
  if (const auto growth = oracle.growth()) return Proved(GrundyPattern{*growth});
  const auto cycle = least_cycle_of(oracle, [&](i64 size) { return grundy_term(instance, oracle, size); }, budget);
  if (!cycle) return std::nullopt;
  return Proved(GrundyPattern{{*cycle}});
}

std::optional<Proved<ScorePattern>> PatternChecker::score_pattern_of(const Instance& instance, Oracle& oracle,
                                                                     Budget& budget) {
  if (!oracle.cycle(0)) return std::nullopt;
  const Growth known = oracle.growth().value_or(Growth{*oracle.cycle(0)});
  for (i64 period = 1; period <= known.cycle.period; ++period) {
    const Number saltus = Number(known.saltus) * period / known.cycle.period;
    if (known.cycle.period % period != 0 || !is_whole(saltus)) continue;
    // Going down from the end of one known period, to the first size that breaks this one.
    i64 first = known.cycle.preperiod + known.cycle.period;
    for (; first > 0; --first) {
      budget.spend(50);
      const auto holds = leads_keep_to(instance, oracle, first - 1, period, saltus);
      if (!holds) return std::nullopt;
      if (!*holds) break;
    }
    if (first <= known.cycle.preperiod) return Proved(ScorePattern{{{first, period}, saltus.small()}});
  }
  return std::nullopt;
}

std::optional<Proved<GrundyPattern>> PatternChecker::grundy_pattern_of(const Proved<Theorem>& theorem,
                                                                       const Seen<GrundyPattern>& seen,
                                                                       Decider& decider) try {
  const auto& [cycle, saltus] = seen.fact.growth;
  const Expr size = theorem->instance->slot(0);
  const Expr later = make(Op::Grundy, {make(Op::Add, {size, constant(cycle.period)})});
  const Expr repeats = make(Op::Or, {make(Op::Less, {size, constant(cycle.preperiod)}),
                                     make(Op::Equal, {later, make(Op::Add, {make(Op::Grundy), constant(saltus)})})});
  const Obligations obligations(*theorem, decider.budget(), theorem->system != nullptr);
  if (!decider.all_hold(obligations, {obligations.claim(repeats, 0)})) return std::nullopt;
  return Proved(seen.fact);
} catch (const Unsupported&) {
  return std::nullopt;
} catch (const Undecided&) {
  return std::nullopt;
}

std::optional<Seen<Period>> see_period(const Instance& instance, Oracle& oracle, i64 last, Budget& budget) {
  const auto columns = terms_from(0, last + 1, ColumnNumbers(instance, oracle), budget);
  const auto cycle = columns ? guess_cycle(*columns, budget) : std::nullopt;
  if (!cycle) return std::nullopt;
  return Seen<Period>{period_along(instance, oracle, *cycle, budget), last};
}

/// Values repeat with a steady rise exactly where their differences repeat.
std::optional<Seen<GrundyPattern>> see_grundy_pattern(const Instance& instance, Oracle& oracle, i64 last,
                                                      Budget& budget) {
  const auto values = terms_from(0, last + 1, [&](i64 size) { return grundy_term(instance, oracle, size); }, budget);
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
