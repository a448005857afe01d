#include "proof/values/value_prover.hpp"

#include "expr/evaluate.hpp"
#include "proof/automata/automata_decider.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/ranks.hpp"
#include "proof/values/value_guesser.hpp"

namespace lastmove {
namespace {

class ValueProver {
 public:
  explicit ValueProver(const ProofTask& task) : task_(task), decider_(binary(), task.budget) {}

  std::optional<Proved<Theorem>> run(const Expr& hint) try {
    if (hint) {
      if (auto theorem = attempt({{{truth(true), hint}}})) return theorem;
    }
    const std::vector<Part> parts = independent_parts(*task_.instance);
    GrundyFormula likeliest;
    GrundyFormula fullest;
    for (const Part& part : parts) {
      const std::vector<ValueCases> guesses = guess_values(task_, part);
      if (guesses.empty()) return std::nullopt;
      likeliest.push_back(guesses.front());
      fullest.push_back(guesses.back());
    }
    auto theorem = attempt(likeliest);
    return theorem ? std::move(theorem) : attempt(fullest);
  } catch (const Unsupported&) {
    return std::nullopt;
  }

 private:
  std::optional<Proved<Theorem>> attempt(GrundyFormula formula) try {
    Theorem theorem = Theorem::blank(task_.instance);
    theorem.system = &binary();
    theorem.grundy = std::move(formula);
    const auto rank = falling_rank(theorem, decider_);
    if (!rank) return std::nullopt;
    theorem.rank = *rank;
    theorem.formulas[0][kLosing] = where_zero(theorem);
    return TheoremChecker::accept(theorem, decider_);
  } catch (const Unsupported&) {
    return std::nullopt;
  }

  Expr where_zero(const Theorem& theorem) {
    if (theorem.grundy.size() > 1) return compare(as_number(theorem.grundy), Op::Equal, constant(0));
    const Obligations obligations(theorem, task_.budget);
    const auto is_possible = [&](const Expr& condition) {
      return decider_.example(obligations, all_of({obligations.position_exists(), condition})).has_value();
    };
    std::vector<Expr> cases;
    for (const auto& [when, value] : theorem.grundy[0]) {
      const Expr is_zero = tidy(compare(value, Op::Equal, constant(0)));
      if (!is_possible(all_of({when, is_zero}))) continue;
      cases.push_back(is_possible(all_of({negation(when), is_zero})) ? all_of({when, is_zero}) : is_zero);
    }
    return any_of(cases);
  }

  const ProofTask& task_;
  AutomataDecider decider_;
};

}  // namespace

std::optional<Proved<Theorem>> prove_values(const ProofTask& task, const Expr& hint) {
  if (grundy_obstacle(*task.instance) || task.instance->is_family()) return std::nullopt;
  return ValueProver(task).run(hint);
}

ProofAttempt prove_by_values(const ProofTask& task) {
  const Instance& instance = *task.instance;
  if (!instance.kind.splits && (!instance.two_alike() || independent_parts(instance).size() == 1)) return {};
  return {.theorem = prove_values(task, nullptr),
          .obstacle = instance.kind.splits ? Obstacle::Splitting : Obstacle::NoFormula,
          .may_read_better = !instance.kind.splits};
}

}  // namespace lastmove
