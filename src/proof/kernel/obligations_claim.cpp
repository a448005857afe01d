// What a user's claim means in terms of a theorem's formulas.
#include "expr/evaluate.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations.hpp"

namespace lastmove {

std::vector<Expr> start_with(const Instance& instance, std::vector<Expr> piles, Budget& budget) {
  for (const Expr& start : instance.memory_starts) {
    if (!always_whole(start)) throw Unsupported();
    afford_nodes(budget, Number(start->size) * std::ranges::max(piles, {}, &Node::size)->size);
    piles.push_back(make(Op::Max, {substitute(start, piles), constant(0)}));
  }
  while (count(piles) < instance.width) piles.push_back(instance.slot(count(piles)));
  return piles;
}

Expr Obligations::at_other_start(const Expr& claim, int mover) const {
  std::vector<Expr> parts;
  std::vector<Expr> piles;
  for (const Expr& size : claim->args) {
    if (asks_for_a_result(size)) throw Unsupported();
    piles.push_back(tidy(make(Op::Floor, {size})));
    parts.push_back(tidy(compare(size, Op::Equal, piles.back())));
  }
  const SymbolicFields start = start_with(instance_, std::move(piles), budget_);
  parts.insert(parts.end(), {call(exists_, start), has_outcome(claim->op, mover, start)});
  return all_of(parts);
}

Expr Obligations::after_moves(const Expr& claim, int mover) const {
  const int turn = mover % count(turns_);
  const Expr inner = meaning(claim->args[0], instance_.after(mover));
  std::vector<Expr> ways;
  Number nodes;
  for (int move = 0; move < count(moves(turn)); ++move) {
    if (!moves(turn)[move].loops.empty()) throw Unsupported();
    const SymbolicFields next = after(turn, move);
    nodes = nodes + Number(inner->size) * std::ranges::max(next, {}, &Node::size)->size;
    afford_nodes(budget_, nodes);
    ways.push_back(
        all_of({live(turn), legal(turn, move), substitute(claim->op == Op::Some ? inner : negation(inner), next)}));
  }
  return claim->op == Op::Some ? any_of(ways) : negation(any_of(ways));
}

Expr Obligations::meaning(const Expr& claim, int mover) const {
  std::vector<Expr> parts;
  const Op op = claim->op;
  if (op == Op::Win || op == Op::Loss || op == Op::Draw)
    return claim->args.empty() ? has_outcome(op, mover, here_) : at_other_start(claim, mover);
  if (op == Op::Some || op == Op::Every) return after_moves(claim, mover);
  if (op == Op::Loses) {
    for (int starter = 0; starter < instance_.players(); ++starter)
      parts.push_back(loses(claim->index, starter, here_));
    return all_of(parts);
  }
  if (is_question(op)) throw Unsupported();
  if (!asks_for_a_result(claim)) return tidy(claim);
  for (const Expr& arg : claim->args) parts.push_back(meaning(arg, mover));
  return with_args(claim, std::move(parts));
}

Obligation Obligations::claim(const Expr& claim, int mover) const {
  std::vector<Expr> parts{call(exists_, here_), any_of({zero_modulus(claim), negation(meaning(claim, mover))})};
  for (int field = instance_.piles; field < instance_.fields; ++field) {
    const Expr start = make(Op::Max, {instance_.memory_starts[field - instance_.piles], constant(0)});
    if (!always_whole(start)) throw Unsupported();
    if (!uses_slot(claim, field)) parts.push_back(tidy(compare(here_[field], Op::Equal, start)));
  }
  return {tr("THE CLAIM holds: {claim}.", to_string(claim)), all_of(parts)};
}

}  // namespace lastmove
