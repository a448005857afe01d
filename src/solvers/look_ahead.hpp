// Results that a few moves of search settle, in a game that may go on or grow for ever.
#pragma once

#include <map>

#include "solvers/oracle.hpp"

namespace lastmove {

class LookAhead {
 public:
  /// For two players.
  LookAhead(const Instance& instance, Budget& budget) : instance_(instance), budget_(budget), charge_(budget) {}

  /// With its depth, if that is at most `moves`. Otherwise it is not known.
  Verdict within(const State& state, int mover, int moves);

 private:
  Verdict search(const State& state, int mover, int moves);

  const Instance& instance_;
  Budget& budget_;
  Budget::Charge charge_;
  std::map<std::tuple<int, int, State>, Verdict> known_;
};

}  // namespace lastmove
