// What the solvers share that search from one position at a time.
#pragma once

#include "solvers/oracle.hpp"

namespace lastmove {

/// Thrown by a search that needs play to end, where it meets a loop or a position that grows.
struct MayNotEnd : std::exception {};

/// Works each position out as it is asked for. Once a limit has stopped it, it gives only what it already has.
class OnDemandOracle : public Oracle {
 public:
  OnDemandOracle(const Instance& instance, Budget& budget) : instance_(instance), budget_(budget) {}

  /// Solves the demanded positions now, in order, so that the present allowance pays for them.
  void meet(const Demand& demand);

  Verdict at(const Fields& state, int mover) final;
  Verdict judge(const State& state, int mover) final;

 protected:
  /// Spends nothing.
  virtual Verdict recall(const State& state, int mover) = 0;
  /// May throw OutOfBudget.
  virtual Verdict work_out(const State& state, int mover) = 0;

  const Instance& instance_;
  Budget& budget_;

 private:
  bool is_spent_ = false;
};

}  // namespace lastmove
