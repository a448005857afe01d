// Who loses under the tie rule, where there are not two players.
#include "expr/evaluate.hpp"
#include "game/moves.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/obligations.hpp"

namespace lastmove {

/// Under the tie rule, `rival` at depth 1 is played rather than `move`, if both lead to the same kind of result.
Expr Obligations::preferred(int mover, int rival, int move) const {
  const SymbolicFields first = after(mover, rival, 1);
  const SymbolicFields second = after(mover, move);
  Expr earlier = truth(rival < move);
  for (int field = instance_.fields - 1; field >= 0 && moves(mover)[rival].order == moves(mover)[move].order; --field) {
    earlier = any_of({compare(first[field], Op::Less, second[field]),
                      all_of({compare(first[field], Op::Equal, second[field]), earlier})});
  }
  Expr gap = constant(0);
  for (int pile = 0; pile < instance_.piles; ++pile)
    gap = make(Op::Add, {gap, make(Op::Subtract, {first[pile], second[pile]})});
  return tidy(any_of({compare_to(gap, instance_.ties == Ties::Smallest ? Op::Greater : Op::Less, 0),
                      all_of({compare_to(gap, Op::Equal, 0), earlier})}));
}

Expr Obligations::first_choice(int mover, int move, std::optional<int> loser) const {
  const auto fits = [&](int each, int depth) {
    const Expr lost = loses(loser.value_or(mover), instance_.after(mover), after(mover, each, depth));
    return all_of({legal(mover, each, depth), loser ? lost : negation(lost)});
  };
  const Expr has_a_better = any_of_moves(mover, [&](int rival) {
    return some_way(mover, rival, all_of({fits(rival, 1), preferred(mover, rival, move)}), 1);
  });
  return all_of({fits(move, 0), negation(has_a_better)});
}

/// Where a mover who has a move makes `player` a loser under the tie rule, going by the formulas one move on.
Expr Obligations::chooses(int player, int mover) const {
  constexpr i64 kNodesToCompare = 30;  // two moves, for each field
  const int size = count(moves(mover));
  const auto loses_after = [&](int loser, int move, int depth) {
    return loses(loser, instance_.after(mover), after(mover, move, depth));
  };
  const auto leads_to = [&](int loser, int move) { return all_of({legal(mover, move), loses_after(loser, move, 0)}); };
  const auto saves = [&](int move, int depth = 0) {
    return all_of({legal(mover, move, depth), negation(loses_after(mover, move, depth))});
  };
  const auto for_some_move = [&](const auto& condition, int depth = 0) {
    return any_of_moves(mover, [&](int move) { return some_way(mover, move, condition(move), depth); });
  };
  const auto can_beat = [&](int loser) { return for_some_move([&](int move) { return leads_to(loser, move); }); };
  if (instance_.are_allies(player, mover)) return negation(for_some_move(saves));
  if (instance_.has_teams() || instance_.ties == Ties::Hostile) return can_beat(player);
  if (instance_.ties == Ties::Next || instance_.ties == Ties::Previous) {
    const auto onwards = [&](int seat) {
      return instance_.ties == Ties::Next ? instance_.after(seat) : instance_.before(seat);
    };
    std::vector<Expr> parts{can_beat(player)};
    for (int rather = onwards(mover); rather != player; rather = onwards(rather))
      parts.push_back(negation(can_beat(rather)));
    return all_of(parts);
  }
  afford_nodes(budget_, Number(size) * size * instance_.fields * kNodesToCompare);
  return for_some_move([&](int move) {
    const auto is_better = [&](int rival) {
      if (rival == move && moves(mover)[move].loops.empty()) return truth(false);
      return all_of({saves(rival, 1), preferred(mover, rival, move)});
    };
    return all_of({leads_to(player, move), negation(for_some_move(is_better, 1))});
  });
}

/// Where the rules make `player` a loser, going by the formulas one move on.
Expr Obligations::chosen_loser(int player, int mover) const {
  const Expr by_choice = all_of({can_move(mover), chooses(player, mover)});
  const bool loses_if_stuck = instance_.are_allies(player, loser_at_end(instance_, nullptr, mover));
  const Expr playing = any_of({by_choice, all_of({truth(loses_if_stuck), negation(can_move(mover))})});
  const Expr ended = instance_.are_allies(player, instance_.before(mover)) ? negation(beaten(mover)) : beaten(mover);
  return either(over(mover), ended, playing);
}

}  // namespace lastmove
