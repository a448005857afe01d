#include "proof/method.hpp"

namespace lastmove {

ProofAttempt attempt_proof(Budget& budget, FunctionRef<ProofAttempt()> search) {
  ProofAttempt result;
  const auto limit = budget.limit_met_by({}, [&] {
    try {
      result = search();
    } catch (const Unsupported& unsupported) {
      result.obstacle = unsupported.obstacle;
    } catch (const Undecided&) {
      budget.note(Stop::Time);
    }
  });
  if (result.theorem) return {.theorem = std::move(result.theorem), .may_read_better = result.may_read_better};
  if (limit > Stop::Work) return {.limit = limit};
  return {.obstacle = result.obstacle.value_or(Obstacle::NoFormula)};
}

}  // namespace lastmove
