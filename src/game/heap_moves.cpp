#include "game/heap_moves.hpp"

namespace lastmove {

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

bool for_each_heap_turn(const Instance& instance, const Heaps& heaps, int mover, Budget& budget, VisitTurn visit) {
  const auto position = instance.kind.linked ? measures_of<Number>(heaps.sizes) : Measures<Number>();
  return HeapTurns<Number>(instance, budget)
      .for_each(
          heaps.sizes,
          [&](const Fields& picked, VisitPlay each) {
            return for_each_replacement(instance, picked, position, mover, budget, each);
          },
          [&](const Fields& next, const Move& move, const Number& points) {
            return visit({instance.kind, Heaps{next}}, move, points);
          });
}

}  // namespace lastmove
