#include "queries/methods.hpp"

#include "proof/formulas/prover.hpp"
#include "solvers/all_but/all_but.hpp"
#include "solvers/dense/dense.hpp"
#include "solvers/finite_state/finite_state.hpp"
#include "solvers/grid/grid.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/layered.hpp"
#include "solvers/plain/plain_solver.hpp"
#include "solvers/splitting/splitting.hpp"
#include "solvers/subtraction/subtraction.hpp"

namespace lastmove {
namespace {

/// The most particular first. The last takes any game that is left.
constexpr std::array kMethods{
    &kSplitting,    // heaps that split
    &kAllBut,       // one pile, from which all but a few amounts may be taken
    &kSubtraction,  // one pile, and fixed sets of amounts
    &kFiniteState,  // one pile, with rules that come to repeat
    &kGrid,         // two or three piles, and fixed amounts
    &kDense,        // two players, and no loops
    &kPlain,
};

constexpr std::array<ProofMethod, 1> kProofMethods{
    prove_by_formulas,
};

using Methods = std::span<const Method* const>;

/// Asks the methods in turn, and lets each hand work on to those after it.
struct SolveWith {
  Methods methods;

  std::unique_ptr<Oracle> operator()(const Instance& instance, const Demand& demand, Budget& budget) const {
    std::unique_ptr<Oracle> oracle;
    for (std::size_t i = 0; i < methods.size() && !oracle; ++i) {
      const SolveWith later{methods.subspan(i + 1)};
      budget.attempt({.share_of_time = 1}, [&] { oracle = methods[i]->solve({instance, demand, budget, later}); });
    }
    return oracle ? std::move(oracle) : no_results();
  }
};

/// No one method gives depths together with Grundy values, or with sums of heaps.
std::unique_ptr<Oracle> depths_over_values(const Instance& instance, const Demand& demand, bool sums, Budget& budget) {
  Demand without_depths = demand;
  without_depths.depth = false;
  Demand without_values = demand;
  without_values.grundy = false;
  auto values = solve_region(instance, without_depths, budget);
  auto both = std::make_unique<LayeredOracle>(sums ? search_sums(instance, budget)
                                                   : solve_region(instance, without_values, budget));
  both->put_under(std::move(values));
  return both;
}

}  // namespace

std::unique_ptr<Oracle> solve_region(const Instance& instance, const Demand& demand, Budget& budget) {
  const bool sums = instance.kind.splits || demand.heaps;
  if (demand.depth && (demand.grundy || sums)) return depths_over_values(instance, demand, sums, budget);
  Demand single = demand;
  single.grundy = demand.grundy || sums;
  single.heaps = false;
  std::unique_ptr<Oracle> oracle = SolveWith{kMethods}(instance, single, budget);
  return sums && !oracle->adds_heaps() ? sum_of_heaps(std::move(oracle)) : std::move(oracle);
}

std::optional<Repetition> prove_repetition(const Instance& instance, const Demand& demand, Budget& budget) {
  if (!instance.kind.one_pile || instance.kind.is_family) return std::nullopt;
  for (std::size_t i = 0; i < kMethods.size(); ++i) {
    if (kMethods[i]->repeat == nullptr) continue;
    const SolveWith later{Methods(kMethods).subspan(i + 1)};
    if (auto found = kMethods[i]->repeat({instance, demand, budget, later})) return found;
  }
  return std::nullopt;
}

ProofAttempt find_theorem(const std::shared_ptr<const Instance>& instance, const Expr& hint, bool explain,
                          Budget& budget) {
  ProofAttempt failure;
  for (const ProofMethod method : kProofMethods) {
    ProofAttempt attempt = method({instance, hint, explain, budget, &solve_region});
    if (attempt.theorem) return attempt;
    failure.limit = std::max(failure.limit, attempt.limit);
    if (!failure.obstacle) failure.obstacle = attempt.obstacle;
  }
  // More time or memory may help if any method was cut short.
  if (failure.limit) failure.obstacle.reset();
  return failure;
}

}  // namespace lastmove
