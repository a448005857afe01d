#include "proof/values/value_prover.hpp"

#include "expr/evaluate.hpp"
#include "proof/automata/automata_decider.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/ranks.hpp"
#include "proof/values/value_guesser.hpp"

namespace lastmove {
namespace {

Expr where_zero(const Theorem& theorem, Decider& decider) {
  if (theorem.grundy.size() > 1) return compare_to(as_number(theorem.grundy), Op::Equal, 0);
  const Obligations obligations(theorem, decider.budget());
  const auto is_possible = [&](const Expr& condition) {
    return decider.example(obligations, all_of({obligations.position_exists(), condition})).has_value();
  };
  std::vector<Expr> cases;
  for (const auto& [when, value] : theorem.grundy[0]) {
    const Expr is_zero = tidy(compare_to(value, Op::Equal, 0));
    if (!is_possible(all_of({when, is_zero}))) continue;
    cases.push_back(is_possible(all_of({negation(when), is_zero})) ? all_of({when, is_zero}) : is_zero);
  }
  return any_of(cases);
}

std::optional<Proved<Theorem>> try_values(const ProofTask& task, GrundyFormula formula, Decider& decider) try {
  Theorem theorem = Theorem::blank(task.instance);
  theorem.system = &binary();
  theorem.grundy = std::move(formula);
  const auto rank = falling_rank(theorem, decider);
  if (!rank) return std::nullopt;
  theorem.rank = *rank;
  theorem.formulas[0][kLosing] = where_zero(theorem, decider);
  return TheoremChecker::accept(theorem, decider);
} catch (const Unsupported&) {
  return std::nullopt;
}

}  // namespace

std::optional<Proved<Theorem>> prove_values(const ProofTask& task, const Expr& hint) try {
  if (grundy_obstacle(*task.instance) || task.instance->is_family()) return std::nullopt;
  AutomataDecider decider(binary(), task.budget);
  if (auto theorem = hint ? try_values(task, {{{truth(true), hint}}}, decider) : std::nullopt) return theorem;
  GrundyFormula likeliest;
  GrundyFormula fullest;
  for (const Part& part : independent_parts(*task.instance)) {
    const std::vector<ValueCases> guesses = guess_values(task, part);
    if (guesses.empty()) return std::nullopt;
    likeliest.push_back(guesses.front());
    fullest.push_back(guesses.back());
  }
  auto theorem = try_values(task, likeliest, decider);
  return theorem ? std::move(theorem) : try_values(task, fullest, decider);
} catch (const Unsupported&) {
  return std::nullopt;
}

ProofAttempt prove_by_values(const ProofTask& task) {
  const Instance& instance = *task.instance;
  if (!instance.kind.splits && (!instance.two_alike() || independent_parts(instance).size() == 1)) return {};
  return {.theorem = prove_values(task, nullptr),
          .obstacle = instance.kind.splits ? Obstacle::Splitting : Obstacle::NoFormula,
          .may_read_better = !instance.kind.splits};
}

}  // namespace lastmove
