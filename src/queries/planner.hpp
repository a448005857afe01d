// Shares the work among searches for the same answer, when nobody can tell which will find it, or how soon.
//
// Each has a turn of so much work, in order. One that uses up its turn starts again in the next round with twice as
// much, and the last one left has all that remains. So a hopeless search costs only a constant factor, and a longer
// --time goes on from the same steps.
#pragma once

#include <deque>
#include <functional>

#include "base/budget.hpp"

namespace lastmove {

class Planner {
 public:
  /// Returns true if it has found the answer. One that returns false within its turn has given up, and is dropped.
  using Job = std::function<bool()>;

  explicit Planner(Budget& budget) : budget_(budget) {}

  void add(i64 first_turn, Job job);
  /// For a short cut, which is not worth a second turn.
  void add_once(i64 turn, Job job);

  /// Goes on until a search has the answer, all have given up, or the caller's budget ends. True in the first case.
  bool run();
  /// After a run with no answer: the gravest limit that stopped a search. It is Stop::Work if the caller's own
  /// allowance ended first, and nothing if more of anything would not help.
  [[nodiscard]] std::optional<Stop> limit() const { return limit_; }

 private:
  struct Entry {
    i64 turn;
    Job job;
    bool is_once;
  };

  Budget& budget_;
  std::deque<Entry> waiting_;
  std::optional<Stop> limit_;
};

/// `work`; or less, where that would leave too little of a short --time for what follows.
inline i64 turn_of(i64 work, const Budget& budget) { return std::min(work, budget.whole_work() / 2 + 1); }

}  // namespace lastmove
