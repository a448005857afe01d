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
  static constexpr Value kNumbers = 64 * kLongs;
  static constexpr Value kNumbersAtOnce = kLongs == 1 ? 64 : 32;
  static constexpr Value kNotCommon = kNumbers;  // nor is its xor with a number
  static constexpr auto kOnly = [] {
    std::array<NumberSet, 2 * kNumbers> sets{};
    for (Value number = 0; number < kNumbers; ++number) sets[number][number / 64] = u64{1} << number % 64;
    return sets;
  }();

 public:
  OctalRun(SparseSpace& space, i64 target, OctalBlocks::Tuning tuning, OctalBlocks::Room& room, Budget& budget)
      : space_(space),
        budget_(budget),
        charge_(budget),
        guesses_(tuning.guesses),
        bound_(space.bound),
        words_(std::max<Value>(bound_ / 64, 1)),
        low_((space.mask & -space.mask) - 1),
        planes_(room.planes),
        numbers_(room.numbers),
        workers_(tuning.threads, {BlockMarks(rares_), BlockMarks(probes_)}) {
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
    planes_.assign(length_ * words_, 0);
    numbers_.assign(length_, kNotCommon);
    for (i64 n = std::max<i64>(origin_, 1); n < first; ++n) enter(n);
  }

  /// Returns true if the searches have cost more than the probes.
  bool run() {
    const std::size_t most_rares = space_.rare.size() + space_.rare.size() / 32 + 8;
    while (std::ssize(space_.values) < end_ && space_.rare.size() <= most_rares && space_.bound == bound_) {
      const i64 last_rare = space_.rare.empty() ? 0 : space_.rare.back().size;
      if (std::ssize(space_.values) > last_rare + space_.most_taken() + 2 * guesses_) guess_and_check();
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
      others_below_[value] = numbered[1 - parity];
      values_[parity][numbered[parity]++] = value;
    }
    values_[0][bound_ / 2] = values_[1][bound_ / 2] = bound_;
    others_below_[bound_] = bound_ / 2;
  }

  /// Returns the greatest distance.
  i64 group_splits(i64 first, i64 probes) {
    std::vector<FixedPart> far;
    for (const SparseSpace::Digit& split : space_.splits) {
      for (const SparseSpace::Rare& rare : space_.rare)
        (rare.size + split.taken < kHeapsInABlock ? near_ : far).push_back(part_of(rare.size, split));
    }
    for (const i64 taken : takes_) {  // as a split with a part of value 0, where that is rare
      if (((taken - space_.splits[0].taken) & space_.size_bit) == space_.rare_colour)
        near_.push_back({0, static_cast<std::uint32_t>(taken)});
    }
    rares_ = grouped_by_value(far);
    far.clear();
    const SparseSpace::Digit& split = space_.splits[0];
    for (; std::ssize(far) < probes && unprobed_ < SparseSpace::end_of_parts(space_.splits.back(), first) - 1;
         ++unprobed_) {
      if (!space_.is_rare(unprobed_)) far.push_back(part_of(unprobed_, split));
    }
    probes_ = grouped_by_value(far);
    return std::max<i64>(space_.rare.empty() ? 0 : space_.rare.back().size, unprobed_) + space_.most_taken();
  }

  void enter(i64 n) {
    if (!space_.is_rare(n)) enter_common(n, number_of(space_.values[n]));
  }

  [[gnu::always_inline]] void enter_common(i64 n, Value number) {
    numbers_[end_ - n] = number;
    planes_[number / 32 * length_ + (n - origin_)] = 1U << number % 32;
    if ((used_words_ >> number / 32 & 1) == 0) used_words_ |= 1U << number / 32;  // a write would slow other threads
  }

  void forget(i64 n) {
    const Value number = std::exchange(numbers_[end_ - n], kNotCommon);
    planes_[number / 32 * length_ + (n - origin_)] = 0;
  }

  void add_block(BlockWorker& worker) {
    const i64 first = std::ssize(space_.values);
    start_guessing(worker, first);
    start(worker.probes, first, used_words_);
    for (i64 n = first; n < std::min(first + kHeapsInABlock, end_); ++n) {
      const std::size_t rares = space_.rare.size();
      const Value mixed_number = least_mixed(n, n - first, mixed_by_takes(n), worker);
      space_.append(least_missing(n, n - first, values_[space_.mixed_parity(n)][mixed_number], worker));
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
      const Value number = least_mixed(n, place, {}, workers_[0]);
      if (number >= bound_ / 2) return n;
      space_.values[n] = values_[space_.mixed_parity(n)][number];
      enter_common(n, number);
    }
    return end;
  }

  /// The first wrong guess.
  std::optional<i64> check(i64 first, i64 end, std::uint32_t used_words, BlockWorker& worker) const {
    for (i64 n = first; n < end; ++n) {
      const i64 place = (n - first) % kHeapsInABlock;
      if (place == 0) start(worker.probes, n, used_words);
      const Value value = space_.values[n];
      if (least_missing(n, place, value, worker) != value) return n;
    }
    return std::nullopt;
  }

  void start_guessing(BlockWorker& worker, i64 first) const {
    start(worker.rares, first, used_words_);
    worker.other_costs += kCostInAUnit * kHeapsInABlock * (2 + std::ssize(near_) / 16 + std::ssize(late_) / 8);
  }

  [[gnu::always_inline]] NumberSet mixed_by_takes(i64 n) const {
    NumberSet set{};
    const int mixed = space_.mixed_parity(n);
    for (const i64 taken : takes_) {
      const Value value = space_.values[n - taken];
      add(set, number_of(value) + kNotCommon * (space_.parity[value] ^ mixed));
    }
    return set;
  }

  [[gnu::always_inline]] static void add(NumberSet& set, Value number) {
    for (std::size_t i = 0; i < kLongs; ++i) set[i] |= kOnly[number][i];
  }

  /// Narrow sets are always read whole, so they are marked at once.
  void start(BlockMarks& marks, i64 first, std::uint32_t used_words) const {
    marks.start(&planes_[first - origin_], length_, used_words);
    if (kLongs == 1) marks.mark_below(words_);
  }

  /// Among kNumbersAtOnce from `first` on, for the heap at this place in its block.
  [[gnu::always_inline]] u64 gaps(Value first, i64 place, const NumberSet& others, BlockMarks& marks) const {
    if (kLongs == 1) return ~(others[0] | marks.read(0, place) | u64{marks.read(1, place)} << 32);
    marks.mark_below(std::min(first / 32 + 1, words_));
    return static_cast<std::uint32_t>(~(others[first / 64] >> first % 64 | marks.read(first / 32, place)));
  }

  /// The least mixed number that no move reaches.
  [[gnu::always_inline]] Value least_mixed(i64 n, i64 place, NumberSet reached, BlockWorker& worker) const {
    const std::uint16_t* own = &numbers_[end_ - n];
#pragma GCC unroll 4
    for (const FixedPart& part : near_) add(reached, own[part.distance] ^ part.number);
    for (const FixedPart& part : late_) {
      const i64 other = n - part.distance;
      if (other > 0 && !space_.is_rare(other)) add(reached, number_of(space_.values[other]) ^ part.number);
    }
    for (Value first = 0; first < kNumbers; first += kNumbersAtOnce) {
      if (const u64 open = gaps(first, place, reached, worker.rares); open != 0) return first + std::countr_zero(open);
    }
    return kNumbers;
  }

  /// The heap's value: its least mixed one that is missing, unless a smaller one is missing too.
  [[gnu::always_inline]] Value least_missing(i64 n, i64 place, Value mixed, BlockWorker& worker) const {
    const Value end = others_below_[mixed];
    for (Value first = 0; first < std::min(end, kNumbers); first += kNumbersAtOnce) {
      for (u64 open = gaps(first, place, {}, worker.probes) & low_bits(end - first); open != 0; open &= open - 1) {
        const Value value = values_[1 - space_.mixed_parity(n)][first + std::countr_zero(open)];
        if (!some_move_gives(value, n, worker)) return value;
      }
    }
    return mixed;
  }

  [[gnu::noinline]] bool some_move_gives(Value value, i64 n, BlockWorker& worker) const {
    const Value* values = space_.values.data();
    if (std::ranges::any_of(takes_, [&](i64 taken) { return values[n - taken] == value; })) return true;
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

  SparseSpace& space_;
  Budget& budget_;
  Budget::Charge charge_;
  i64 guesses_;
  Value bound_;
  Value words_;
  Value low_;  // the bits below the mask's lowest
  /// By parity and number. No split reaches the bound, so that stands for all from there on.
  std::array<std::array<Value, kNumbers + 1>, 2> values_{};
  std::array<Value, 2 * kNumbers + 1> others_below_{};  // how many values of the other parity are smaller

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
  std::vector<std::uint32_t>& planes_;
  std::vector<std::uint16_t>& numbers_;  // from end_ down
  std::uint32_t used_words_ = 0;

  std::vector<BlockWorker> workers_;
};

}  // namespace

bool OctalBlocks::is_worth_it() const {
  return !space_.splits.empty() && space_.mask != 0 && space_.bound <= 64 * kMostWords &&
         std::ssize(space_.values) > kFewestHeaps + 2 * space_.most_taken();
}

void OctalBlocks::add_values(i64 target) {
  const i64 first = std::ssize(space_.values);
  const i64 spent = budget_.spent();
  const bool needs_more_probes = space_.bound <= 128
                                     ? OctalRun<1>(space_, target, tuning_, room_, budget_).run()
                                     : OctalRun<kMostWords / 2>(space_, target, tuning_, room_, budget_).run();
  const i64 probes = needs_more_probes ? tuning_.probes * 5 / 4 : tuning_.probes * 4 / 5;
  const i64 work = (budget_.spent() - spent) / (std::ssize(space_.values) - first) + 1;  // for each heap
  const i64 guesses = kWorkBetweenMeetings * budget_.threads() / work + kHeapsInABlock;
  const bool is_long = budget_.threads() > 1 && first > 2 * kMeetingsInARun * guesses;
  tuning_ = {.probes = std::clamp(probes, kFewestProbes, kMostProbes)};
  if (!is_long) return;
  tuning_.threads = budget_.threads();
  tuning_.guesses = guesses;
}

}  // namespace lastmove
