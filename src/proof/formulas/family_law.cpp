#include "proof/formulas/family_law.hpp"

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "game/cycles.hpp"
#include "proof/kernel/conditions.hpp"

namespace lastmove {
namespace {

constexpr i64 kLargestLawModulus = 8;
constexpr i64 kIrregularValues = 16;  // of the parameter: the law is read off beyond them

/// Who loses whoever starts, going by the formulas.
std::optional<int> sure_loser(const Theorem& theorem, const Fields& state) {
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

struct Settlement {
  Number size;
  int loser = 0;
  bool operator==(const Settlement&) const = default;
};

/// Where one game seems to settle, looking back from a size that is many times its parameter.
std::optional<Settlement> observe(const Theorem& theorem, i64 k, Budget& budget) {
  i64 size = 12 * std::abs(k) + 60;
  budget.spend(10 * size);
  const auto loser = sure_loser(theorem, {size, k});
  if (!loser) return std::nullopt;
  while (size > 0 && sure_loser(theorem, {size - 1, k}) == loser) --size;
  return Settlement{size, *loser};
}

struct Rows {
  std::vector<Settling> general;
  std::vector<Settling> exceptions;
};

/// Adds a straight line for the parameters with this remainder, and a row for each small one that is off it.
bool fit_class(const Theorem& theorem, i64 modulus, i64 remainder, Rows& rows, Budget& budget) {
  const Expr k = theorem.instance->slot(1);
  const i64 least = least_of(*theorem.instance, 1);
  const i64 far = reduce(remainder, least + kIrregularValues, modulus);
  const auto near_end = observe(theorem, far, budget);
  const auto far_end = observe(theorem, far + modulus, budget);
  if (!near_end || !far_end) return false;
  Linear line = Linear::of(k).times((far_end->size - near_end->size) / modulus);
  line.constant = near_end->size - evaluate(line.to_expr(), Fields{0, far});
  const Expr from = line.to_expr();
  const auto on_line = [&](i64 value) {
    return observe(theorem, value, budget) == Settlement{evaluate(from, Fields{0, value}), near_end->loser};
  };
  if (!on_line(far + modulus) || !on_line(far + 5 * modulus)) return false;
  i64 first = far;
  while (first - modulus >= least && on_line(first - modulus)) first -= modulus;
  std::vector<Expr> when;
  if (modulus > 1) when.push_back(has_remainder(k, modulus, remainder));
  if (first - modulus >= least) when.push_back(compare_to(k, Op::GreaterEqual, first));
  rows.general.push_back({all_of(when), from, near_end->loser});
  for (i64 small = first - modulus; small >= least; small -= modulus) {
    if (const auto own = observe(theorem, small, budget))
      rows.exceptions.push_back({compare_to(k, Op::Equal, small), constant(own->size), own->loser});
  }
  return true;
}

std::optional<std::vector<Settling>> guess_law(const Theorem& theorem, i64 modulus, Budget& budget) {
  Rows rows;
  for (i64 remainder = 0; remainder < modulus; ++remainder) {
    if (!fit_class(theorem, modulus, remainder, rows, budget)) return std::nullopt;
  }
  rows.general.insert(rows.general.end(), rows.exceptions.begin(), rows.exceptions.end());
  return rows.general;
}

}  // namespace

void add_law(Theorem& theorem, Decider& decider) {
  if (theorem.instance->fields != 1 || theorem.instance->width != 2) return;
  const Obligations obligations(theorem, decider.budget());
  for (i64 modulus = 1; modulus <= kLargestLawModulus && theorem.law.empty(); ++modulus) {
    auto law = guess_law(theorem, modulus, decider.budget());
    if (!law) continue;
    for (Settling& row : *law) row.witness = decider.witness(obligations, obligations.settled(row)).value_or(Fields());
    std::erase_if(*law, [](const Settling& row) { return row.witness.empty(); });  // the rules forbid those games
    if (!decider.violation(obligations, obligations.law(*law))) theorem.law = std::move(*law);
  }
}

}  // namespace lastmove
