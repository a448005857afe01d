// The Grundy values of any game that splits, by the mex of all options.
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "base/parallel.hpp"
#include "game/stepper.hpp"
#include "solvers/splitting/splitting.hpp"

namespace lastmove {
namespace {

constexpr i64 kKnownForEachSizeAhead = 32;
constexpr i64 kWorkBetweenMeetings = 400'000;       // for each thread
constexpr i64 kLeastWorkAhead = 100;                // for one size
constexpr i64 kMostWorkAhead = kWorkInASecond / 2;  // since a helper cannot be interrupted

/// The options of one size, as far as they have been found.
struct FoundOptions {
  struct Waiting {
    i64 heap;            // whose value was not yet known
    std::uint32_t rest;  // the xor of the others
  };

  void note(std::uint32_t value) {
    if (value >= reached.size()) reached.resize(2 * std::size_t{value} + 1);
    reached[value] = 1;
  }

  std::vector<std::uint8_t> reached;
  std::vector<Waiting> waiting;
  std::vector<bool> is_done;  // for each move
};

/// Returns false if the move is left to the exact rules, or must wait for more values.
bool add_compiled_options(Stepper& stepper, const FastMove& move, i64 size, Terms known, FoundOptions& found) {
  const int heaps = count(move.source->next);
  MachineFields words{size};
  const auto option = [&] {
    MachineFields next;
    bool failed = false;
    const bool legal = stepper.apply(move, words, next, failed);
    if (failed) return Stepper::Step::Failed;
    if (!legal) return Stepper::Step::Done;
    std::uint32_t value = 0;
    i64 unknown = 0;
    for (int i = 0; i < heaps; ++i) {
      const bool vanishes = next[i] == 0 && move.source->splits;
      if (!vanishes && !stepper.exists(&next[i])) return Stepper::Step::Done;
      if (next[i] < std::ssize(known)) {
        value ^= known[next[i]];
      } else if (next[i] >= size) {  // no move at all if it changes nothing; otherwise the exact path reports it
        const bool unchanged = next[i] == size && std::count(next.begin(), next.begin() + heaps, 0) >= heaps - 1;
        return unchanged ? Stepper::Step::Done : Stepper::Step::Failed;
      } else if (std::exchange(unknown, next[i]) != 0) {
        return Stepper::Step::Failed;
      }
    }
    unknown == 0 ? found.note(value) : found.waiting.push_back({unknown, value});
    return Stepper::Step::Done;
  };
  return move.compiled && stepper.run_loops(move, 0, count(move.loops), words, option) != Stepper::Step::Failed;
}

/// One thread's copy of the rules. It leaves whatever goes wrong for the solver to meet again in its turn.
class SplitHelper {
 public:
  SplitHelper(const Instance& instance, const Options& limits) : budget_(limits), stepper_(instance, budget_) {}

  /// Returns its work.
  i64 find_options(i64 size, Terms known, FoundOptions& found) {
    const i64 before = budget_.spent();
    try {
      budget_.attempt(2 * kMostWorkAhead, [&] {
        if (!stepper_.exists(MachineFields{size}.data())) return;
        for (const FastMove& move : stepper_.moves(0))
          found.is_done.push_back(add_compiled_options(stepper_, move, size, known, found));
      });
    } catch (const Error&) {
      found = {};
    }
    return budget_.spent() - before;
  }

 private:
  Budget budget_;
  Stepper stepper_;
};

class SplitSolver {
 public:
  SplitSolver(const Instance& instance, std::vector<std::uint32_t>& values, Budget& budget)
      : instance_(instance), values_(values), budget_(budget), stepper_(instance, budget) {}

  /// Adds at least one value, and none beyond `last`.
  void add_values(i64 last) {
    const i64 known = std::ssize(values_);
    const i64 spent = budget_.spent();
    const i64 most = std::min(known / kKnownForEachSizeAhead, last + 1 - known);
    const bool is_worth_sharing = kLeastWorkAhead <= work_for_a_size_ && work_for_a_size_ <= kMostWorkAhead;
    const int threads = is_worth_sharing ? threads_for(most * work_for_a_size_, budget_) : 1;
    const i64 sizes = threads == 1 ? 1 : std::min(most, threads * (kWorkBetweenMeetings / work_for_a_size_ + 1));
    batch_.resize(sizes);
    if (sizes > 1) look_ahead(threads);
    for (FoundOptions& found : batch_) add_value(found);
    work_for_a_size_ = (budget_.spent() - spent) / sizes;
  }

 private:
  /// Nearly all the options of the next sizes are heaps that are already known, so threads can share those.
  void look_ahead(int threads) {
    while (count(helpers_) < threads) {
      helpers_.emplace_back(instance_, Options{.time = budget_.seconds_for(),
                                               .memory = budget_.free_memory() / (2 * budget_.threads()) + 1});
    }
    share_out(threads, budget_, [&](Share share) {
      i64 work = 0;
      for (i64 i = share.first; i < std::ssize(batch_); i += share.step)
        work += helpers_[share.first].find_options(std::ssize(values_) + i, values_, batch_[i]);
      return work;
    });
  }

  /// Leaves `found` empty for another size.
  void add_value(FoundOptions& found) {
    const i64 size = std::ssize(values_);
    budget_.spend(4);
    if (stepper_.exists(MachineFields{size}.data())) add_other_options(size, found);
    for (const auto& [heap, rest] : found.waiting) found.note(values_[heap] ^ rest);
    values_.push_back(std::ranges::find(found.reached, 0) - found.reached.begin());
    std::ranges::fill(found.reached, 0);
    found.waiting.clear();
    found.is_done.clear();
  }

  /// Of the moves that no helper has finished.
  void add_other_options(i64 size, FoundOptions& found) {
    const std::vector<FastMove>& moves = stepper_.moves(0);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const bool is_done = i < found.is_done.size() && found.is_done[i];
      if (!is_done && !add_compiled_options(stepper_, moves[i], size, values_, found))
        add_exact_options(moves[i], size, found);
    }
  }

  void add_exact_options(const FastMove& move, i64 size, FoundOptions& found) {
    for_each_result(instance_, *move.source, {size}, budget_, [&](const Fields& heaps, const Move&) {
      std::uint32_t value = 0;
      for (const Number& heap : heaps) {
        if (heap >= size) {
          fail(move.source->span,
               tr("From a heap of {size}, this move leaves a heap of {heap}.", size, heap.to_string()),
               std::ranges::all_of(instance_.seats[0].moves, [](const Move& each) { return each.next.size() < 2; })
                   ? tr("`split` and `replace` must leave smaller heaps. To make one larger, write `add` or `move`.")
                   : tr("In a game that splits, every move must leave only smaller heaps, so that play ends."));
        }
        value ^= values_[heap.small()];
      }
      found.note(value);
      return true;
    });
  }

  const Instance& instance_;
  std::vector<std::uint32_t>& values_;
  Budget& budget_;
  Stepper stepper_;
  std::deque<SplitHelper> helpers_;
  std::vector<FoundOptions> batch_;
  i64 work_for_a_size_ = 0;  // of the last ones
};

}  // namespace

void split_values(const Instance& instance, i64 last, HeapValues& heap, Budget& budget) {
  SplitSolver solver(instance, heap.values, budget);
  Budget::Charge charge(budget);
  while (std::ssize(heap.values) <= last) {
    charge.set(8 * std::ssize(heap.values) + 8);
    budget.report(tr_later("Finding Grundy values"), static_cast<double>(heap.values.size()),
                  static_cast<double>(last));
    solver.add_values(last);
  }
}

}  // namespace lastmove
