#include "queries/claims/finite_claim.hpp"

#include <algorithm>
#include <ranges>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "queries/claims/counterexample.hpp"

namespace lastmove {
namespace {

std::vector<Expr> other_starts_in(const Expr& e) {
  std::vector<Expr> starts;
  find_node(e, [&](const Node& node) {
    if (takes_a_start(node.op) && !node.args.empty()) starts.push_back(make(node.op, node.args));
    return false;
  });
  return starts;
}

/// Where play is over, nothing is a draw.
Expr start_exists(const Expr& start) { return any_of({make(Op::Win, start->args), make(Op::Loss, start->args)}); }

Expr is_within(const std::vector<Expr>& piles, const Position& largest) {
  std::vector<Expr> parts;
  for (int pile = 0; pile < count(piles); ++pile)
    parts.push_back(make(Op::LessEqual, {piles[pile], constant(largest[pile])}));
  return all_of(parts);
}

/// Where play is over, the depth and the Grundy value are 0.
Expr without_values(const Expr& claim) {
  if (is_question(claim->op))
    return claim->op == Op::Some || claim->op == Op::Every ? truth(claim->op == Op::Every) : claim;
  if (type_of(claim->args.empty() ? claim : claim->args[0]) == Type::Condition) {
    std::vector<Expr> parts;
    std::ranges::transform(claim->args, std::back_inserter(parts), without_values);
    return with_args(claim, std::move(parts));
  }
  std::vector<Expr> parts;
  std::ranges::transform(other_starts_in(claim), std::back_inserter(parts), start_exists);
  parts.push_back(rewrite(claim, [](const Expr& node) { return is_question(node->op) ? constant(0) : node; }));
  return all_of(parts);
}

/// Its formulas are right wherever an end condition applies.
Theorem results_at_ends(Instance instance) {
  for (Seat& seat : instance.seats) seat.moves = seat.simple_moves = {};
  Formulas formulas;
  for (int mover = 0; mover < instance.movers(); ++mover) {
    const int previous = instance.before(mover);
    Expr beaten = truth(false);
    for (const End& end : instance.seats[previous].ends | std::views::reverse)
      beaten = end.wins ? any_of({end.condition, beaten}) : all_of({negation(end.condition), beaten});
    std::vector<Expr>& list = formulas.emplace_back(instance.players(), truth(false));
    if (instance.two_players()) list[kLosing] = tidy(beaten);
    for (int seat = 0; seat < instance.players() && !instance.two_players(); ++seat)
      list[seat] = tidy(instance.are_allies(seat, previous) ? negation(beaten) : beaten);
  }
  return {.instance = std::make_shared<const Instance>(std::move(instance)), .formulas = std::move(formulas)};
}

bool has_starts_outside(const Instance& instance, const Position& box) {
  for (int pile = 0; pile < instance.piles; ++pile) {
    std::vector<Interval> beyond(instance.width, {0, {}});
    beyond[pile].least = box[pile] + 1;
    if (decide(tidy(instance.require), beyond) != false) return true;
  }
  return false;
}

}  // namespace

Position box_to_search(const Region& live, const Claim& claim) {
  const std::vector<Expr> starts = other_starts_in(claim.condition);
  Number margin;
  for (const Expr& start : starts) margin = std::max(margin, ceil(largest_number(start)));
  Position box;
  for (const int pile : claim.slots) box.push_back(starts.empty() ? live.most(pile) : 2 * live.most(pile) + margin + 1);
  return box;
}

ClaimSearch search_outside(const Instance& instance, const Claim& claim, const Region& live, const Position& box,
                           Decider& decider) try {
  if (!has_starts_outside(instance, box)) return {.holds = true};
  Position largest;
  std::vector<Expr> here;
  for (const int pile : claim.slots) {
    largest.push_back(live.most(pile));
    here.push_back(instance.slot(pile));
  }
  // A start that is still live would be misjudged, so naming one counts against the claim.
  std::vector<Expr> parts{without_values(claim.condition)};
  for (const Expr& start : other_starts_in(claim.condition))
    parts.push_back(negation(all_of({start_exists(start), is_within(start->args, largest)})));
  const Theorem ends = results_at_ends(instance);
  const Obligations obligations(ends, decider.budget());
  const Expr violation = obligations.claim(any_of({is_within(here, box), all_of(parts)}), claim.mover).violation;
  return search_for_violation(obligations, violation, claim, decider);
} catch (const Unsupported&) {
  return {};
} catch (const Undecided&) {
  return {};
}

}  // namespace lastmove
