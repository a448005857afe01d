#include "game/heap_moves.hpp"

namespace lastmove {
namespace {

class HeapRules final : public Ruleset {
 public:
  [[nodiscard]] State start(const Instance& instance, const Fields& sizes) const override {
    if (!instance.kind.many_heaps) return {*this, sizes};
    Fields heaps = instance.start.empty() ? sizes : Fields();
    for (const auto& [copies, size] : start_values(instance, sizes)) {
      if (size > 0 && copies + count(heaps) > limits::kHeaps) throw OutOfBudget(Stop::Size);
      if (size > 0) heaps.insert(heaps.end(), static_cast<std::size_t>(copies.small()), size);
    }
    std::erase(heaps, 0);
    std::ranges::sort(heaps);
    return {*this, std::move(heaps)};
  }

  bool for_each_turn(const Instance& instance, const State& state, int mover, Budget& budget,
                     VisitTurn visit) const override {
    const auto position = instance.kind.linked ? measures_of<Number>(state.numbers()) : Measures<Number>();
    const auto replace = [&](const Fields& picked, VisitPlay each) {
      return for_each_replacement(instance, picked, position, mover, budget, each);
    };
    const auto as_turn = [&](const Fields& next, const Move& move, const Number& points) {
      return visit(State::of_heaps(instance, next), move.order, points);
    };
    return HeapTurns<Number>(instance, budget).for_each(state.numbers(), replace, as_turn);
  }

  [[nodiscard]] const End* ending(const Instance& instance, const State& state, int mover) const override {
    if (!instance.has_ends()) return nullptr;
    Fields slots(instance.width);
    std::ranges::copy(measures_of<Number>(state.numbers()), std::back_inserter(slots));
    return first_end_that_holds(instance, state.numbers(), slots, mover);
  }

  [[nodiscard]] std::vector<State> parts(const Instance& instance, const State& state) const override {
    if (instance.kind.linked) return {state};
    std::vector<State> parts;
    for (const Number& heap : state.numbers()) parts.push_back(State::of_heaps(instance, {heap}));
    return parts;
  }
};

}  // namespace

bool for_each_replacement(const Instance& instance, const Fields& picked, const Measures<Number>& position, int mover,
                          Budget& budget, VisitPlay visit) {
  Fields given;
  if (instance.kind.linked) given.assign(position.begin(), position.end());
  for (const Move& move : instance.seats[mover].moves) {
    if (move.picks != count(picked)) continue;
    Fields order = picked;
    do {
      if (instance.kind.linked) {
        given.resize(kGivenSlots);
        std::ranges::copy(order, given.begin() + kFirstPick);
      }
      if (!for_each_way(instance, move, picked, given, budget, visit)) return false;
    } while (std::ranges::next_permutation(order).found);
  }
  return true;
}

const Ruleset& heap_rules() {
  static const HeapRules rules;
  return rules;
}

}  // namespace lastmove
