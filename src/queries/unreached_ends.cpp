#include "queries/unreached_ends.hpp"

#include <set>

#include "base/arithmetic.hpp"
#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "expr/linear.hpp"
#include "game/moves.hpp"
#include "queries/effort.hpp"

namespace lastmove {
namespace {

constexpr i64 kWorkOfAPosition = 100;

/// Follows every line of play, and crosses off the rules that end one. It stops once none is left.
void cross_off_by_play(const Instance& instance, const State& start, int mover, std::set<int>& rules, Budget& budget) {
  std::vector<std::pair<State, int>> open{{start, mover}};
  std::set seen(open.begin(), open.end());
  while (!open.empty() && !rules.empty()) {
    const std::pair<State, int> turn = std::move(open.back());
    open.pop_back();
    if (const End* end = ending_of(instance, turn.first, turn.second)) rules.erase(end->rule);
    for_each_option(instance, turn.first, turn.second, budget, [&](const State& next) {
      budget.spend(kWorkOfAPosition * std::ssize(next.numbers()) + 1);
      if (seen.emplace(next, instance.after(turn.second)).second) open.emplace_back(next, instance.after(turn.second));
      return true;
    });
  }
}

/// What a field can come to hold, as its own slot runs from 0 up. Fixed steps keep its remainder by their common
/// divisor, and perhaps its direction.
Expr values_within_reach(const Instance& instance, int field, const Number& start) {
  Number step;
  bool rises = false;
  bool falls = false;
  for (const Seat& seat : instance.seats) {
    for (const Move& move : seat.simple_moves) {
      const Linear change = difference(move.next[field], instance.slot(field));
      if (!change.terms.empty() || !is_whole(change.constant)) return instance.slot(field);
      step = gcd(step, change.constant);
      rises |= change.constant > 0;
      falls |= change.constant < 0;
    }
  }
  const Expr steps = make(Op::Multiply, {constant(falls && !rises ? -step : step), instance.slot(field)});
  return make(Op::Add, {constant(rises && falls ? mod(start, step) : start), steps});
}

bool is_out_of_step(const Instance& instance, const Fields& start, int rule) {
  std::vector<Expr> fields;
  std::vector<Expr> parts;
  for (int field = 0; field < instance.fields; ++field) {
    fields.push_back(values_within_reach(instance, field, start[field]));
    parts.push_back(make(Op::GreaterEqual, {fields.back(), constant(0)}));
  }
  std::vector<Expr> ways;
  for (const Seat& seat : instance.seats) {
    for (const End& end : seat.ends) {
      if (end.rule == rule) ways.push_back(substitute(end.condition, fields));
    }
  }
  parts.push_back(any_of(ways));
  return satisfiable(tidy(all_of(parts)), std::vector<Interval>(instance.fields, {0, {}})) == false;
}

}  // namespace

std::vector<int> unreached_ends(const Instance& instance, const State& start, int mover, Budget& budget) {
  if (!instance.has_ends() || ending_of(instance, start, mover) != nullptr) return {};
  std::set<int> rules;
  for (int rule = 0; rule < count(instance.game->ends); ++rule) rules.insert(rule);
  if (!budget.attempt(effort::kReachingTheEnds, [&] { cross_off_by_play(instance, start, mover, rules, budget); }))
    std::erase_if(rules,
                  [&](int rule) { return !start.is_piles() || !is_out_of_step(instance, start.numbers(), rule); });
  return {rules.begin(), rules.end()};
}

}  // namespace lastmove
