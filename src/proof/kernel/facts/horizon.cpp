#include "proof/kernel/facts/horizon.hpp"

#include "proof/kernel/conditions.hpp"

namespace lastmove {

std::optional<Number> most_stones_near_the_end(const std::shared_ptr<const Instance>& instance, int moves,
                                               const Number& most, Budget& budget) try {
  const Theorem blank = Theorem::blank(instance);
  const Obligations rules(blank, budget);
  const std::unique_ptr<Decider> decider = make_decider(budget);
  const auto total = [&](const std::vector<Expr>& place) {
    return sum_of({place.begin(), place.begin() + instance->piles});
  };
  Number bound;
  for (int ahead = 0; ahead <= moves; ++ahead) {
    const auto is_nearer = [&](const std::vector<Expr>& next) { return compare_to(total(next), Op::LessEqual, bound); };
    std::vector<Expr> ways;
    for (int mover = 0; mover < instance->movers(); ++mover) {
      ways.push_back(ahead == 0 ? any_of({rules.over(mover), negation(rules.surely_can_move(mover))})
                                : rules.some_move(mover, is_nearer));
    }
    const Expr is_near = all_of({rules.position_exists(), any_of(ways)});
    while (decider->example(rules, all_of({is_near, compare_to(total(rules.here()), Op::Greater, bound)}))) {
      bound = floor(bound * 5 / 4) + 4;
      if (bound > most) return std::nullopt;
    }
  }
  return bound;
} catch (const Unsupported&) {
  return std::nullopt;
} catch (const Undecided&) {
  return std::nullopt;
}

}  // namespace lastmove
