// The Grundy values of a game whose moves can leave three heaps.
//
// The values that two heaps of each total can have are kept as a set of bits. Three heaps are the smallest and such a
// pair, so a size costs a pass over sets, and not over all its splits.
#include <algorithm>
#include <array>
#include <bit>
#include <deque>

#include "base/parallel.hpp"
#include "game/arithmetic_period.hpp"
#include "game/moves.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/sequences.hpp"
#include "solvers/splitting/splitting.hpp"

namespace lastmove {
namespace {

using ValueSet = std::vector<u64>;
constexpr std::size_t kValuesInAWord = 64;
constexpr i64 kKnownForEachTotalAhead = 32;
constexpr i64 kMostTotalsForAThread = 64;
constexpr i64 kFirstLookForAGrowth = 64;  // sizes
constexpr i64 kLongestGrowthTried = 400;  // to the end of its first period: the check is cubic in that
constexpr i64 kWorkToCheckAGrowth = 200'000'000;

/// Bit v goes to bit v xor `value`.
u64 with_each_xored(u64 word, std::size_t value) {
  constexpr std::array<u64, 6> kLowHalves{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                          0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
  for (std::size_t digit = 0; digit < kLowHalves.size(); ++digit) {
    const unsigned half = 1U << digit;
    if ((value & half) != 0) word = (word & kLowHalves[digit]) << half | (word >> half & kLowHalves[digit]);
  }
  return word;
}

class ThreeHeapSolver {
 public:
  ThreeHeapSolver(const HexadecimalCode& code, std::vector<std::uint32_t>& values, Budget& budget)
      : code_(code), values_(values), budget_(budget), charge_(budget), of_three_(code.digits.size()) {}

  void add_value() {
    const i64 size = std::ssize(values_);
    budget_.spend(work_for(size));
    charge_.add(64 + 8 * static_cast<i64>(words_));
    if (ahead_.empty()) look_ahead();
    Splits splits = splits_of(size, 1, ahead_.empty() ? size : size - known_ahead_ + 1);
    if (!ahead_.empty()) {
      join(splits.two, ahead_.front().two);
      join(splits.three, ahead_.front().three);
      ahead_.pop_front();
    }
    of_two_.push_back(std::move(splits.two));
    of_three_[size % of_three_.size()] = std::move(splits.three);
    const ValueSet left = values_left(size);
    const auto open = std::ranges::find_if(left, [](u64 word) { return ~word != 0; });
    const std::size_t value = (open - left.begin()) * kValuesInAWord + std::countr_one(*open);
    values_.push_back(static_cast<std::uint32_t>(value));
    words_ = std::max(words_, std::bit_ceil(value / kValuesInAWord + 1));
  }

 private:
  /// The values of two heaps, and of three, with one total.
  struct Splits {
    ValueSet two;
    ValueSet three;
  };

  static void insert(ValueSet& set, std::size_t value) {
    set[value / kValuesInAWord] |= u64{1} << value % kValuesInAWord;
  }
  static void join(ValueSet& set, const ValueSet& more) {
    for (std::size_t word = 0; word < more.size(); ++word) set[word] |= more[word];
  }

  [[nodiscard]] i64 work_for(i64 total) const {
    const i64 words = static_cast<i64>(words_);
    return total * (4 + words) / 16 + words * (4 * static_cast<i64>(kValuesInAWord) + std::ssize(code_.digits));
  }

  /// Nearly all the splits of the next totals are into heaps that are already known, so threads can share those.
  void look_ahead() {
    known_ahead_ = std::ssize(values_);
    const i64 totals = known_ahead_ / kKnownForEachTotalAhead;
    const int threads = threads_for(totals * work_for(known_ahead_), budget_);
    if (threads == 1) return;
    ahead_.resize(std::min(totals, threads * kMostTotalsForAThread));
    share_out(threads, budget_, [&](Share share) {
      for (i64 i = share.first; i < std::ssize(ahead_); i += share.step)
        ahead_[i] = splits_of(known_ahead_ + i, i + 1, known_ahead_);
      return i64{0};  // add_value spends it
    });
  }

  /// Those whose smallest heap is in [first, end).
  [[nodiscard]] Splits splits_of(i64 total, i64 first, i64 end) const {
    return {values_of_two(total, first, std::min(end, total / 2 + 1)),
            values_of_three(total, first, std::min(end, total / 3 + 1))};
  }

  [[nodiscard]] ValueSet values_of_two(i64 total, i64 first, i64 end) const {
    ValueSet set(words_);
    for (i64 small = first; small < end; ++small) insert(set, values_[small] ^ values_[total - small]);
    return set;
  }

  /// An xor moves whole words, and bits within them. Sets that need the same second step are joined before it.
  [[nodiscard]] ValueSet values_of_three(i64 total, i64 first, i64 end) const {
    const std::size_t words = words_;
    ValueSet by_low_digits(kValuesInAWord * words);
    for (i64 small = first; small < end; ++small) {
      const ValueSet& pairs = of_two_[total - small];
      u64* joined = &by_low_digits[values_[small] % kValuesInAWord * words];
      const std::size_t high = values_[small] / kValuesInAWord;
      for (std::size_t word = 0, used = pairs.size(); word < used; ++word) joined[word ^ high] |= pairs[word];
    }
    ValueSet set(words);
    for (std::size_t low = 0; low < kValuesInAWord; ++low) {
      for (std::size_t word = 0; word < words; ++word)
        set[word] |= with_each_xored(by_low_digits[low * words + word], low);
    }
    return set;
  }

  /// It ends in an empty word.
  [[nodiscard]] ValueSet values_left(i64 size) const {
    ValueSet left(words_ + 1);
    for (i64 taken = 0; taken <= size && taken < std::ssize(code_.digits); ++taken) {
      const i64 rest = size - taken;
      if (code_.allows(taken, rest == 0 ? 0 : 1)) insert(left, rest == 0 ? 0 : values_[rest]);
      if (code_.allows(taken, 2)) join(left, of_two_[rest]);
      if (code_.allows(taken, 3)) join(left, of_three_[rest % of_three_.size()]);
    }
    return left;
  }

  const HexadecimalCode& code_;
  std::vector<std::uint32_t>& values_;
  Budget& budget_;
  Budget::Charge charge_;
  std::size_t words_ = 1;  // a power of 2, so that a set has room for any xor
  std::vector<ValueSet> of_two_;
  std::vector<ValueSet> of_three_;  // only of the last totals, which a move can reach
  std::deque<Splits> ahead_;        // of the next totals, but only into the first known_ahead_ heaps
  i64 known_ahead_ = 0;
};

/// Values repeat with a steady rise exactly where their differences repeat.
std::optional<Growth> seen_growth(Terms values, Budget& budget) {
  std::vector<std::uint32_t> steps;
  for (std::size_t size = 1; size < values.size(); ++size) steps.push_back(values[size] - values[size - 1]);
  const std::optional<Cycle> cycle = guess_cycle(steps, budget);
  if (!cycle || cycle->preperiod + cycle->period > kLongestGrowthTried) return std::nullopt;
  return Growth{*cycle, i64{values[cycle->preperiod + cycle->period]} - i64{values[cycle->preperiod]}};
}

class GrowingOracle final : public HeapValueOracle {
 public:
  GrowingOracle(const Instance& instance, HeapValues values)
      : HeapValueOracle(std::move(values)), instance_(instance), code_(as_hexadecimal(instance).value()) {}

  Shortlist shortlist(const State& state, int /*mover*/) override {
    const std::vector<Number>& heaps = state.numbers();
    const Number total = judge(state, 0).grundy.value_or(0);
    Shortlist winning;
    for (int i = 0; i < count(heaps) && total != 0; ++i) {
      for (const Fields& left : splits_with(heaps[i], bit_xor(total, heap().at(heaps[i]).value_or(0))))
        winning.moves.emplace_back(with_heap_replaced(instance_, heaps, i, left, false), 0);
    }
    return winning;
  }

 private:
  /// Those that leave one heap with the value, or two equal heaps, which cancel, or all three.
  [[nodiscard]] std::vector<Fields> splits_with(const Number& size, const Number& value) const {
    std::vector<Fields> splits;
    for (const Number& single : heap().sizes_with(value)) {
      for (i64 taken = 0; taken < std::ssize(code_.digits); ++taken) {
        const Number twin = (size - taken - single) / 2;
        Fields left{single, twin, twin};
        std::erase(left, 0);
        if (twin >= 0 && is_whole(twin) && code_.allows(taken, count(left))) splits.push_back(std::move(left));
      }
    }
    return splits;
  }

  const Instance& instance_;
  HexadecimalCode code_;
};

}  // namespace

std::unique_ptr<Oracle> growing_hexadecimal_oracle(const Instance& instance, HeapValues values) {
  return std::make_unique<GrowingOracle>(instance, std::move(values));
}

void hexadecimal_values(const HexadecimalCode& code, i64 last, HeapValues& heap, Budget& budget) {
  ThreeHeapSolver solver(code, heap.values, budget);
  std::optional<Cycle> tried;
  for (i64 next_look = kFirstLookForAGrowth; std::ssize(heap.values) <= last && !heap.cycle;) {
    budget.report(tr_later("Finding Grundy values"), static_cast<double>(heap.values.size()),
                  static_cast<double>(last));
    solver.add_value();
    if (std::ssize(heap.values) < next_look) continue;
    next_look *= 2;
    const std::optional<Growth> growth = seen_growth(heap.values, budget);
    if (!growth || std::exchange(tried, growth->cycle) == growth->cycle) continue;
    budget.attempt(kWorkToCheckAGrowth, [&] {
      if (!goes_on_for_ever(code, heap.values, *growth, budget)) return;
      heap.cycle = growth->cycle;
      heap.saltus = growth->saltus;
    });
  }
}

}  // namespace lastmove
