#include "queries/other_starts.hpp"

#include "queries/methods.hpp"

namespace lastmove {
namespace {

class GrowingOracle final : public Oracle {
 public:
  GrowingOracle(const Instance& instance, Demand demand, Budget& budget)
      : instance_(instance), demand_(std::move(demand)), budget_(budget) {}

  Verdict at(const Fields& state, int mover) override {
    for (int pile = 0; pile < instance_.piles; ++pile) {
      if (widen(demand_.region.axes[pile], state[pile])) results_.reset();
    }
    if (!results_) results_ = solve_region(instance_, demand_, budget_);
    return results_->at(state, mover);
  }

 private:
  static bool widen(Runs& axis, const Number& size) {
    if (axis.empty()) {
      axis = {{size, size}};
      return true;
    }
    auto& [first, last] = axis[0];
    if (size >= first && size <= last) return false;
    const Number length = last - first + 1;
    if (size < first) first = std::max<Number>(size - length, 0);
    if (size > last) last = size + length;
    return true;
  }

  const Instance& instance_;
  Demand demand_;
  Budget& budget_;
  std::unique_ptr<Oracle> results_;
};

}  // namespace

std::unique_ptr<Oracle> solve_as_read(const Instance& instance, Demand demand, Budget& budget) {
  return std::make_unique<GrowingOracle>(instance, std::move(demand), budget);
}

}  // namespace lastmove
