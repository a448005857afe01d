// Piles that no move or condition ties together. Such a game is the sum of the games on its parts.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

struct Part {
  std::vector<int> fields;
  std::vector<int> moves;  ///< in the first seat's simple_moves
};

/// For two players with the same moves. An end condition ties everything, and so does a split.
std::vector<Part> independent_parts(const Instance& instance);
Part whole_game(const Instance& instance);
/// The game that is played on one part alone. It must have no memory and no free parameter.
Instance instance_of(const Instance& whole, const Part& part);

/// True if the move gives this field a value of its own.
inline bool changes(const Move& move, int field) {
  return move.next[field]->op != Op::Slot || move.next[field]->index != field;
}

}  // namespace lastmove
