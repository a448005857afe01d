// The kind of a game. It is worked out once, with the Instance, and everything that depends on it asks here.
#pragma once

namespace lastmove {

struct GameKind {
  bool two_players = false;
  bool two_alike = false;  ///< two players with the same moves and end conditions
  bool impartial = false;  ///< every seat has the same moves and end conditions
  bool hostile = false;    ///< not two players, and nothing is assumed about how they choose
  bool one_pile = false;
  bool has_memory = false;
  bool is_family = false;  ///< some parameter has no value
  bool splits = false;     ///< some move leaves independent heaps
  int movers = 0;          ///< those whose results may differ: two alike players count as one
};

}  // namespace lastmove
