#include "prove/polish.hpp"

#include <algorithm>

#include "prove/samples.hpp"
#include "rules/evaluate.hpp"
#include "rules/linear.hpp"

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
  const Obligations obligations(theorem);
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

void explain_moves(Theorem& theorem, int mover, Decider& decider) {
  const Obligations obligations(theorem);
  const int moves = count(theorem.instance->seats[mover].simple_moves);
  const Expr& rival_loses = theorem.formulas[(mover + 1) % count(theorem.formulas)][kLosing];
  for (int move = 0; move < moves && moves <= 12; ++move) {
    for (const Expr& part : conjuncts(rival_loses)) {
      const Exit exit{mover, move, part};
      if (test_count(part) > 1 || decider.example(obligations, obligations.exit(exit).violation)) continue;
      theorem.exits.push_back(exit);
      break;
    }
    const Reply any{.move = move};
    const Expr idle = all_of(
        {obligations.live(mover), obligations.works(mover, any, false), negation(obligations.works(mover, any, true))});
    const bool used =
        std::ranges::any_of(theorem.replies[mover], [&](const Reply& reply) { return reply.move == move; });
    if (!theorem.rank.every_move_lowers && !used && decider.example(obligations, idle))
      theorem.idle_moves.emplace_back(mover, move);
  }
}

/// Who loses whoever starts, going by the formulas.
std::optional<int> sure_loser(const Theorem& theorem, const State& state) {
  const int players = theorem.instance->players();
  for (int player = 0; player < players; ++player) {
    bool always = count(theorem.formulas) == players;
    for (int mover = 0; mover < players && always; ++mover) {
      const auto is = [&](int formula) { return holds(theorem.formulas[mover][formula], state); };
      always = players != 2 ? is(player) : (mover == player ? is(kLosing) : !is(kLosing) && !is(kDrawn));
    }
    if (always) return player;
  }
  return std::nullopt;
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

void add_law(Theorem& theorem, Decider& decider, Budget& budget) {
  const Instance& instance = *theorem.instance;
  if (instance.fields != 1 || instance.width != 2) return;
  const i64 least = least_of(instance, 1);
  const auto observed = [&](i64 k) -> std::optional<std::pair<i64, int>> {
    i64 size = 12 * std::abs(k) + 60;
    const auto loser = sure_loser(theorem, {size, k});
    while (loser && size > 0 && sure_loser(theorem, {size - 1, k}) == loser) --size;
    budget.spend(100 * k);
    return loser ? std::optional(std::pair(size, *loser)) : std::nullopt;
  };
  const Expr k = instance.slot(1);
  const Obligations obligations(theorem);
  for (i64 modulus = 1; modulus <= 8; ++modulus) {
    std::vector<Settling> law;
    std::vector<Settling> exceptions;
    for (i64 remainder = 0; remainder < modulus; ++remainder) {
      const i64 far = reduce(remainder, least + 16, modulus);
      const auto a = observed(far);
      const auto b = observed(far + modulus);
      if (!a || !b) return;
      Linear from = Linear::of(k).times(Number(b->first - a->first) / modulus);
      from.constant = a->first - evaluate(from.to_expr(), State{0, far});
      const auto on_line = [&](i64 value) {
        return observed(value) == std::pair(floor(evaluate(from.to_expr(), State{0, value})).small(), a->second);
      };
      if (!on_line(far + 5 * modulus) || !on_line(far + modulus)) break;
      i64 first = far;
      while (first - modulus >= least && on_line(first - modulus)) first -= modulus;
      const Expr in_class =
          modulus == 1 ? truth(true) : make(Op::Equal, {make(Op::Mod, {k, constant(modulus)}), constant(remainder)});
      law.push_back(
          {all_of({in_class, first - modulus < least ? truth(true) : make(Op::GreaterEqual, {k, constant(first)})}),
           from.to_expr(), a->second});
      for (i64 small = first - modulus; small >= least; small -= modulus) {
        if (const auto own = observed(small))
          exceptions.push_back({make(Op::Equal, {k, constant(small)}), constant(own->first), own->second});
      }
    }
    if (std::ssize(law) < modulus) continue;
    law.insert(law.end(), exceptions.begin(), exceptions.end());
    if (std::ranges::any_of(law, [&](const Settling& row) {
          return decider.violation(obligations, obligations.settling(row)).has_value();
        }))
      continue;
    theorem.law = std::move(law);
    return;
  }
}

/// Far out, a bound on one pile is settled, an equation between piles almost never holds, and remainders are spread
/// evenly. A bound between piles may go either way, so every way is tried.
std::optional<Number> density(const Theorem& theorem) {
  const Instance& instance = *theorem.instance;
  if (instance.width != instance.piles) return std::nullopt;
  const Expr losing = tidy(theorem.formulas[0][0]);
  const Expr require = tidy(instance.require);
  Number modulus = 1;
  bool regular = true;
  std::vector<Expr> borders;
  const auto far_out = [&](const Expr& condition, unsigned sides) {
    return rewrite(condition, [&](const Expr& node) {
      if (node->op == Op::Mod) {
        regular = regular && node->args[1]->op == Op::Constant && always_whole(node) &&
                  !find_node(node, [](const Node& inner) { return inner.op >= Op::Floor; });
        if (regular) modulus = lcm(modulus, abs(node->args[1]->value));
      }
      if (!is_comparison(node->op)) return node;
      const Linear gap = difference(node->args[0], node->args[1]);
      const auto all_terms = [&](const auto& test) { return std::ranges::all_of(gap.terms, test); };
      if (all_terms([](const Linear::Term& term) { return term.atom->op == Op::Mod; })) return node;
      regular = regular && all_terms([](const Linear::Term& term) { return term.atom->op == Op::Slot; });
      if (node->op == Op::Equal || node->op == Op::NotEqual) return truth(node->op == Op::NotEqual);
      if (all_terms([](const Linear::Term& term) { return term.factor > 0; })) return truth(node->op >= Op::Greater);
      auto at = std::ranges::find_if(borders, [&](const Expr& border) { return same(border, node); });
      if (at == borders.end()) at = borders.insert(at, node);
      return truth((sides >> std::min<i64>(at - borders.begin(), 31) & 1) != 0);
    });
  };
  far_out(all_of({losing, require}), 0);
  if (!regular || borders.size() > 8 ||
      power(modulus, instance.piles) * (1 << borders.size()) * test_count(losing) > 3'000'000)
    return std::nullopt;
  std::optional<Number> share;
  for (unsigned sides = 0; sides < 1U << borders.size(); ++sides) {
    const Expr allowed = far_out(require, sides);
    const Expr lost = far_out(losing, sides);
    i64 starts = 0;
    i64 losses = 0;
    for_each_combination(std::vector<Runs>(instance.piles, {{0, modulus - 1}}), [&](const State& state) {
      starts += holds(allowed, state) ? 1 : 0;
      losses += holds(allowed, state) && holds(lost, state) ? 1 : 0;
      return true;
    });
    if (starts == 0) continue;
    if (share && *share != Number(losses) / starts) return std::nullopt;
    share = Number(losses) / starts;
  }
  return share;
}

}  // namespace lastmove
