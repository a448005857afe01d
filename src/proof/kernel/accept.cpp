#include "proof/kernel/accept.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"

namespace lastmove {
namespace {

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
