#include "proof/formulas/polish.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"

namespace lastmove {
namespace {

/// (m - 1) mod 2 = 0 reads better as odd(m).
Expr with_plain_remainders(const Expr& condition) {
  return rewrite(tidy(condition), [](const Expr& node) {
    if (node->op != Op::Equal || node->args[0]->op != Op::Mod || node->args[1]->op != Op::Constant) return node;
    const Expr& modulus = node->args[0]->args[1];
    if (modulus->op != Op::Constant || !always_whole(node) || node->args[1]->value >= modulus->value ||
        node->args[1]->value < 0)
      return node;
    Linear form = Linear::of(node->args[0]->args[0]);
    const Number remainder = mod(node->args[1]->value - std::exchange(form.constant, 0), modulus->value);
    if (modulus->value == 2) return make(remainder == 0 ? Op::Even : Op::Odd, {form.to_expr()});
    return make(Op::Equal, {make(Op::Mod, {form.to_expr(), modulus}), constant(remainder)});
  });
}

/// An equal condition, given `context`, without the parts that say nothing.
Expr simplified(const Expr& condition, const Expr& context, const Obligations& obligations, Decider& decider) {
  if (condition->op != Op::And && condition->op != Op::Or) return condition;
  const bool all = condition->op == Op::And;
  const auto join = [&](const std::vector<Expr>& parts) { return all ? all_of(parts) : any_of(parts); };
  std::vector<Expr> parts = condition->args;
  for (int i = 0; i < count(parts); ++i) {
    const Expr part = std::exchange(parts[i], truth(all));
    const Expr where_it_matters = all_of({context, all ? join(parts) : negation(join(parts))});
    if (!decider.example(obligations, all_of({where_it_matters, all ? negation(part) : part}))) continue;
    parts[i] = simplified(part, all ? where_it_matters : context, obligations, decider);
  }
  return join(parts);
}

void explain_replies(Theorem& theorem, int mover, Decider& decider) {
  const Obligations obligations(theorem, decider.budget());
  std::vector<Reply>& replies = theorem.replies[mover];
  for (int i = count(replies) - 1; i >= 0 && count(replies) <= 24; --i) {
    std::vector<Reply> fewer = replies;
    fewer.erase(fewer.begin() + i);
    if (!decider.example(obligations, obligations.cover(mover, replies[i].aim, fewer).violation))
      replies = std::move(fewer);
  }
  std::ranges::stable_sort(replies, {}, [](const Reply& reply) { return std::pair(reply.aim, reply.move); });
  for (Reply& reply : replies) {
    const Expr when = with_plain_remainders(obligations.expand(obligations.works(mover, reply, true)));
    if (count(replies) > 12 || test_count(when) > 16 || reply.aim == Reply::Aim::AnyMove) continue;
    reply.when = simplified(when, obligations.live(mover), obligations, decider);
  }
}

/// The opposites of the single tests that a formula needs. If one of them holds, the formula does not.
std::vector<Expr> ways_to_break(const Expr& formula) {
  if (formula->op == Op::False) return {truth(true)};
  std::vector<Expr> ways;
  for (const Expr& part : conjuncts(formula)) {
    if (part->op == Op::Even || part->op == Op::Odd) {
      ways.push_back(make(part->op == Op::Even ? Op::Odd : Op::Even, part->args));
    } else if (test_count(part) <= 1) {
      ways.push_back(negation(part));
    }
  }
  return ways;
}

std::optional<Exit> find_exit(const Theorem& theorem, const Obligations& obligations, int mover, int move,
                              Decider& decider) {
  const Expr possible = obligations.leaves_a_loss(mover, move);
  if (!decider.example(obligations, possible)) return Exit{mover, move, truth(false)};
  const auto witness = decider.witness(obligations, possible);
  if (!witness) return std::nullopt;
  const std::vector<Expr>& rival = theorem.formulas[(mover + 1) % count(theorem.formulas)];
  for (const Expr& not_lost : ways_to_break(rival[kLosing])) {
    for (const Expr& not_drawn : ways_to_break(rival[kDrawn])) {
      Exit exit{mover, move, same(not_lost, not_drawn) ? not_lost : all_of({not_lost, not_drawn}), *witness};
      if (decider.all_hold(obligations, obligations.exit(exit))) return exit;
    }
  }
  return std::nullopt;
}

void explain_moves(Theorem& theorem, int mover, Decider& decider) {
  constexpr int kMostMoves = 12;
  const Obligations obligations(theorem, decider.budget());
  const int moves = count(theorem.instance->seats[mover].simple_moves);
  for (int move = 0; move < moves && moves <= kMostMoves; ++move) {
    if (auto exit = find_exit(theorem, obligations, mover, move, decider)) theorem.exits.push_back(std::move(*exit));
    if (theorem.rank.every_move_lowers || std::ranges::count(theorem.replies[mover], move, &Reply::move) > 0) continue;
    if (auto witness = decider.witness(obligations, obligations.idles(mover, move)))
      theorem.idle_moves.push_back({mover, move, std::move(*witness)});
  }
}

}  // namespace

int test_count(const Expr& condition) {
  int tests = 0;
  find_node(condition, [&](const Node& node) {
    tests += is_comparison(node.op) || node.op == Op::Even || node.op == Op::Odd ? 1 : 0;
    return false;
  });
  return tests;
}

void add_explanations(Theorem& theorem, Decider& decider) {
  for (int mover = 0; mover < count(theorem.replies); ++mover) {
    explain_replies(theorem, mover, decider);
    explain_moves(theorem, mover, decider);
  }
}

}  // namespace lastmove
