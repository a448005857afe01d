// Moves whose results do not depend on the last field, as where that is a memory of the last move. Each result is
// looked up once for a whole row, and only a loss needs the cells that can move to it.
#pragma once

#include "solvers/rows/places.hpp"

namespace lastmove {

struct Jump {
  /// Null if the move has another shape.
  static std::unique_ptr<Jump> of(const Instance& instance, const Move& move, const Layout& layout);

  Move anywhere;  ///< with the choices that any cell of a row might have
  FastMove fast;
  RowCondition allowed;  ///< of one choice
};

}  // namespace lastmove
