#include "solvers/heap_sums.hpp"

#include <algorithm>
#include <map>

namespace lastmove {
namespace {

Verdict with_value(const Number& grundy, int mover) {
  Verdict verdict = Verdict::for_mover(mover, grundy != 0);
  verdict.grundy = grundy;
  return verdict;
}

class SumOfSingles final : public Oracle {
 public:
  explicit SumOfSingles(std::unique_ptr<Oracle> single) : single_(std::move(single)) {}

  Verdict at(const Fields& heaps, int mover) override {
    Number total;
    for (const Number& heap : heaps) {
      const Verdict part = single_->at({heap}, 0);
      if (!part.grundy) return {.endless = part.endless};
      total = bit_xor(total, *part.grundy);
    }
    return with_value(total, mover);
  }

 private:
  std::unique_ptr<Oracle> single_;
};

class SumOfValues final : public Oracle {
 public:
  SumOfValues(HeapValues values, std::optional<std::vector<i64>> excluded)
      : heap_(std::move(values)), excluded_(std::move(excluded)) {}

  Verdict at(const Fields& heaps, int mover) override {
    Number total;
    for (const Number& heap : heaps) {
      const auto value = heap_.at(heap);
      if (!value) return {};
      total = bit_xor(total, *value);
    }
    return with_value(total, mover);
  }

  /// Growing values do not repeat, but the results do: only the first period can still hold a zero.
  [[nodiscard]] std::optional<Cycle> cycle(int ahead) const override {
    if (ahead > 0 || !heap_.cycle) return std::nullopt;
    return heap_.saltus == 0 ? *heap_.cycle : Cycle{heap_.cycle->preperiod + heap_.cycle->period, 1};
  }
  [[nodiscard]] std::optional<Growth> growth() const override {
    return heap_.cycle && heap_.saltus != 0 ? std::optional(Growth{*heap_.cycle, heap_.saltus}) : std::nullopt;
  }

  std::optional<std::vector<Fields>> winning_moves(const Fields& heaps) override {
    if (!excluded_ || !heap_.cycle) return std::nullopt;
    const Number total = at(heaps, 0).grundy.value_or(0);
    std::vector<Fields> moves;
    for (std::size_t i = 0; i < heaps.size() && total != 0; ++i) {
      for (const Number& size : sizes_with(bit_xor(total, heap_.at(heaps[i]).value_or(0)), *heap_.cycle)) {
        if (size >= heaps[i] || std::ranges::find(*excluded_, heaps[i] - size) != excluded_->end()) continue;
        Fields& next = moves.emplace_back(heaps);
        next[i] = size;
        if (heaps.size() > 1) std::erase(next, 0);
        std::ranges::sort(next);
      }
    }
    return moves;
  }

 private:
  [[nodiscard]] std::vector<Number> sizes_with(const Number& value, Cycle cycle) const {
    std::vector<Number> sizes;
    for (i64 n = 0; n < cycle.preperiod + cycle.period; ++n) {
      const Number turns = (value - i64{heap_.values[n]}) / heap_.saltus;
      if (turns == 0 || (n >= cycle.preperiod && turns > 0 && is_whole(turns)))
        sizes.push_back(n + turns * cycle.period);
    }
    return sizes;
  }

  HeapValues heap_;
  std::optional<std::vector<i64>> excluded_;
};

class SumSearch final : public Oracle {
 public:
  SumSearch(const Instance& instance, Budget& budget) : instance_(instance), budget_(budget), charge_(budget) {}

  Verdict at(const Fields& heaps, int mover) override {
    std::vector<Fields> stack{heaps};
    while (!stack.empty()) {
      const Fields state = stack.back();
      if (depths_.contains(state) || settle(state, stack)) stack.pop_back();
    }
    Verdict verdict = Verdict::for_mover(mover, depths_[heaps] % 2 == 1);
    verdict.depth = depths_[heaps];
    return verdict;
  }

 private:
  /// Finds the depth, which is odd exactly at a win; or else stacks the options that are still missing.
  bool settle(const Fields& state, std::vector<Fields>& stack) {
    std::optional<i64> quickest_loss;
    i64 slowest_win = -1;
    const std::size_t waiting = stack.size();
    for_each_move(instance_, state, 0, budget_, [&](const Fields& next, const Move&) {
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
  std::map<Fields, i64> depths_;
};

}  // namespace

std::unique_ptr<Oracle> sum_of_heaps(std::unique_ptr<Oracle> single) {
  return std::make_unique<SumOfSingles>(std::move(single));
}

std::unique_ptr<Oracle> sum_of_heaps(HeapValues values, std::optional<std::vector<i64>> excluded) {
  return std::make_unique<SumOfValues>(std::move(values), std::move(excluded));
}

std::unique_ptr<Oracle> search_sums(const Instance& instance, Budget& budget) {
  return std::make_unique<SumSearch>(instance, budget);
}

}  // namespace lastmove
