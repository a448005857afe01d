// Results from one oracle, with what it lacks from others.
#pragma once

#include "solvers/oracle.hpp"

namespace lastmove {

class LayeredOracle final : public Oracle {
 public:
  explicit LayeredOracle(std::unique_ptr<Oracle> main) : main_(*main) { layers_.push_back(std::move(main)); }

  /// This one is asked before the others.
  void put_over(std::unique_ptr<Oracle> oracle) { layers_.insert(layers_.begin(), std::move(oracle)); }
  void put_under(std::unique_ptr<Oracle> oracle) { layers_.push_back(std::move(oracle)); }

  Verdict at(const Fields& fields, int mover) override {
    return gathered([&](Oracle& layer) { return layer.at(fields, mover); });
  }
  Verdict judge(const State& state, int mover) override {
    return gathered([&](Oracle& layer) { return layer.judge(state, mover); });
  }
  Shortlist shortlist(const State& state, int mover) override { return main_.shortlist(state, mover); }

 private:
  template <class Ask>
  Verdict gathered(Ask ask) {
    Verdict verdict = ask(*layers_[0]);
    for (std::size_t i = 1; i < layers_.size() && !(verdict.known && verdict.grundy); ++i)
      verdict.fill_from(ask(*layers_[i]));
    return verdict;
  }

  Oracle& main_;
  std::vector<std::unique_ptr<Oracle>> layers_;
};

}  // namespace lastmove
