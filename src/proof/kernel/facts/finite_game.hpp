// Games that go on only while the piles are small, so that every start can be solved.
#pragma once

#include "base/evidence.hpp"
#include "game/region.hpp"
#include "game/verdict.hpp"

namespace lastmove {

/// Starts, as their piles, in order.
struct StartList {
  i64 count = 0;
  std::vector<Position> first;  ///< up to limits::kListedStarts of them

  [[nodiscard]] bool is_whole() const { return count == std::ssize(first); }
};

/// The results of all the starts that no end condition has already decided.
struct FiniteGame {
  using Checker = class FiniteChecker;
  /// With more stones than this in some pile, the position is forbidden, or an end condition applies.
  std::vector<i64> largest_piles;
  struct Mover {
    i64 starts = 0;
    StartList losing;
    StartList drawn;
  };
  std::vector<Mover> movers;
  bool is_replayed = false;  ///< otherwise it rests on the solver's word
};

/// The box outside which no play goes on, if the rules plainly have one.
std::optional<Region> live_region(const Instance& instance);

class FiniteChecker {
 public:
  /// Nothing unless the game has such a box, and all of it has results. Throws Refused if a replay finds one wrong.
  static std::optional<Proved<FiniteGame>> check(const Instance& instance, Results results, Budget& budget);
};

}  // namespace lastmove
