#include "proof/kernel/facts/starts.hpp"

namespace lastmove {

std::optional<std::vector<Players>> Starts::column(i64 size) const {
  budget_.spend(5);
  std::vector<Players> losers;
  const auto state = start_state(instance_, {size});
  for (int mover = 0; mover < instance_.players() && state; ++mover) {
    const Verdict verdict = results_({instance_, *state}, mover);
    if (!verdict.known) return std::nullopt;
    losers.push_back(verdict.losers);
  }
  return losers;
}

std::optional<Term> Starts::term(i64 size, bool of_values) {
  if (!of_values) {
    const auto losers = column(size);
    return losers ? std::optional(numbers_.try_emplace(*losers, numbers_.size()).first->second) : std::nullopt;
  }
  budget_.spend(5);
  const auto state = start_state(instance_, {size});
  const auto value = state ? results_({instance_, *state}, 0).grundy : Number(-1);
  return value ? std::optional(static_cast<Term>(value->small() + 1)) : std::nullopt;
}

std::optional<std::vector<Term>> Starts::terms(i64 first, i64 length, bool of_values) {
  const Budget::Charge charge(budget_, 8 * length);
  std::vector<Term> list;
  for (i64 size = first; size < first + length; ++size) {
    const auto next = term(size, of_values);
    if (!next) return std::nullopt;
    list.push_back(*next);
  }
  return list;
}

RepeatingBlock Starts::block(Cycle cycle) const {
  RepeatingBlock whole;
  for (i64 size = cycle.preperiod; size < cycle.preperiod + cycle.period; ++size) whole.add(column(size).value());
  return whole;
}

/// Going back, two periods that agree for as long as both together agree for ever (Fine and Wilf), so the rest of a
/// stretch need not be read.
std::optional<Cycle> Starts::least_cycle_within(const Repeats& known, bool of_values) {
  const auto turn = terms(known.cycle.preperiod, known.cycle.period, of_values);
  if (!turn) return std::nullopt;
  const i64 period = least_cycle(*turn, {0, known.cycle.period}).period;
  std::vector<Stretch> stretches = known.stretches;
  for (i64 first = known.cycle.preperiod;; --first) {
    if (!stretches.empty() && first + period + stretches.back().period <= stretches.back().end) {
      first = std::min(first, stretches.back().first);
      stretches.pop_back();
    }
    if (first == 0) return Cycle{0, period};
    const auto before = term(first - 1, of_values);
    if (!before) return std::nullopt;
    if (*before != (*turn)[floor_mod(first - 1 - known.cycle.preperiod, period)]) return Cycle{first, period};
  }
}

/// True if the start a period on is like this one, with its values risen by the saltus.
std::optional<bool> Starts::keeps_to(i64 size, i64 period, const Number& saltus) const {
  budget_.spend(50);
  const auto here = start_state(instance_, {size});
  const auto later = start_state(instance_, {size + period});
  if (!here || !later) return !here && !later;
  const auto value = instance_.kind.scores ? &Verdict::score : &Verdict::grundy;
  for (int mover = 0; mover < (instance_.kind.scores ? instance_.players() : 1); ++mover) {
    const auto before = results_({instance_, *here}, mover).*value;
    const auto after = results_({instance_, *later}, mover).*value;
    if (!before || !after) return std::nullopt;
    if (*after - *before != saltus * instance_.sign(0, mover)) return false;
  }
  return true;
}

std::optional<Growth> Starts::least_growth_within(const Growth& known) const {
  for (i64 period = 1; period <= known.cycle.period; ++period) {
    if (known.cycle.period % period != 0) continue;
    const Number saltus = Number(known.saltus) * period / known.cycle.period;
    if (!is_whole(saltus)) continue;
    // Going down from the end of one known period, to the first size that breaks this one.
    i64 first = known.cycle.preperiod + known.cycle.period;
    for (; first > 0; --first) {
      const auto holds = keeps_to(first - 1, period, saltus);
      if (!holds) return std::nullopt;
      if (!*holds) break;
    }
    if (first <= known.cycle.preperiod) return Growth{{first, period}, saltus.small()};
  }
  return std::nullopt;
}

}  // namespace lastmove
