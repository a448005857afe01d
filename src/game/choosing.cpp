#include "game/choosing.hpp"

#include "game/unroll.hpp"

namespace lastmove {
namespace {

constexpr int kMostChoices = limits::kLoops + 1;  // as many as a written move can have

class Combiner {
 public:
  Combiner(const Instance& instance, FunctionRef<void(const Move&)> pay_for)
      : instance_(instance), pay_for_(pay_for), by_pile_(instance.piles) {}

  std::vector<Move> combine(const std::vector<Move>& moves) {
    for (const Move& move : moves) sort_in(move);
    Move nothing{.guard = truth(true), .span = instance_.game->choosing->span};
    for (int field = 0; field < instance_.fields; ++field) nothing.next.push_back(instance_.slot(field));
    extend(nothing, 0, 0);
    return std::move(combined_);
  }

 private:
  void sort_in(const Move& move) {
    if (move.passes) return keep(move);
    bool is_placed = false;
    for (int field = 0; field < instance_.fields; ++field) {
      if (same(move.next[field], instance_.slot(field))) continue;
      if (std::exchange(is_placed, true) || field >= instance_.piles)
        fail(move.span, tr("With `choose`, each move must be in one pile."), tr("Leave out `choose`, or this move."));
      by_pile_[field].push_back(&move);
    }
  }

  void keep(Move move) {
    move.order = count(combined_);
    pay_for_(move);
    move.possible = possible_condition(instance_, move);
    combined_.push_back(std::move(move));
  }

  void extend(const Move& so_far, int chosen, int first_pile) {
    if (chosen >= instance_.fewest_chosen) keep(so_far);
    for (int pile = first_pile; pile < instance_.piles && chosen < instance_.most_chosen; ++pile) {
      if (chosen + instance_.piles - pile < instance_.fewest_chosen) return;
      for (const Move* part : by_pile_[pile]) extend(joined_with(so_far, *part, pile), chosen + 1, pile + 1);
    }
  }

  [[nodiscard]] Move joined_with(Move move, const Move& part, int pile) const {
    const int earlier = count(move.loops);
    if (earlier + count(part.loops) > kMostChoices) {
      fail(move.span, tr("With named piles, a turn may have at most {limit} choices of an amount.", kMostChoices),
           tr("Leave out `piles`, and give the heaps as a position."));
    }
    const auto renumbered = [&](const Expr& e) {
      return rewrite(e, [&](const Expr& node) -> Expr {
        if (node->op != Op::Slot || node->index < instance_.width) return node;
        Node later = *node;
        later.index += earlier;
        return std::make_shared<const Node>(std::move(later));
      });
    };
    for (const Expr& set : part.loops) move.loops.push_back(renumbered(set));
    move.next[pile] = renumbered(part.next[pile]);
    move.guard =
        all_of({move.guard, renumbered(part.guard), make(Op::NotEqual, {move.next[pile], instance_.slot(pile)})});
    if (part.points)
      move.points = make(Op::Add, {move.points ? move.points : constant(0), renumbered(part.points)}, part.span);
    return move;
  }

  const Instance& instance_;
  FunctionRef<void(const Move&)> pay_for_;
  std::vector<std::vector<const Move*>> by_pile_;
  std::vector<Move> combined_;
};

}  // namespace

std::vector<Move> in_chosen_piles(const Instance& instance, const std::vector<Move>& moves,
                                  FunctionRef<void(const Move&)> pay_for) {
  return Combiner(instance, pay_for).combine(moves);
}

}  // namespace lastmove
