#include "solvers/heap_sums.hpp"

#include <algorithm>

#include "game/moves.hpp"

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

class SumsAtStarts final : public Oracle {
 public:
  SumsAtStarts(const Instance& instance, std::unique_ptr<Oracle> sums) : instance_(instance), sums_(std::move(sums)) {}

  /// Two equal heaps cancel, so one or two stand for any number of them.
  Verdict at(const Fields& size, int mover) override {
    Heaps heaps;
    for (const auto& [copies, heap] : start_values(instance_, size)) {
      if (copies > 0 && heap > 0) heaps.sizes.insert(heaps.sizes.end(), is_whole(copies / 2) ? 2 : 1, heap);
    }
    return sums_->of_heaps(heaps, mover);
  }
  Verdict of_heaps(const Heaps& heaps, int mover) override { return sums_->of_heaps(heaps, mover); }
  [[nodiscard]] bool adds_heaps() const override { return true; }

 private:
  const Instance& instance_;
  std::unique_ptr<Oracle> sums_;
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

std::unique_ptr<Oracle> sums_at_starts(const Instance& instance, std::unique_ptr<Oracle> sums) {
  return std::make_unique<SumsAtStarts>(instance, std::move(sums));
}

}  // namespace lastmove
