#include "proof/kernel/decider.hpp"

#include "expr/evaluate.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/remainders.hpp"

namespace lastmove {

bool Decider::all_hold(const Obligations& obligations, const std::vector<Obligation>& list) {
  return std::ranges::none_of(obligations.by_cases(list),
                              [&](const Obligation& step) { return example(obligations, step.violation).has_value(); });
}

std::optional<Fields> Decider::witness(const Obligations& obligations, const Expr& condition) {
  auto found = violation(obligations, {{"", condition}});
  return found && holds(obligations.expand(condition), *found) ? found : std::nullopt;
}

std::optional<Fields> Decider::violation(const Obligations& obligations, const std::vector<Obligation>& list) {
  for (const Obligation& obligation : obligations.by_cases(list)) {
    auto found = example(obligations, obligation.violation);
    if (!found) continue;
    const Expr exact = remainders_are_exact(obligations.expand(obligation.violation));
    auto true_one = exact->op == Op::True ? std::nullopt : example(obligations, all_of({obligation.violation, exact}));
    if (!true_one) return made_small(obligations, obligation.violation, std::move(*found));
    return made_small(obligations, all_of({obligation.violation, exact}), std::move(*true_one));
  }
  return std::nullopt;
}

Fields Decider::made_small(const Obligations& obligations, const Expr& condition, Fields found) {
  const Instance& instance = obligations.instance();
  for (const i64 bound : {60, 400}) {
    if (std::all_of(found.begin(), found.begin() + instance.width, [&](const Number& x) { return x <= bound; })) break;
    std::vector<Expr> parts{condition};
    for (const Expr& slot : obligations.here()) parts.push_back(compare_to(slot, Op::LessEqual, bound));
    if (auto small = example(obligations, all_of(parts))) return std::move(*small);
  }
  return found;
}

std::optional<Fields> Decider::least_example(const Obligations& obligations, const Expr& condition,
                                             const std::vector<int>& slots) {
  std::optional<Fields> best = example(obligations, condition);
  std::vector<Expr> parts{condition};
  for (int i = -1; best && i < count(slots) - 1; ++i) {
    const std::vector<int> group = i < 0 ? slots : std::vector{slots[i]};
    const Expr measure = sum_of(mapped(group, [&](int slot) { return obligations.instance().slot(slot); }));
    const auto value = [&] {
      Number sum;
      for (const int slot : group) sum = sum + (*best)[slot];
      return sum;
    };
    // Steps down that double while they succeed, and halve once one has failed.
    std::optional<Number> too_low;
    for (Number step = 1; !too_low || value() - *too_low > 1; step = step * 2) {
      const Number bound = too_low ? floor((*too_low + value()) / 2) : value() - step;
      if (auto lower = example(obligations, all_of({all_of(parts), compare_to(measure, Op::LessEqual, bound)}))) {
        best = std::move(lower);
      } else {
        too_low = bound;
      }
    }
    parts.push_back(compare_to(measure, Op::Equal, value()));
  }
  return best;
}

}  // namespace lastmove
