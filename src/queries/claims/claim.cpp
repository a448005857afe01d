#include "queries/claims/claim.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "language/checks/resolve.hpp"
#include "proof/automata/automata_decider.hpp"
#include "proof/kernel/facts/finite_game.hpp"
#include "proof/samples.hpp"
#include "queries/all_sizes/study.hpp"
#include "queries/claims/counterexample.hpp"
#include "queries/claims/finite_claim.hpp"
#include "queries/claims/periodic_claim.hpp"
#include "queries/methods.hpp"
#include "queries/ranges/find.hpp"

namespace lastmove {
namespace {

Number total_of(const Position& position) { return std::accumulate(position.begin(), position.end(), Number()); }

/// Where the claim is false, with each of its slots from its least value to `sides` more.
FindWorking failures(Request request, const Instance& instance, const Claim& claim, const Position& sides, bool list,
                     Budget& budget) {
  for (int i = 0; i < count(claim.slots); ++i) {
    const Number least = least_of(instance, claim.slots[i]);
    request.over.push_back({{instance.names[claim.slots[i]]}, {{least, least + sides[i]}}});
  }
  return find_positions(std::move(request), make(Op::Not, {claim.unresolved}), list, budget);
}

Expr in_full(const Instance& instance, const Expr& typed, int seat, bool skips_ended) {
  Expr claim = asks_for_a_result(typed) ? typed : make(Op::Iff, {make(Op::Loss), typed});
  const std::vector<End>& ends = instance.seats[instance.before(seat)].ends;  // a start counts as just moved to
  if (!skips_ended || ends.empty()) return claim;
  if (instance.kind.linked) throw Error(tr("With any number of heaps, a claim cannot skip the starts that are over."));
  const auto for_the_last_mover = [&](const Expr& node) {
    return node->op == Op::Seat ? constant(instance.before(seat) + 1) : node;
  };
  std::vector<Expr> ways;
  for (const End& end : ends) ways.push_back(rewrite(instance.game->ends[end.rule].condition, for_the_last_mover));
  ways.push_back(std::move(claim));
  return make(Op::Or, std::move(ways));
}

}  // namespace

Claim::Claim(const Instance& instance, const Expr& typed, int seat, bool skips_ended)
    : unresolved(in_full(instance, typed, seat, skips_ended)),
      condition(instance.bind(resolve_question(*instance.game, unresolved, instance.players()))),
      mover(seat) {
  if (condition->op == Op::Iff && same(condition->args[0], make(Op::Loss)) && !asks_for_a_result(condition->args[1]))
    losing = condition->args[1];
  for (int slot = 0; slot < instance.width; ++slot) {
    if (slot < instance.piles || slot >= instance.fields || uses_slot(condition, slot)) slots.push_back(slot);
  }
}

/// A failure is known to be the least once the box holds every position with no greater sum.
void ClaimChecker::try_boxes(bool any) {
  if (counterexample) return;
  const int names = count(claim_.slots);
  const double longest = std::pow(limits::kListedPositions - 1, 1.0 / names) - 1;
  Number corner;
  for (const int slot : claim_.slots) corner = corner + least_of(instance_, slot);
  ClaimSearch search;
  budget_.attempt([&] {
    for (i64 side = std::min<i64>(2, static_cast<i64>(longest)); !search.is_least && side > 0 && side <= longest;
         side *= 2) {
      const FindWorking found = failures(request_, instance_, claim_, Position(names, side), true, budget_);
      if (!found.found.positions.empty()) search.failure = std::ranges::min(found.found.positions, {}, total_of);
      if (found.unknown != 0) return;
      search.is_least = search.failure && total_of(*search.failure) - corner <= side;
      if (!search.failure) holds_to = std::max(holds_to.value_or(0), side);
    }
  });
  if (search.is_least || any) refute(search, nullptr);
}

void ClaimChecker::try_period() {
  if (counterexample || truth || claim_.slots.size() != 1 || find_node(claim_.condition, Op::Depth)) return;
  const Question question(instance_, claim_.unresolved);
  const auto repetition = prove_repetition(instance_, {.grundy = question.asks_about(Op::Grundy)}, budget_);
  if (!repetition || !repetition->oracle || !repetition->oracle->repeats()) return;
  if (!check_repetition(instance_, *repetition, question.asks_about(Op::Grundy), true, budget_).period) return;
  has_method = true;
  const ClaimSearch search = search_periods(instance_, question, claim_.mover, *repetition->oracle, budget_);
  if (search.holds) truth = Proved(TrueClaim{TrueClaim::Ground::Period});
  refute(search, repetition->oracle.get());
}

void ClaimChecker::try_finite_game(const Number& most_starts) {
  if (counterexample || truth || count(claim_.slots) != instance_.piles) return;
  const auto live = live_region(instance_);
  if (!live || live->volume() > most_starts) return;
  has_method = true;
  const Position sides = box_to_search(*live, claim_);
  const FindWorking inside = failures(request_, instance_, claim_, sides, false, budget_);
  if (inside.found.least) {
    const bool is_least = instance_.one_pile() && inside.unknown == 0;
    if (!is_least) try_boxes(true);
    return refute({.failure = inside.found.least, .is_least = is_least}, nullptr);
  }
  if (inside.unknown != 0) return;
  const ClaimSearch outside = search_outside(instance_, claim_, *live, sides, decider_);
  if (outside.holds) truth = Proved(TrueClaim{TrueClaim::Ground::FiniteGame});
  refute(outside, nullptr);
}

/// A theorem of sums and remainders can be read in any system, so the claim may choose one.
void ClaimChecker::try_theorem(const Proved<Theorem>& theorem) {
  if (counterexample) return;
  has_method = true;
  if (decide_in(theorem->system, theorem) || theorem->system != nullptr) return;
  for (const NumberSystem& system : number_systems()) {
    if (decide_in(&system, theorem)) return;
  }
}

bool ClaimChecker::decide_in(const NumberSystem* system, const Proved<Theorem>& theorem) try {
  const Obligations obligations(*theorem, budget_, system != nullptr);
  Obligation step = obligations.claim(claim_.condition, claim_.mover);
  const std::unique_ptr<Decider> automata = system != nullptr ? decider_in(system, budget_) : nullptr;
  const ClaimSearch search = search_for_violation(obligations, step.violation, claim_, automata ? *automata : decider_);
  if (search.holds) truth = Proved(TrueClaim{TrueClaim::Ground::Theorem, std::move(step), system});
  refute(search, nullptr, &theorem);
  return true;
} catch (const Unsupported&) {
  return false;
} catch (const Undecided&) {
  return true;
}

void ClaimChecker::try_window(const std::shared_ptr<const Instance>& game) try {
  if (counterexample || truth) return;
  AutomataDecider automata(binary(), budget_);
  auto window = WindowChecker::check(game, automata);
  if (window && WindowChecker::implies(*window, game, claim_.condition, automata))
    truth = Proved(TrueClaim{.ground = TrueClaim::Ground::Window, .window = std::move(window)});
} catch (const Unsupported&) {
  return;
} catch (const Undecided&) {
  return;
}

/// A search only points at a position. It counts once the claim, asked there as `find` would ask it, is false.
void ClaimChecker::refute(const ClaimSearch& search, Oracle* results, const Proved<Theorem>* theorem) {
  if (counterexample || !search.failure) return;
  budget_.gather([&] {
    auto found = confirm_failure(instance_, claim_, *search.failure, results, theorem, budget_);
    if (!found) return;
    found->is_least = search.is_least;
    counterexample = Proved(std::move(*found));
  });
}

}  // namespace lastmove
