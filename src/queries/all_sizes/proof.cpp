#include "queries/all_sizes/proof.hpp"

#include "expr/evaluate.hpp"
#include "game/shapes.hpp"
#include "language/few_heaps.hpp"
#include "proof/exports/smt.hpp"
#include "queries/effort.hpp"
#include "queries/methods.hpp"
#include "queries/question.hpp"

namespace lastmove {
namespace {

void seek_theorem(ProofWorking& work, const Expr& hint, Search search, Budget::Allowance allowance, Budget& budget) {
  ProofAttempt attempt;
  const auto limit =
      budget.limit_met_by(allowance, [&] { attempt = find_theorem(work.instance, hint, search, budget); });
  work.theorem = std::move(attempt.theorem);
  work.obstacle = attempt.obstacle;
  work.limit = work.theorem || work.obstacle ? std::nullopt : limit;
  if (work.theorem) budget.gather([&] { work.density = DensityChecker::check(*work.theorem, budget); });
}

void add_certificate(ProofWorking& work, const std::optional<Obligation>& last_step, Budget& budget) {
  if ((*work.theorem)->system != nullptr || (work.true_claim && (*work.true_claim)->system != nullptr)) return;
  budget.gather([&] {
    const Obligations obligations(**work.theorem, budget);
    std::vector<Obligation> steps = obligations.by_cases(obligations.all());
    if (last_step) steps.push_back(*last_step);
    work.certificate = certificate(**work.theorem, obligations, steps);
  });
}

/// A limit is the reason only if it stopped a method that could have given the answer.
void blame(ProofWorking& work, std::optional<Stop> limit) {
  if (limit > Stop::Work) work.limit = std::max(work.limit, limit);
  if (work.status() != Status::Unknown) work.limit.reset();
  if (work.status() != Status::Unknown || work.limit) work.obstacle.reset();
}

Search search_for(bool is_proved) { return is_proved ? Search::Formulas : Search::Thorough; }

/// If the claim has the form `grundy = E`: E.
Expr value_hint_from(const Claim& claim) {
  const Expr& test = claim.condition;
  for (int side = 0; side < 2 && test->op == Op::Equal; ++side) {
    const Expr& other = test->args[1 - side];
    if (same(test->args[side], make(Op::Grundy)) && !asks_for_a_result(other)) return other;
  }
  return nullptr;
}

/// The claim's losing condition, in the form that the prover takes.
Expr hint_from(const Instance& instance, const Claim& claim) {
  if (!claim.losing || !instance.kind.two_players) return nullptr;
  return find_node(claim.losing, Op::In) ? tidy(claim.losing) : claim.losing;
}

bool starts_have_at_most(const Instance& instance, int most_heaps) {
  Number heaps;
  for (const EqualHeaps& part : instance.start) {
    if (!is_closed(part.copies)) return false;
    heaps = heaps + constant_value(part.copies);
  }
  return heaps <= most_heaps;
}

}  // namespace

Status ProofWorking::status() const {
  if (counterexample) return Status::Refuted;
  const bool is_proved = claim ? true_claim.has_value() : theorem || (study && study->is_proved());
  return is_proved ? Status::Proved : Status::Unknown;
}

ProofWorking prove_theorem(std::shared_ptr<const Instance> instance, Search search, Budget& budget) {
  if (instance->kind.many_heaps) return prove_on_few_heaps(*instance, search, budget);
  ProofWorking work{std::move(instance)};
  seek_theorem(work, nullptr, search, effort::kAllThatIsLeft, budget);
  if (work.theorem) add_certificate(work, {}, budget);
  return work;
}

ProofWorking prove_on_few_heaps(const Instance& instance, Search search, Budget& budget) {
  ProofWorking best{std::make_shared<const Instance>(instance)};
  best.obstacle = beyond_theorems(instance);
  for (int heaps = 2; heaps <= kMostHeapsInATheorem && (heaps == 2 || best.theorem); ++heaps) {
    const auto named = on_few_heaps(instance.game, heaps);
    if (!named) break;
    ProofWorking attempt;
    const auto limit = budget.limit_met_by(effort::kAllThatIsLeft, [&] {
      attempt = prove_theorem(std::make_shared<const Instance>(instantiate(named, instance.bindings, budget)), search,
                              budget);
    });
    attempt.covers_starts = starts_have_at_most(instance, heaps);
    if (attempt.theorem) best = std::move(attempt);
    if (!best.theorem && limit > Stop::Work) std::tie(best.limit, best.obstacle) = std::pair(limit, std::nullopt);
  }
  return best;
}

ProofWorking prove_game(std::shared_ptr<const Instance> instance, const Options& options, Budget& budget) {
  if (instance->kind.many_heaps) {
    ProofWorking few = prove_on_few_heaps(*instance, Search::Thorough, budget);
    if (few.theorem) few.explanation = explain_theorem(*few.theorem, {few.instance}, options, budget);
    return few;
  }
  ProofWorking work{std::move(instance)};
  Study study{work.instance};
  const auto seek_study = [&](Budget::Allowance allowance) {
    if (!budget.attempt(allowance, [&] { study = study_for_proof(work.instance, budget); }))
      study.cut_by = budget.stop();
  };
  const bool splits = work.instance->kind.splits;
  seek_study(splits && as_octal(*work.instance) ? effort::kAllThatIsLeft : effort::kBeforeTheProver);
  if (!splits || !study.is_proved())
    seek_theorem(work, nullptr, search_for(study.is_proved()), effort::theorem(study.is_proved(), budget), budget);
  if (work.theorem) {
    add_certificate(work, {}, budget);
    work.explanation = explain_theorem(*work.theorem, std::move(study), options, budget);
    return work;
  }
  if (study.cut_by == Stop::Time && !work.instance->kind.splits) seek_study(effort::kAllThatIsLeft);
  study_large_finite_game(study, budget);
  const std::optional<Stop> limit = study.cut_by;
  if (study.is_proved()) {
    work.explanation = explain_study(study, options, budget);
    work.study = std::move(study);
  }
  blame(work, limit);
  return work;
}

ProofWorking prove_claim(const Request& request, std::shared_ptr<const Instance> instance, const Expr& claim,
                         const Options& options, Budget& budget) {
  ProofWorking work{std::move(instance)};
  const Instance& game = *work.instance;
  refuse_owner_of_alike_players(game, claim);
  work.claim.emplace(game, claim, request.mover_in(game), options.skip_ended);
  const std::unique_ptr<Decider> decider = make_decider(budget);
  ClaimChecker checker(request, game, *work.claim, *decider);
  const auto without_theorem = [&](Budget::Allowance allowance, const Number& most_starts) {
    return budget.limit_met_by(allowance, [&] {
      budget.attempt(effort::kAllThatIsLeft, [&] { checker.try_period(); });
      checker.try_finite_game(most_starts);
    });
  };
  const auto is_open = [&] { return !checker.truth && !checker.counterexample; };

  const auto first_look = budget.limit_met_by(effort::kFirstLookForAFailure, [&] { checker.try_boxes(false); });
  std::optional<Stop> limit = without_theorem(effort::kBeforeTheProver, kSmallFiniteGame);
  if (find_node(work.claim->condition, Op::Depth)) {
    work.obstacle = Obstacle::Claim;
  } else if (find_node(work.claim->condition, Op::Grundy)) {
    work.obstacle = Obstacle::Claim;
    budget.attempt(effort::kValues, [&] {
      if (is_open()) work.theorem = find_values(work.instance, value_hint_from(*work.claim), budget);
      if (!work.theorem) checker.try_window(work.instance);
    });
  } else if (!checker.counterexample) {
    seek_theorem(work, hint_from(game, *work.claim), search_for(!is_open()), effort::theorem(!is_open(), budget),
                 budget);
  }
  if (work.theorem) work.limit = budget.limit_met_by({}, [&] { checker.try_theorem(*work.theorem); });
  if (work.limit == Stop::Work) work.limit.reset();
  const auto live = is_open() ? live_region(game) : std::nullopt;
  if (is_open() && (limit == Stop::Time || (live && live->volume() > kSmallFiniteGame)))
    limit = without_theorem(effort::kAfterTheProver, limits::kThreshold);
  const auto last_look =
      is_open() ? budget.limit_met_by(effort::kLastLookForAFailure, [&] { checker.try_boxes(true); }) : std::nullopt;
  // There was no time to try even the smallest positions.
  if (first_look == Stop::Time && last_look == Stop::Time) limit = Stop::Time;

  work.true_claim = std::move(checker.truth);
  work.counterexample = std::move(checker.counterexample);
  work.claim_holds_to = checker.holds_to;
  if (work.true_claim && (*work.true_claim)->step) add_certificate(work, (*work.true_claim)->step, budget);
  if (work.true_claim && (*work.true_claim)->ground == TrueClaim::Ground::Theorem) {
    Study study{work.instance};
    if (game.width == 1 && !options.fields_only)
      budget.attempt(effort::kPeriodOfACondition, [&] { study = study_for_proof(work.instance, budget); });
    work.explanation = explain_theorem(*work.theorem, std::move(study), options, budget);
  }
  if (checker.has_method) work.obstacle = Obstacle::Claim;
  if (game.kind.many_heaps) limit.reset();  // no time would be enough
  blame(work, budget.stop() == Stop::Interrupted ? budget.stop() : limit);
  return work;
}

}  // namespace lastmove
