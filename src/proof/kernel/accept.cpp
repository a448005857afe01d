#include "proof/kernel/accept.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "expr/evaluate.hpp"
#include "proof/kernel/samples.hpp"
#include "solvers/plain/plain_solver.hpp"

namespace lastmove {
namespace {

constexpr i64 kWorkForEachPosition = 20'000;

[[noreturn]] void report_disagreement() {
  throw std::logic_error(
      "A proved formula disagrees with the plain solver. This is a fault in lastmove: please report these rules.");
}

std::vector<SampledRange> small_box(const Instance& instance) {
  const double positions = instance.width == 1 ? 100 : 250;
  const i64 side = std::max<i64>(static_cast<i64>(std::pow(positions, 1.0 / instance.width)) - 1, 1);
  std::vector<SampledRange> box;
  for (int slot = 0; slot < instance.width; ++slot)
    box.push_back({least_of(instance, slot), least_of(instance, slot) + side});
  return box;
}

/// By the exact rules, each value in a small box must be the least that no move leaves.
void hold_against_the_moves(const Theorem& theorem, Budget& budget) {
  const Instance& instance = *theorem.instance;
  Region region;
  for (const auto& [least, most] : small_box(instance)) region.axes.push_back({{least, most}});
  region.for_each(instance, budget, [&](const Fields& fields) {
    const State state(instance.kind, fields);
    std::set<Number> left;
    const bool is_listed = budget.attempt(10 * kWorkForEachPosition, [&] {
      for_each_option(instance, state, 0, budget, [&](const State& next, const Move&) {
        left.insert(value_of(theorem.grundy, next));
        return true;
      });
    });
    Number least;
    while (left.contains(least)) least = least + 1;
    const bool loses = holds(theorem.formulas[0][kLosing], fields);
    if (is_listed && (least != value_at(theorem.grundy, fields) || loses != (least == 0))) report_disagreement();
  });
}

void hold_against_plain_solver(const Theorem& theorem, Budget& budget) {
  if (!theorem.grundy.empty()) return hold_against_the_moves(theorem, budget);
  const Instance& instance = *theorem.instance;
  const auto by_exact_rules = [](const Instance& member, const Demand& demand, Budget& within) {
    return solve_plainly(member, demand, within, true);
  };
  for (const Sample& sample : solve_box(instance, small_box(instance), by_exact_rules, budget, kWorkForEachPosition)) {
    if (!fits(theorem.formulas, sample)) report_disagreement();
  }
}

bool all_hold(const Obligations& obligations, const std::vector<Obligation>& list, Decider& decider) {
  const auto is_borne_out = [&](const Witness& witness) {
    return holds(obligations.expand(witness.condition), witness.values);
  };
  return decider.all_hold(obligations, list) && std::ranges::all_of(obligations.witnesses(), is_borne_out);
}

}  // namespace

std::optional<Proved<Theorem>> TheoremChecker::accept(const Theorem& theorem, Decider& decider) {
  const Obligations obligations(theorem, decider.budget());
  if (!all_hold(obligations, obligations.all(), decider)) return std::nullopt;
  hold_against_plain_solver(theorem, decider.budget());
  Theorem accepted = theorem;
  for (Statement& statement : accepted.statements) {
    const Expr condition = condition_of(statement, *theorem.instance, *theorem.system, decider.budget());
    statement.typed = find_node(condition, Op::Accepts) ? nullptr : condition;
  }
  return Proved(std::move(accepted));
}

std::optional<Proved<Theorem>> TheoremChecker::accept_additions(const Proved<Theorem>& proved, const Theorem& theorem,
                                                                Decider& decider) {
  const Obligations before(*proved, decider.budget());
  const Obligations obligations(theorem, decider.budget());
  if (!std::ranges::equal(before.definitions(), obligations.definitions(), same, &Definition::body, &Definition::body))
    return accept(theorem, decider);
  const std::vector<Obligation> decided = before.all();
  std::vector<Obligation> list = obligations.all();
  std::erase_if(list, [&](const Obligation& step) {
    return std::ranges::any_of(decided, [&](const Obligation& old) { return same(old.violation, step.violation); });
  });
  if (!all_hold(obligations, list, decider)) return std::nullopt;
  return Proved(theorem);
}

}  // namespace lastmove
