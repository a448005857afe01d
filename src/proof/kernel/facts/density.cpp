// Far out, a bound on one pile is settled, an equation between piles almost never holds, and remainders are spread
// evenly. A border between piles may go either way, so every choice of sides is tried. Some choices hold only in a thin
// strip, where remainders are not spread evenly. Strips count for nothing once a whole cone is seen to hold starts.
#include "proof/kernel/facts/density.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "game/region.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kMostBorders = 8;
constexpr i64 kMostWork = 10'000'000;  // nodes evaluated
constexpr i64 kDirections = 5000;

/// One bit for each border: whether it holds.
using Sides = unsigned;

/// Conditions as they are far from the corner.
class FarView {
 public:
  explicit FarView(const Expr& condition) { seen_from(condition, 0); }

  /// The remainders that matter repeat with this.
  Number modulus = 1;
  bool is_regular = true;
  std::vector<Expr> borders;

  Expr seen_from(const Expr& condition, Sides sides) {
    return rewrite(condition, [&](const Expr& node) {
      if (node->op == Op::Mod) note_remainder(node);
      return is_comparison(node->op) ? comparison(node, sides) : node;
    });
  }

  /// The sides all along a cone round this direction; nothing if it runs along a border.
  [[nodiscard]] std::optional<Sides> sides_towards(const Fields& direction) const {
    Sides sides = 0;
    for (std::size_t i = 0; i < borders.size(); ++i) {
      Linear gap = difference(borders[i]->args[0], borders[i]->args[1]);
      gap.constant = 0;
      const Expr growth = constant(evaluate(gap.to_expr(), direction));
      if (growth->value == 0) return std::nullopt;
      if (holds(make(borders[i]->op, {growth, constant(0)}), {})) sides |= 1U << i;
    }
    return sides;
  }

 private:
  void note_remainder(const Expr& e) {
    const Linear dividend = Linear::of(e->args[0]);
    const auto repeats = [](const Linear::Term& term) { return term.atom->op == Op::Slot || term.atom->op == Op::Mod; };
    is_regular =
        is_regular && e->args[1]->op == Op::Constant && always_whole(e) && std::ranges::all_of(dividend.terms, repeats);
    if (is_regular) modulus = lcm(modulus, abs(e->args[1]->value));
  }

  Expr comparison(const Expr& e, Sides sides) {
    const Linear gap = difference(e->args[0], e->args[1]);
    const auto all_terms = [&](const auto& test) { return std::ranges::all_of(gap.terms, test); };
    if (all_terms([](const Linear::Term& term) { return term.atom->op == Op::Mod; })) return e;
    is_regular = is_regular && all_terms([](const Linear::Term& term) { return term.atom->op == Op::Slot; });
    if (e->op == Op::Equal || e->op == Op::NotEqual) return truth(e->op == Op::NotEqual);
    if (all_terms([](const Linear::Term& term) { return term.factor > 0; }))
      return truth(e->op == Op::Greater || e->op == Op::GreaterEqual);
    auto at = std::ranges::find_if(borders, [&](const Expr& border) { return same(border, e); });
    if (at == borders.end()) at = borders.insert(at, e);
    const auto index = static_cast<std::size_t>(at - borders.begin());
    return truth(index < kMostBorders && (sides >> index & 1) != 0);
  }
};

/// Nothing if no start exists there.
std::optional<Number> share_in_block(const Expr& exists, const Expr& loses, const Region& block, Budget& budget) {
  i64 starts = 0;
  i64 losses = 0;
  for_each_combination(block.axes, [&](const Fields& piles) {
    budget.spend(1 + (exists->size + loses->size) / 4);
    if (!holds(exists, piles)) return true;
    ++starts;
    losses += holds(loses, piles) ? 1 : 0;
    return true;
  });
  return starts > 0 ? std::optional(Number(losses) / starts) : std::nullopt;
}

bool has_a_cone(const FarView& view, int piles, const std::vector<bool>& has_starts, Budget& budget) {
  i64 side = 1;
  while (power(side + 1, piles) <= kDirections) ++side;
  return !for_each_combination(std::vector<Runs>(piles, {{1, side}}), [&](const Fields& direction) {
    budget.spend(100 * std::ssize(view.borders));
    const auto sides = view.sides_towards(direction);
    return !sides || !has_starts[*sides];
  });
}

}  // namespace

std::optional<Proved<Density>> DensityChecker::check(const Proved<Theorem>& theorem, Budget& budget) {
  const Instance& instance = *theorem->instance;
  if (instance.width != instance.piles || theorem->system != nullptr) return std::nullopt;
  const Expr loses = tidy(theorem->formulas[0][0]);
  const Expr exists = tidy(instance.require);
  FarView view(make(Op::And, {loses, exists}));
  if (!view.is_regular || view.borders.size() > kMostBorders) return std::nullopt;
  std::vector<bool> has_starts(std::size_t{1} << view.borders.size());
  if (power(view.modulus, instance.piles) * std::ssize(has_starts) * loses->size > kMostWork) return std::nullopt;
  const Region block = Region::cube(instance, view.modulus.small() - 1);
  std::optional<Number> common;
  for (Sides sides = 0; sides < has_starts.size(); ++sides) {
    const auto share = share_in_block(view.seen_from(exists, sides), view.seen_from(loses, sides), block, budget);
    if (!share) continue;
    if (common && common != share) return std::nullopt;
    common = share;
    has_starts[sides] = true;
  }
  if (!common || !has_a_cone(view, instance.piles, has_starts, budget)) return std::nullopt;
  return Proved(Density{*common});
}

}  // namespace lastmove
