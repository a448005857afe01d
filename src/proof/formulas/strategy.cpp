#include "proof/formulas/strategy.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "proof/ranks.hpp"

namespace lastmove {
namespace {

using Aim = Reply::Aim;
constexpr int kMostReplies = 150;

/// `e` as it is near the model, so far as that makes it linear in `slot`.
Expr straightened(const Expr& e, int slot, const Fields& model) {
  return rewrite(e, [&](const Expr& node) {
    if (node->args.empty() || !uses_slot(node, slot)) return node;
    const Expr& first = node->args[0];
    if (node->op == Op::Floor || node->op == Op::Ceil) return first;
    if (node->op == Op::Abs) return evaluate(first, model) < 0 ? make(Op::Negate, {first}) : first;
    const auto value = [&](const Expr& arg) { return evaluate(arg, model); };
    if (node->op == Op::Min) return std::ranges::min(node->args, {}, value);
    if (node->op == Op::Max) return std::ranges::max(node->args, {}, value);
    const auto factor = node->op == Op::Mod ? Linear::of(first).factor_of(slot) : std::nullopt;
    if (!factor || !always_whole(node) || value(node->args[1]) <= 0) return node;
    Linear form = Linear::of(make(Op::Mod, {Linear::of(first).without(slot).to_expr(), node->args[1]}));
    form.add(Linear::of(variable(Op::Slot, slot, "t")), *factor);
    const Number turns = (value(node) - value(form.to_expr())) / value(node->args[1]);
    form.add(Linear::of(node->args[1]), turns);
    return abs(turns) <= 1 ? form.to_expr() : node;
  });
}

/// A formula for a loop variable that has its value in the model: a border of the condition, plus a little. There are
/// only finitely many such formulas, which is Cooper's reason why they are enough.
Expr generalise(const Expr& condition, int slot, const Fields& model) {
  Expr best = constant(model[slot]);
  std::pair<Number, int> best_cost{abs(model[slot]) + 1, 0};
  for_each_node(condition, [&](const Node& node) {
    if (!is_comparison(node.op)) return;
    const Expr gap = make(Op::Subtract, node.args);
    const Linear form = Linear::of(straightened(gap, slot, model));
    const Number factor = form.factor_of(slot).value_or(0);
    if (factor == 0) return;
    const Expr border = tidy(make(Op::Floor, {form.without(slot).times(-1 / factor).to_expr()}));
    const Number offset = model[slot] - evaluate(border, model);
    const std::pair cost(abs(offset), (node.op == Op::Equal ? 0 : 2) + (find_node(border, Op::Mod) ? 1 : 0));
    if (cost < best_cost) {
      best_cost = cost;
      best = tidy(make(Op::Add, {border, constant(offset)}));
    }
  });
  return best;
}

/// A reply that works at this position, going by the formulas.
std::optional<Reply> reply_at(const Obligations& obligations, int mover, Aim aim, const Fields& point,
                              bool with_progress, Decider& decider) {
  const Instance& instance = obligations.instance();
  std::vector<Expr> fixed;
  for (int slot = 0; slot < instance.width; ++slot) fixed.push_back(constant(point[slot]));
  const std::vector<Move>& moves = instance.seats[mover].simple_moves;
  for (int move = 0; move < count(moves); ++move) {
    Reply reply{.aim = aim, .move = move, .choices = {}};
    Expr condition = obligations.expand(obligations.works(mover, reply, with_progress));
    const Expr here = tidy(substitute(condition, fixed));
    auto model = here->op == Op::True && moves[move].loops.empty() ? point : decider.example(obligations, here);
    if (!model) continue;
    std::copy_n(point.begin(), instance.width, model->begin());
    reply.choices.resize(moves[move].loops.size());
    for (int level = count(reply.choices) - 1; level >= 0; --level) {
      const int slot = instance.width + level;
      condition = tidy(condition);
      reply.choices[level] = generalise(condition, slot, *model);
      condition = substitute(condition, {reply.choices[level]}, slot);
      for (int inner = level + 1; inner < count(reply.choices); ++inner) {
        reply.choices[inner] = tidy(substitute(reply.choices[inner], {reply.choices[level]}, slot));
      }
    }
    return reply;
  }
  return std::nullopt;
}

Completion find_replies(Theorem& theorem, Decider& decider) {
  const Obligations obligations(theorem, decider.budget());
  const Instance& instance = *theorem.instance;
  theorem.replies.assign(instance.movers(), {});
  for (int mover = 0; mover < count(theorem.replies); ++mover) {
    std::vector<Reply>& replies = theorem.replies[mover];
    for (const Aim aim : {Aim::Win, Aim::Draw, Aim::AnyMove}) {
      if (aim == Aim::AnyMove && !instance.misere) continue;
      while (const auto point = decider.violation(obligations, {obligations.cover(mover, aim, replies)})) {
        const auto reply = reply_at(obligations, mover, aim, *point, theorem.rank.value != nullptr, decider);
        const auto repeats = [&](const Reply& old) {
          return old.aim == aim && old.move == reply->move && std::ranges::equal(old.choices, reply->choices, same);
        };
        if (!reply || std::ranges::any_of(replies, repeats) || count(replies) == kMostReplies) return {.near = point};
        replies.push_back(*reply);
      }
    }
  }
  return {.done = true};
}

}  // namespace

Completion complete(Theorem& theorem, Decider& decider) {
  const Obligations obligations(theorem, decider.budget());
  if (auto point = decider.violation(obligations, obligations.consistency())) return {.near = std::move(point)};
  if (!theorem.instance->two_players()) return {.done = theorem.rank.value != nullptr};
  Completion result = find_replies(theorem, decider);
  if (!result.done || theorem.rank.value) return result;
  return {.done = find_winners_rank(theorem, decider, [&] { return find_replies(theorem, decider).done; })};
}

}  // namespace lastmove
