// The kind of a game. It is worked out once, with the Instance, and everything that depends on it asks here.
#pragma once

namespace lastmove {

struct GameKind {
  bool two_players = false;
  bool teams = false;      ///< more than two players, on two sides
  bool two_sides = false;  ///< two players, or teams
  bool two_alike = false;  ///< two players with the same moves and end conditions
  bool impartial = false;  ///< every seat has the same moves and end conditions
  bool hostile = false;    ///< not two sides, and nothing is assumed about how they choose
  bool one_pile = false;
  bool has_memory = false;
  bool is_family = false;   ///< some parameter has no value
  bool splits = false;      ///< every position is a bag of heaps
  bool linked = false;      ///< a move or an end condition concerns several of those at once
  bool many_heaps = false;  ///< they are linked, or a start has several: either way, no one heap stands for the game
  bool heaps_may_grow = false;  ///< with many heaps: so their values cannot be found from the smallest up
  bool scores = false;
  int movers = 0;  ///< those whose results may differ: two alike players count as one
};

}  // namespace lastmove
