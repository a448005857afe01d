// Theorems to test the kernel on, true and spoiled.
#pragma once

#include "language/checks/resolve.hpp"
#include "proof/automata/automata_decider.hpp"
#include "queries/methods.hpp"
#include "queries/request.hpp"
#include "queries/theorem_search.hpp"
#include "support.hpp"

namespace lastmove {

inline std::shared_ptr<const Instance> shared_game(std::string_view rules) {
  return std::make_shared<const Instance>(game(rules));
}

inline Proved<Theorem> proved_theorem(std::string_view rules, Search search) {
  Budget budget(patient());
  return made_readable(find_theorem(shared_game(rules), nullptr, search, budget), kAllWork, budget);
}

inline bool passes(const Theorem& theorem) {
  Budget budget(patient());
  return TheoremChecker::accept(theorem, *decider_in(theorem.system, budget)).has_value();
}

inline bool passes_with(Theorem theorem, FunctionRef<void(Theorem&)> change) {
  change(theorem);
  return passes(theorem);
}

inline Expr condition(const Instance& instance, const std::string& text) {
  return instance.bind(
      resolve_question(*instance.game, read_condition(*instance.game, "test", text), instance.players()));
}

/// One formula says the opposite at one position, whose numbers are from 1 to `most`.
inline Theorem spoiled_at_one_position(Theorem theorem, Dice& dice, int most) {
  const Instance& instance = *theorem.instance;
  std::vector<Expr> point;
  for (int slot = 0; slot < instance.width; ++slot)
    point.push_back(make(Op::Equal, {instance.slot(slot), constant(dice.between(1, most))}));
  std::vector<Expr>& formulas = theorem.formulas[dice.between(0, count(theorem.formulas) - 1)];
  Expr& formula = formulas[dice.between(0, count(formulas) - 1)];
  formula = make(Op::Iff, {formula, negation(all_of(point))});
  return theorem;
}

}  // namespace lastmove
