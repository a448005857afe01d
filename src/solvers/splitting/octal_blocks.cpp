#include "solvers/splitting/octal_blocks.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "base/parallel.hpp"
#include "solvers/bit_rows.hpp"
#include "solvers/splitting/block_marks.hpp"

namespace lastmove {
namespace {

constexpr i64 kFewestHeaps = 256;
constexpr i64 kShortestRun = 2048;
constexpr i64 kLongRun = 16384;  // its set-up hardly counts, and it still fits the cache
constexpr i64 kFewestProbes = 16;
constexpr i64 kMostProbes = 8192;
constexpr i64 kWorkBetweenMeetings = 50'000;  // for each thread
constexpr i64 kMeetingsInARun = 24;
constexpr i64 kPiecesForAThread = 16;
// Costs, in about a tenth of a nanosecond.
constexpr i64 kCostOfAMark = 12;  // one split, for one word of a block
constexpr i64 kCostOfASearch = 150;
constexpr i64 kCostInAUnit = 100;

/// One thread's marks, and what its work has cost.
struct alignas(64) BlockWorker {
  BlockMarks rares;
  BlockMarks probes;
  i64 cost_of_searches = 0;  // that more probes might have spared
  i64 other_costs = 0;
  i64 work_told = 0;

  i64 new_work() {
    const i64 cost_of_marks = (rares.splits_marked + probes.splits_marked) * kCostOfAMark;
    const i64 work = (cost_of_marks + cost_of_searches + other_costs) / kCostInAUnit;
    return work - std::exchange(work_told, work);
  }
};

/// Some heaps for which the mask, the bound and the grouped splits stay the same. A set fits in kLongs of 64 bits.
template <std::size_t kLongs>
class OctalRun {
  using Value = SparseSpace::Value;
  using NumberSet = std::array<u64, kLongs>;

 public:
  OctalRun(SparseSpace& space, i64 target, OctalBlocks::Tuning tuning, Budget& budget)
      : space_(space),
        budget_(budget),
        charge_(budget),
        guesses_(tuning.guesses),
        bound_(space.bound),
        words_(std::max<Value>(bound_ / 64, 1)),
        low_((space.mask & -space.mask) - 1),
        workers_(guesses_ > 0 ? budget.threads() : 1, {BlockMarks(rares_), BlockMarks(probes_)}) {
    number_the_values();
    for (const auto& [taken, digit] : space.takes) {
      if ((digit & OctalCode::kOneHeap) != 0) takes_.push_back(taken);
    }
    const i64 first = std::ssize(space.values);
    const i64 reach = group_splits(first, tuning.probes);
    const i64 usual = std::clamp(first / 16, kShortestRun, kLongRun);
    end_ = std::min(target, first + std::max({usual, reach, kMeetingsInARun * guesses_}));
    origin_ = first - reach;
    length_ = end_ + kHeapsInABlock - origin_;
    charge_.set(length_ * 4 * (words_ + 1));
    planes_.resize(length_ * words_);
    numbers_.resize(length_);
    for (i64 n = std::max<i64>(origin_, 1); n < first; ++n) enter(n);
  }

  /// Returns true if the searches have cost more than the probes.
  bool run() {
    const std::size_t most_rares = space_.rare.size() + space_.rare.size() / 32 + 8;
    while (std::ssize(space_.values) < end_ && space_.rare.size() <= most_rares && space_.bound == bound_) {
      const i64 last_rare = space_.rare.empty() ? 0 : space_.rare.back().size;
      if (guesses_ > 0 && std::ssize(space_.values) > last_rare + 2 * guesses_) guess_and_check();
      add_block(workers_[0]);
      budget_.spend(workers_[0].new_work());
    }
    i64 balance = 0;
    for (const BlockWorker& worker : workers_)
      balance += worker.cost_of_searches - worker.probes.splits_marked * kCostOfAMark;
    return balance > 0;
  }

 private:
  [[nodiscard]] Value number_of(Value value) const { return (value & low_) | (value >> 1 & ~low_); }
  [[nodiscard]] FixedPart part_of(i64 size, const SparseSpace::Digit& split) const {
    return {number_of(space_.values[size]), static_cast<std::uint32_t>(size + split.taken)};
  }

  void number_the_values() {
    std::array<Value, 2> numbered{};
    for (Value value = 0; value < bound_; ++value) {
      const int parity = space_.parity[value];
      others_below_[parity][numbered[parity]] = numbered[1 - parity];
      values_[parity][numbered[parity]++] = value;
    }
    for (const int parity : {0, 1})
      std::tie(values_[parity][bound_ / 2], others_below_[parity][bound_ / 2]) = std::pair(bound_, bound_ / 2);
  }

  /// Returns the greatest distance.
  i64 group_splits(i64 first, i64 probes) {
    std::vector<FixedPart> far;
    for (const SparseSpace::Digit& split : space_.splits) {
      for (const SparseSpace::Rare& rare : space_.rare)
        (rare.size + split.taken < kHeapsInABlock ? near_ : far).push_back(part_of(rare.size, split));
    }
    rares_ = grouped_by_value(std::exchange(far, {}));
    const SparseSpace::Digit& split = space_.splits[0];
    for (; std::ssize(far) < probes && unprobed_ < SparseSpace::end_of_parts(space_.splits.back(), first) - 1;
         ++unprobed_) {
      if (!space_.is_rare(unprobed_)) far.push_back(part_of(unprobed_, split));
    }
    probes_ = grouped_by_value(std::move(far));
    return std::max<i64>(space_.rare.empty() ? 0 : space_.rare.back().size, unprobed_) + space_.splits.back().taken;
  }

  void enter(i64 n) {
    if (space_.is_rare(n)) return;
    const Value number = number_of(space_.values[n]);
    numbers_[n - origin_] = kIsCommon | number;
    planes_[number / 32 * length_ + (n - origin_)] = 1U << number % 32;
    if ((used_words_ >> number / 32 & 1) == 0) used_words_ |= 1U << number / 32;  // a write would slow other threads
  }

  void forget(i64 n) {
    const Value number = std::exchange(numbers_[n - origin_], 0) & ~kIsCommon;
    planes_[number / 32 * length_ + (n - origin_)] = 0;
  }

  void add_block(BlockWorker& worker) {
    const i64 first = std::ssize(space_.values);
    start_guessing(worker, first);
    worker.probes.start(&planes_[first - origin_], length_, used_words_);
    for (i64 n = first; n < std::min(first + kHeapsInABlock, end_); ++n) {
      const std::size_t rares = space_.rare.size();
      const auto [unmixed, mixed] = reached_by_takes(n);
      space_.append(least_missing(n, n - first, least_mixed(n, n - first, mixed, worker), unmixed, worker));
      if (space_.bound != bound_) return;
      enter(n);
      if (space_.rare.size() == rares) continue;
      for (const SparseSpace::Digit& split : space_.splits) late_.push_back(part_of(n, split));
    }
  }

  /// Stops at the first guess that is wrong, or that would raise the bound.
  void guess_and_check() {
    struct CheckedValues {
      std::vector<Value>& values;
      i64 end;
      ~CheckedValues() { values.resize(end); }
    } checked{space_.values, std::ssize(space_.values)};
    space_.values.resize(end_);
    i64 guessed = guess(checked.end);
    for (i64 end = checked.end; checked.end == end && end < guessed;) {
      end = guessed;
      const i64 piece = (guesses_ / kHeapsInABlock / kPiecesForAThread / count(workers_) + 1) * kHeapsInABlock;
      std::atomic<i64> next = checked.end;
      std::vector<i64> first_wrong(workers_.size(), end);
      share_out(count(workers_), budget_, [&, used_words = used_words_](Share share) {
        BlockWorker& worker = workers_[share.first];
        if (share.first == 0) guessed = guess(end);
        for (i64 first = next.fetch_add(piece); first < end; first = next.fetch_add(piece)) {
          if (const auto wrong = check(first, std::min(first + piece, end), used_words, worker))
            first_wrong[share.first] = std::min(first_wrong[share.first], *wrong);
        }
        return worker.new_work();
      });
      checked.end = std::ranges::min(first_wrong);
    }
    for (i64 n = checked.end; n < guessed; ++n) forget(n);
  }

  /// Returns the end of its guesses.
  i64 guess(i64 first) {
    const i64 end = std::min(first + guesses_, end_);
    for (i64 n = first; n < end; ++n) {
      const i64 place = (n - first) % kHeapsInABlock;
      if (place == 0) start_guessing(workers_[0], n);
      const Value number = least_mixed(n, place, reached_by_takes(n).second, workers_[0]);
      if (number >= bound_ / 2) return n;
      space_.values[n] = values_[space_.mixed_parity(n)][number];
      enter(n);
    }
    return end;
  }

  /// The first wrong guess.
  std::optional<i64> check(i64 first, i64 end, std::uint32_t used_words, BlockWorker& worker) const {
    for (i64 n = first; n < end; ++n) {
      const i64 place = (n - first) % kHeapsInABlock;
      if (place == 0) worker.probes.start(&planes_[n - origin_], length_, used_words);
      const Value value = space_.values[n];
      if (least_missing(n, place, number_of(value), reached_by_takes(n).first, worker) != value) return n;
    }
    return std::nullopt;
  }

  void start_guessing(BlockWorker& worker, i64 first) const {
    worker.rares.start(&planes_[first - origin_], length_, used_words_);
    worker.other_costs += kCostInAUnit * kHeapsInABlock * (2 + std::ssize(near_) / 16 + std::ssize(late_) / 8);
  }

  /// The numbers that are not mixed, and those that are.
  [[gnu::always_inline]] std::pair<NumberSet, NumberSet> reached_by_takes(i64 n) const {
    std::pair<NumberSet, NumberSet> sets{};
    const int mixed = space_.mixed_parity(n);
    for (const i64 taken : takes_) {
      const Value value = space_.values[n - taken];
      const Value number = number_of(value);
      const u64 is_mixed = space_.parity[value] == mixed ? 1 : 0;
      sets.first[number / 64 % kLongs] |= (1 - is_mixed) << number % 64;
      sets.second[number / 64 % kLongs] |= is_mixed << number % 64;
    }
    return sets;
  }

  /// Among kNumbersAtOnce from `first` on, for the heap at this place in its block.
  [[gnu::always_inline]] u64 gaps(Value first, i64 place, const NumberSet& others, BlockMarks& marks) const {
    u64 found = first / 64 < kLongs ? others[first / 64 % kLongs] >> first % 64 : 0;
    for (Value bit = 0; bit < kNumbersAtOnce && (first + bit) / 32 < words_; bit += 32)
      found |= u64{marks.read((first + bit) / 32, place)} << bit;
    return ~found & ~u64{0} >> (64 - kNumbersAtOnce);
  }

  /// The least mixed number that no move reaches.
  [[gnu::always_inline]] Value least_mixed(i64 n, i64 place, NumberSet reached, BlockWorker& worker) const {
    const std::uint32_t* own = &numbers_[n - origin_];
#pragma GCC unroll 4
    for (const FixedPart& part : near_) {
      const std::uint32_t other = *(own - part.distance) ^ part.number;
      reached[other / 64 % kLongs] |= u64{other / kIsCommon} << other % 64;
    }
    for (const FixedPart& part : late_) {
      if (part.distance >= n) continue;
      const i64 other = n - part.distance;
      const Value number = number_of(space_.values[other]) ^ part.number;
      if (!space_.is_rare(other)) reached[number / 64 % kLongs] |= u64{1} << number % 64;
    }
    for (Value first = 0;; first += kNumbersAtOnce) {
      if (const u64 open = gaps(first, place, reached, worker.rares); open != 0) return first + std::countr_zero(open);
    }
  }

  /// The heap's value: that of this mixed number, unless a smaller one is missing.
  [[gnu::always_inline]] Value least_missing(i64 n, i64 place, Value mixed_number, const NumberSet& reached,
                                             BlockWorker& worker) const {
    const int mixed = space_.mixed_parity(n);
    const Value end = others_below_[mixed][mixed_number];
    for (Value first = 0; first < end; first += kNumbersAtOnce) {
      for (u64 open = gaps(first, place, reached, worker.probes) & low_bits(end - first); open != 0; open &= open - 1) {
        const Value value = values_[1 - mixed][first + std::countr_zero(open)];
        if (!some_split_gives(value, n, worker)) return value;
      }
    }
    return values_[mixed][mixed_number];
  }

  bool some_split_gives(Value value, i64 n, BlockWorker& worker) const {
    const Value* values = space_.values.data();
    for (const SparseSpace::Digit& split : space_.splits) {
      const i64 end = SparseSpace::end_of_parts(split, n);
      const i64 tried = find_split(values, n - split.taken, unprobed_, end, value);
      worker.cost_of_searches += kCostOfASearch + std::max<i64>(tried, 0) / 2;
      if (tried >= 0) return true;
      worker.other_costs += end / 2;
      if (find_split(values, n - split.taken, 1, std::min(unprobed_, end), value) >= 0) return true;
    }
    return false;
  }

  static constexpr Value kNumbersAtOnce = kLongs == 1 ? 64 : 32;
  static constexpr std::uint32_t kIsCommon = 1U << 31;

  SparseSpace& space_;
  Budget& budget_;
  Budget::Charge charge_;
  i64 guesses_;
  Value bound_;
  Value words_;
  Value low_;  // the bits below the mask's lowest
  /// By parity and number. No split reaches the bound, so that stands for all from there on.
  std::array<std::array<Value, 32 * kMostWords + 1>, 2> values_{};
  decltype(values_) others_below_{};  // how many values of the other parity are smaller

  std::vector<i64> takes_;  // the amounts that leave one heap
  FixedParts rares_;
  FixedParts probes_;
  i64 unprobed_ = kHeapsInABlock;
  std::vector<FixedPart> near_;  // rare parts so small that the other may lie in the block
  std::vector<FixedPart> late_;  // and those found in this run

  // For the heaps from origin_ on.
  i64 origin_ = 0;
  i64 length_ = 0;
  i64 end_ = 0;
  std::vector<std::uint32_t> planes_;
  std::vector<std::uint32_t> numbers_;
  std::uint32_t used_words_ = 0;

  std::vector<BlockWorker> workers_;
};

}  // namespace

bool OctalBlocks::is_worth_it() const {
  const i64 most_taken = std::max(space_.takes.empty() ? 0 : space_.takes.back().taken,
                                  space_.splits.empty() ? 0 : space_.splits.back().taken);
  return !space_.splits.empty() && space_.mask != 0 && space_.bound <= 64 * kMostWords &&
         std::ssize(space_.values) > kFewestHeaps + 2 * most_taken;
}

void OctalBlocks::add_values(i64 target) {
  const i64 first = std::ssize(space_.values);
  const i64 spent = budget_.spent();
  const bool needs_more_probes = space_.bound <= 128 ? OctalRun<1>(space_, target, tuning_, budget_).run()
                                                     : OctalRun<kMostWords / 2>(space_, target, tuning_, budget_).run();
  const i64 probes = needs_more_probes ? tuning_.probes * 5 / 4 : tuning_.probes * 4 / 5;
  const i64 work = (budget_.spent() - spent) / (std::ssize(space_.values) - first) + 1;  // for each heap
  const i64 guesses = kWorkBetweenMeetings * budget_.threads() / work + kHeapsInABlock;
  const bool is_long = budget_.threads() > 1 && first > 2 * kMeetingsInARun * guesses;
  tuning_ = {std::clamp(probes, kFewestProbes, kMostProbes), is_long ? guesses : 0};
}

}  // namespace lastmove
