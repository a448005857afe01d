#include "sweep/pattern.hpp"

#include <algorithm>
#include <bit>

#include "expr/evaluate.hpp"

namespace lastmove {

std::optional<SubtractionPattern> SubtractionPattern::of(const SweepPlan& plan) {
  const Game& game = *plan.request.game;
  if (!is_closed(with_parameters(game.player_count, plan.request.bindings)) ||
      std::ranges::any_of(game.moves, &MoveRule::splits) || game.has_many_heaps() || game.choosing ||
      game.has_scores() || !game.teams.empty())
    return std::nullopt;
  // A set is read here as if it were one number. That is right only where it is a whole list of amounts to take.
  for (const MoveRule& rule : game.moves) {
    for (const SweepAxis& axis : plan.axes) {
      const auto is_it = [&](const Node& node) {
        return axis.is_set && node.op == Op::Parameter && node.name == axis.name;
      };
      const auto hides_it = [&](const Expr& e) { return e->op != Op::Parameter && find_node(e, is_it); };
      const bool in_loops =
          std::ranges::any_of(rule.loops, [&](const Loop& loop) { return find_node(loop.set, is_it) != nullptr; });
      if (in_loops || find_node(rule.guard, is_it)) return std::nullopt;
      if (rule.amounts &&
          (rule.amounts->op == Op::Union ? std::ranges::any_of(rule.amounts->args, hides_it) : hides_it(rule.amounts)))
        return std::nullopt;
    }
  }
  if (std::ranges::any_of(game.requirements,
                          [](const Expr& e) { return find_node(e, Op::In) || find_node(e, Op::Field); }))
    return std::nullopt;
  Budget budget;
  const Instance family = set_up(plan.request.game, plan.request.bindings, budget);
  if (family.fields != 1 || family.has_ends() || family.players() < 2 || family.players() > kLanePlayers)
    return std::nullopt;
  SubtractionPattern pattern;
  pattern.players = family.players();
  pattern.alike = family.kind.impartial && family.players() == 2;
  // They are evaluated on a Choice, so each parameter's slot becomes its place there.
  const auto on_choice = [&](const Expr& e) {
    return rewrite(e, [&](const Expr& node) {
      if (node->op != Op::Slot) return node;
      return variable(Op::Slot,
                      static_cast<int>(std::ranges::find(plan.axes, node->name, &SweepAxis::name) - plan.axes.begin()),
                      node->name);
    });
  };
  std::vector<Expr> allowed;
  for (const Expr& part : conjuncts(on_choice(family.require))) {
    if (!find_node(part, [&](const Node& node) { return node.op == Op::Slot && plan.axes[node.index].is_set; }))
      allowed.push_back(part);
  }
  pattern.allowed_ = CompiledExpr::condition(all_of(allowed));
  for (int seat = 0; seat < pattern.seats(); ++seat) {
    for (const Move& move : family.seats[seat].simple_moves) {
      const Expr taken = difference(family.slot(0), move.next[0]).to_expr();
      const Expr t = family.slot(family.width);
      const bool range =
          move.loops.size() == 1 && move.loops[0]->op == Op::Range && move.loops[0]->args.size() == 2 && same(taken, t);
      if (move.passes || (!move.loops.empty() && !range)) return std::nullopt;
      std::vector<Expr> guard = conjuncts(move.guard);
      const auto erased = std::erase_if(
          guard, [&](const Expr& part) { return same(part, tidy(make(Op::GreaterEqual, {taken, constant(1)}))); });
      if (erased == 0 && (taken->op != Op::Constant || taken->value < 1)) return std::nullopt;  // it might add stones
      const std::array parts{all_of(guard), range ? move.loops[0]->args[0] : taken,
                             range ? move.loops[0]->args[1] : taken};
      if (std::ranges::any_of(parts, [&](const Expr& e) { return uses_slot(e, 0) || uses_slot(e, family.width); }))
        return std::nullopt;
      const Expr first = on_choice(parts[1]);
      if (first->op == Op::Slot && plan.axes[first->index].is_set) {
        if (!guard.empty()) return std::nullopt;
        pattern.sets_.push_back({seat, first->index, plan.axes[first->index].values});
      } else {
        pattern.amounts_.push_back({seat, CompiledExpr::condition(on_choice(parts[0])),
                                    CompiledExpr::floor_of(make(Op::Ceil, {first})),
                                    CompiledExpr::floor_of(on_choice(parts[2]))});
      }
    }
  }
  return pattern;
}

SubtractionPattern::Reading SubtractionPattern::read(const Choice& choice, Sets& sets) const {
  bool failed = false;
  if (allowed_(choice.data(), failed) == 0 && !failed) return Reading::Forbidden;
  sets = {};
  const auto add = [&](int seat, i64 amount) {
    failed |= amount > kInterleavedReach;
    if (!failed) sets[seat][amount / 64] |= u64{1} << (amount % 64);
  };
  for (const auto& [seat, guard, first, last] : amounts_) {
    if (guard(choice.data(), failed) == 0) continue;
    for (i64 amount = std::max<i64>(first(choice.data(), failed), 1), end = last(choice.data(), failed);
         amount <= end && !failed; ++amount)
      add(seat, amount);
  }
  for (const auto& [seat, axis, members] : sets_) {
    for (auto rest = static_cast<u64>(choice[axis]); rest != 0; rest &= rest - 1)
      add(seat, members[std::countr_zero(rest)]);
  }
  for (int seat = 0; seat < seats(); ++seat) failed |= sets[seat] == WideMoves{};
  return failed ? Reading::TooWide : Reading::Fits;
}

Players SubtractionPattern::plain_last_set(const SweepPlan& plan) const {
  const SweepAxis& last = plan.axes.back();
  if (!last.is_set || last.subset_size || last.values.back() != std::ssize(last.values) ||
      last.values.back() > kLaneReach)
    return 0;
  Players seats = 0;
  for (const WholeSet& set : sets_) seats |= set.axis + 1 == count(plan.axes) ? only(set.seat) : 0;
  return seats;
}

}  // namespace lastmove
