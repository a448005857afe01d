// Works backwards through an explored graph, in time proportional to its moves. A label holds whatever the
// unexplored positions turn out to be.
#pragma once

#include <vector>

#include "solvers/plain/graph.hpp"

namespace lastmove {

struct NodeLabel {
  Players losers = 0;
  std::int32_t depth = -1;  ///< for a win or a loss: at most this many moves are left
  std::int32_t grundy = -1;
  bool known = false;
  bool depth_is_exact = false;
  bool endless = false;  ///< found only when Grundy values are sought
};

/// Throws Error if play can loop and there are not two sides.
std::vector<NodeLabel> label_graph(const Graph& graph, bool grundy, Budget& budget);

}  // namespace lastmove
