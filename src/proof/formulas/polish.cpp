#include "proof/formulas/polish.hpp"

#include <algorithm>

namespace lastmove {

void add_idle_moves(Theorem& theorem, Decider& decider) {
  constexpr int kMostMoves = 12;
  const Obligations obligations(theorem, decider.budget());
  for (int mover = 0; mover < count(theorem.replies) && !theorem.rank.every_move_lowers; ++mover) {
    const int moves = count(theorem.instance->seats[mover].simple_moves);
    for (int move = 0; move < moves && moves <= kMostMoves; ++move) {
      if (std::ranges::count(theorem.replies[mover], move, &Reply::move) > 0) continue;
      if (auto witness = decider.witness(obligations, obligations.idles(mover, move)))
        theorem.idle_moves.push_back({mover, move, std::move(*witness)});
    }
  }
}

}  // namespace lastmove
