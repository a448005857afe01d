#include "solvers/heap_sums.hpp"

#include <algorithm>

#include "game/moves.hpp"

namespace lastmove {
namespace {

class SumsAtStarts final : public Oracle {
 public:
  SumsAtStarts(const Instance& instance, std::unique_ptr<Oracle> sums) : instance_(instance), sums_(std::move(sums)) {}

  /// Two equal heaps cancel, so one or two stand for any number of them.
  Verdict at(const Fields& size, int mover) override {
    Fields heaps;
    for (const auto& [copies, heap] : start_values(instance_, size)) {
      if (copies > 0 && heap > 0) heaps.insert(heaps.end(), is_whole(copies / 2) ? 2 : 1, heap);
    }
    return judge({heap_rules(), std::move(heaps)}, mover);
  }
  Verdict judge(const State& state, int mover) override { return sums_->judge(state, mover); }

 private:
  const Instance& instance_;
  std::unique_ptr<Oracle> sums_;
};

}  // namespace

Verdict HeapValueOracle::at(const Fields& pile, int mover) {
  const auto value = heap_.at(pile[0]);
  return value ? Verdict::with_value(*value, mover) : Verdict();
}

/// Growing values do not repeat, but the results do: only the first period can still hold a zero.
std::optional<Repeats> HeapValueOracle::repeats() const {
  if (!heap_.cycle) return std::nullopt;
  if (heap_.saltus == 0) return Repeats{*heap_.cycle};
  return Repeats{.cycle = {heap_.cycle->preperiod + heap_.cycle->period, 1},
                 .growth = Growth{*heap_.cycle, heap_.saltus}};
}

std::unique_ptr<Oracle> sums_at_starts(const Instance& instance, std::unique_ptr<Oracle> sums) {
  return std::make_unique<SumsAtStarts>(instance, std::move(sums));
}

}  // namespace lastmove
