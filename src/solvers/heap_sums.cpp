#include "solvers/heap_sums.hpp"

#include <algorithm>
#include <map>

namespace lastmove {
namespace {

class SumOfSingles final : public HeapOracle {
 public:
  explicit SumOfSingles(std::unique_ptr<Oracle> single) : single_(std::move(single)) {}

  Verdict of_heaps(const Heaps& heaps, int mover) override {
    Number total;
    for (const Number& heap : heaps.sizes) {
      const Verdict part = single_->at({heap}, 0);
      if (!part.grundy) return {.endless = part.endless};
      total = bit_xor(total, *part.grundy);
    }
    return Verdict::with_value(total, mover);
  }

  [[nodiscard]] std::optional<Cycle> cycle(int ahead) const override { return single_->cycle(ahead); }

 private:
  std::unique_ptr<Oracle> single_;
};

class SumSearch final : public HeapOracle {
 public:
  SumSearch(const Instance& instance, Budget& budget) : instance_(instance), budget_(budget), charge_(budget) {}

  Verdict of_heaps(const Heaps& sizes, int mover) override {
    const State heaps(instance_.kind, sizes);
    std::vector<State> stack{heaps};
    while (!stack.empty()) {
      const State state = stack.back();
      if (depths_.contains(state) || settle(state, stack)) stack.pop_back();
    }
    Verdict verdict = Verdict::for_mover(mover, depths_[heaps] % 2 == 1);
    verdict.depth = depths_[heaps];
    return verdict;
  }

 private:
  /// Finds the depth, which is odd exactly at a win; or else stacks the options that are still missing.
  bool settle(const State& state, std::vector<State>& stack) {
    std::optional<i64> quickest_loss;
    i64 slowest_win = -1;
    const std::size_t waiting = stack.size();
    for_each_option(instance_, state, 0, budget_, [&](const State& next, const Move&) {
      budget_.spend(30);
      const auto found = depths_.find(next);
      if (found == depths_.end()) {
        charge_.add(150 + 48 * std::ssize(next));
        stack.push_back(next);
      } else if (found->second % 2 == 0) {
        quickest_loss = std::min(quickest_loss.value_or(found->second), found->second);
      } else {
        slowest_win = std::max(slowest_win, found->second);
      }
      return true;
    });
    if (stack.size() == waiting) depths_[state] = quickest_loss.value_or(slowest_win) + 1;
    return stack.size() == waiting;
  }

  const Instance& instance_;
  Budget& budget_;
  Budget::Charge charge_;
  std::map<State, i64> depths_;
};

}  // namespace

std::unique_ptr<Oracle> sum_of_heaps(std::unique_ptr<Oracle> single) {
  return std::make_unique<SumOfSingles>(std::move(single));
}

std::unique_ptr<Oracle> sum_of_heaps(HeapValues values) { return std::make_unique<SumOfValues>(std::move(values)); }

Verdict SumOfValues::of_heaps(const Heaps& heaps, int mover) {
  Number total;
  for (const Number& heap : heaps.sizes) {
    const auto value = heap_.at(heap);
    if (!value) return {};
    total = bit_xor(total, *value);
  }
  return Verdict::with_value(total, mover);
}

/// Growing values do not repeat, but the results do: only the first period can still hold a zero.
std::optional<Cycle> SumOfValues::cycle(int ahead) const {
  if (ahead > 0 || !heap_.cycle) return std::nullopt;
  return heap_.saltus == 0 ? *heap_.cycle : Cycle{heap_.cycle->preperiod + heap_.cycle->period, 1};
}

std::optional<Growth> SumOfValues::growth() const {
  return heap_.cycle && heap_.saltus != 0 ? std::optional(Growth{*heap_.cycle, heap_.saltus}) : std::nullopt;
}

std::unique_ptr<Oracle> search_sums(const Instance& instance, Budget& budget) {
  return std::make_unique<SumSearch>(instance, budget);
}

}  // namespace lastmove
