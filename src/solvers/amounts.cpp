#include "solvers/amounts.hpp"

#include "game/stepper.hpp"

namespace lastmove {
namespace {

void collect_amounts(Stepper& stepper, const FastMove& move, i64 ceiling, Amounts& amounts, Budget::Charge& charge) {
  MachineFields words{ceiling};
  const auto add = [&](i64 left, i64 other_left) {
    const i64 least = std::max<i64>(1, ceiling - std::max(left, other_left));
    const i64 most = ceiling - std::min(left, other_left);
    if (least <= most) amounts.emplace_back(least, most);
    charge.add(32);
  };
  if (move.loops.size() == 1 && !move.line.empty() && std::abs(move.line[0]) == 1) {
    bool failed = false;
    const auto [first, last] = Stepper::loop_bounds(move.loops[0], words, failed);
    MachineFields next{};
    words[1] = first;
    const bool legal = first <= last && stepper.apply(move, words, next, failed);
    if (legal && !failed) add(next[0], next[0] + (last - first) * move.line[0]);
    if (!failed) return;
  }
  stepper.for_each_result(move, words, [&](const MachineFields& next) {
    add(next[0], next[0]);
    return true;
  });
}

Amounts joined(Amounts amounts) {
  std::ranges::sort(amounts);
  Amounts result;
  for (const auto& [first, last] : amounts) {
    if (result.empty() || first > result.back().second + 1) result.emplace_back(first, last);
    result.back().second = std::max(result.back().second, last);
  }
  return result;
}

}  // namespace

i64 Subtraction::reach() const {
  i64 largest = 1;
  for (const Amounts& set : sets) largest = std::max(largest, set.empty() ? 0 : set.back().second);
  return largest;
}

Subtraction subtraction_up_to(const Instance& instance, i64 ceiling, Budget& budget) {
  Subtraction game{.misere = instance.misere, .ties = instance.ties};
  Stepper stepper(instance, budget);
  Budget::Charge charge(budget);
  for (int seat = 0; seat < instance.players(); ++seat) {
    Amounts amounts;
    if (seat > 0 && instance.kind.impartial) {
      amounts = game.sets[0];
    } else {
      for (const FastMove& move : stepper.moves(seat)) collect_amounts(stepper, move, ceiling, amounts, charge);
    }
    game.sets.push_back(joined(std::move(amounts)));
  }
  return game;
}

std::optional<std::vector<i64>> as_all_but(const Instance& instance, Budget& budget) {
  const auto last_of_all = all_but_bound(instance);
  if (!last_of_all) return std::nullopt;
  if (*last_of_all > limits::kPeriodTable) throw OutOfBudget(Stop::Size);
  const Budget::Charge charge(budget, 16 * last_of_all->small());
  std::vector<i64> excluded;
  i64 next = 1;
  const Subtraction game = subtraction_up_to(instance, last_of_all->small() + 1, budget);
  for (const auto& [first, last] : game.sets[0]) {
    while (next < first) excluded.push_back(next++);
    next = last + 1;
  }
  return excluded;
}

}  // namespace lastmove
