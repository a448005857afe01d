// The Grundy values of any game that splits, by the mex of all options.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "game/stepper.hpp"
#include "solvers/splitting/splitting.hpp"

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
               tr("From a heap of {size}, this move leaves a heap of {heap}.", size_, heap.to_string()),
               std::ranges::all_of(instance_.seats[0].moves, [](const Move& each) { return each.next.size() < 2; })
                   ? tr("`split` and `replace` must leave smaller heaps. To make one larger, write `add` or `move`.")
                   : tr("In a game that splits, every move must leave only smaller heaps, so that play ends."));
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
    budget.report(tr_later("Finding Grundy values"), static_cast<double>(heap.values.size()),
                  static_cast<double>(last));
    solver.add_value();
  }
}

}  // namespace lastmove
