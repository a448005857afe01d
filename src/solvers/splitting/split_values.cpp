#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "game/stepper.hpp"
#include "solvers/heap_values.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

class SplitSolver {
 public:
  SplitSolver(const Instance& instance, std::vector<std::uint32_t>& values, Budget& budget)
      : instance_(instance), values_(values), budget_(budget), stepper_(instance, budget) {}

  void add_value() {
    size_ = std::ssize(values_);
    MachineFields words{size_};
    if (stepper_.exists(words.data())) {
      for (const FastMove& move : stepper_.moves(0)) {
        if (!move.compiled || !compiled_options(move, words)) exact_options(move);
      }
    }
    std::uint32_t value = 0;
    while (value < seen_at_.size() && seen_at_[value] == size_ + 1) ++value;
    values_.push_back(value);
  }

 private:
  void note(std::uint32_t value) {
    if (value >= seen_at_.size()) seen_at_.resize(2 * std::size_t{value} + 1);
    seen_at_[value] = size_ + 1;
  }

  bool compiled_options(const FastMove& move, MachineFields& words) {
    const int heaps = count(move.source->next);
    const auto option = [&] {
      MachineFields next;
      bool failed = false;
      const bool legal = stepper_.apply(move, words, next, failed);
      if (failed) return Stepper::Step::Failed;
      if (!legal) return Stepper::Step::Done;
      std::uint32_t value = 0;
      for (int i = 0; i < heaps; ++i) {
        const bool vanishes = next[i] == 0 && move.source->splits;
        if (!vanishes && !stepper_.exists(&next[i])) return Stepper::Step::Done;
        if (next[i] < size_) {
          value ^= values_[next[i]];
        } else {  // no move at all if it changes nothing; otherwise the exact path reports it
          const bool unchanged = next[i] == size_ && std::count(next.begin(), next.begin() + heaps, 0) >= heaps - 1;
          return unchanged ? Stepper::Step::Done : Stepper::Step::Failed;
        }
      }
      note(value);
      return Stepper::Step::Done;
    };
    return stepper_.run_loops(move, 0, count(move.loops), words, option) != Stepper::Step::Failed;
  }

  void exact_options(const FastMove& move) {
    for_each_result(instance_, *move.source, {size_}, budget_, [&](const Fields& heaps, const Move&) {
      std::uint32_t value = 0;
      for (const Number& heap : heaps) {
        if (heap >= size_) {
          fail(move.source->span,
               fmt::format("From a heap of {}, this move leaves a heap of {}.", size_, heap.to_string()),
               "In a game that splits, every move must leave only smaller heaps, so that play ends.");
        }
        value ^= values_[heap.small()];
      }
      note(value);
      return true;
    });
  }

  const Instance& instance_;
  std::vector<std::uint32_t>& values_;
  Budget& budget_;
  Stepper stepper_;
  i64 size_ = 0;
  std::vector<i64> seen_at_;  // for each value, 1 + the last size that had it as an option
};

}  // namespace

void split_values(const Instance& instance, i64 last, HeapValues& heap, Budget& budget) {
  SplitSolver solver(instance, heap.values, budget);
  Budget::Charge charge(budget);
  while (std::ssize(heap.values) <= last) {
    budget.spend(4);
    charge.add(8);
    budget.report("Finding Grundy values", static_cast<double>(heap.values.size()), static_cast<double>(last));
    solver.add_value();
  }
}

/// Heaps more than `reach` below n are all options, so only three things decide what follows: the least value
/// `floor` that none of them has, their values above it, and the last `reach` values. When the last two, measured
/// from the floor, come round again, all later values repeat, raised by the floor's rise.
void all_but_values(const std::vector<i64>& excluded, HeapValues& heap, Budget& budget) {
  const i64 reach = excluded.empty() ? 0 : excluded.back();
  std::vector<std::uint32_t>& values = heap.values;
  std::set<i64> above;
  i64 floor = 0;
  struct Mark {
    std::vector<i64> state;
    i64 size = -1;
    i64 floor = 0;
  } mark;
  Budget::Charge charge(budget);
  for (i64 n = 0;; ++n) {
    budget.spend(10 + 4 * reach);
    charge.add(12);
    if (n > reach && values[n - reach - 1] >= floor) above.insert(values[n - reach - 1]);
    while (above.erase(floor) != 0) ++floor;
    std::vector<i64> state;
    std::set<i64> options = above;
    for (i64 amount = 1; amount <= std::min(reach, n); ++amount) {
      state.push_back(std::max<i64>(values[n - amount] - floor, -1));
      if (!std::ranges::binary_search(excluded, amount)) options.insert(values[n - amount]);
    }
    for (const i64 value : above) state.push_back(value - floor);
    i64 value = floor;
    while (options.contains(value)) ++value;
    values.push_back(static_cast<std::uint32_t>(value));
    if (n <= reach) continue;
    if (mark.size >= 0 && state == mark.state) {
      std::vector<std::uint32_t> steps;  // they repeat exactly where the values repeat with a rise
      for (i64 i = 0; i < n; ++i) steps.push_back(values[i + 1] - values[i]);
      const Cycle cycle = least_cycle(steps, {mark.size, n - mark.size});
      heap.saltus = (floor - mark.floor) / ((n - mark.size) / cycle.period);
      heap.cycle = cycle;
      return;
    }
    if (n > 2 * mark.size) mark = {std::move(state), n, floor};  // Brent's search
  }
}

}  // namespace lastmove
