#include "solvers/splitting/octal_blocks.hpp"

#include <algorithm>
#include <bit>

#include "solvers/bit_rows.hpp"
#include "solvers/splitting/split_marks.hpp"

namespace lastmove {
namespace {

constexpr std::uint32_t kMostWords = 8;  // in a set; with more, it is quicker to mark the values one at a time
constexpr i64 kFewestHeaps = 256;
constexpr i64 kShortestRun = 2048;
constexpr i64 kFewestProbes = 16;
constexpr i64 kMostProbes = 8192;
// Costs, in about a tenth of a nanosecond.
constexpr i64 kCostOfAMark = 12;  // one split, for one word of a block
constexpr i64 kCostOfASearch = 150;
constexpr i64 kCostInAUnit = 100;

struct FixedPart {
  std::uint32_t number;
  std::uint32_t distance;
};

/// In the order of a Gray code, so that the values of successive groups differ in few bits.
FixedParts grouped_by_value(std::vector<FixedPart> parts) {
  std::ranges::sort(parts, {}, [](const FixedPart& part) {
    std::uint32_t place = part.number % 32;
    for (const int shift : {1, 2, 4}) place ^= place >> shift;
    return u64{place * kMostWords + part.number / 32} << 32 | part.distance;
  });
  FixedParts result;
  for (const auto& [number, distance] : parts) {
    if (result.groups.empty() || result.groups.back().value != number) result.groups.push_back({number});
    result.distances.push_back(distance);
    result.groups.back().end = static_cast<std::uint32_t>(result.distances.size());
  }
  return result;
}

/// Some heaps for which the mask, the bound and the grouped splits stay the same. A set fits in kLongs of 64 bits.
template <std::size_t kLongs>
class OctalRun {
  using Value = SparseSpace::Value;
  /// With a spare word, for the first number beyond the bound.
  using NumberSet = std::array<u64, kLongs + 1>;

 public:
  i64 cost_of_probes = 0;
  i64 cost_of_searches = 0;

  OctalRun(SparseSpace& space, i64 target, i64 probes, Budget& budget)
      : space_(space),
        budget_(budget),
        charge_(budget),
        bound_(space.bound),
        words_(std::max<Value>(bound_ / 64, 1)),
        low_((space.mask & -space.mask) - 1),
        grouped_rares_(space.rare.size()) {
    std::array<Value, 2> numbered{};
    for (Value value = 0; value < bound_; ++value) {
      const int parity = space.parity[value];
      others_below_[parity][numbered[parity]] = numbered[1 - parity];
      values_[parity][numbered[parity]++] = value;
    }
    for (const int parity : {0, 1})
      std::tie(values_[parity][bound_ / 2], others_below_[parity][bound_ / 2]) = std::pair(bound_, bound_ / 2);
    for (const auto& [taken, digit] : space.takes) {
      if ((digit & OctalCode::kOneHeap) != 0) takes_.push_back(taken);
    }
    const i64 first = std::ssize(space.values);
    const i64 reach = group_splits(first, probes);
    end_ = std::min(target, first + std::max(kShortestRun, reach));
    origin_ = first - reach;
    length_ = end_ + kHeapsInABlock - origin_;
    charge_.set(length_ * 4 * (words_ + 1));
    planes_.resize(length_ * words_);
    numbers_.resize(length_);
    for (i64 n = std::max<i64>(origin_, 1); n < first; ++n) enter(n);
  }

  void run() {
    const std::size_t most_rares = grouped_rares_ + grouped_rares_ / 32 + 8;
    for (i64 n = std::ssize(space_.values); n < end_ && space_.rare.size() <= most_rares;) {
      start_block(n);
      for (const i64 end = std::min(n + kHeapsInABlock, end_); n < end; ++n) {
        const std::size_t rares = space_.rare.size();
        space_.append(value_of(n));
        if (space_.bound != bound_) return;
        enter(n);
        for (const SparseSpace::Digit& split : space_.splits) {
          if (space_.rare.size() > rares) late_.push_back(part_of(n, split));
        }
      }
      budget_.spend(kHeapsInABlock * (2 + std::ssize(near_) / 16 + std::ssize(late_) / 8));
    }
  }

 private:
  [[nodiscard]] Value number_of(Value value) const { return (value & low_) | (value >> 1 & ~low_); }
  [[nodiscard]] FixedPart part_of(i64 size, const SparseSpace::Digit& split) const {
    return {number_of(space_.values[size]), static_cast<std::uint32_t>(size + split.taken)};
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
    used_words_ |= 1U << number / 32;
  }

  void start_block(i64 n) {
    block_ = n;
    marked_ = {};
    for (Value word = 0; word < words_; ++word)
      sources_[word] = (used_words_ >> word & 1) != 0 ? &planes_[word * length_ + (n - origin_)] : nullptr;
  }

  /// The numbers 32 * word and on that the grouped splits reach from heap n. A word is marked when it is first read.
  std::uint32_t marks(bool are_mixed, Value word, i64 n) {
    if (word >= words_) return 0;
    const std::size_t kind = are_mixed ? 1 : 0;
    if (word == marked_[kind]) {
      const FixedParts& parts = are_mixed ? rares_ : probes_;
      mark_splits(parts, sources_.data(), marked_[kind]++, marks_[kind][word].data());
      const i64 cost = std::ssize(parts.distances) * kCostOfAMark;
      cost_of_probes += are_mixed ? 0 : cost;
      budget_.spend(cost / kCostInAUnit);
    }
    return marks_[kind][word][n - block_];
  }

  /// The same for all other moves, but not for splits into parts of one colour.
  [[nodiscard]] std::array<NumberSet, 2> other_marks(i64 n, int mixed) const {
    std::array<u64, kLongs> by_splits{};
    const std::uint32_t* own = &numbers_[n - origin_];
    const auto mark = [&](const FixedPart& part) {
      const std::uint32_t other = *(own - part.distance) ^ part.number;
      by_splits[other / 64 % kLongs] |= u64{other / kIsCommon} << other % 64;
    };
#pragma GCC unroll 4
    for (const FixedPart& part : near_) mark(part);
    for (const FixedPart& part : late_) {
      if (part.distance >= n) continue;
      const i64 other = n - part.distance;
      const Value number = number_of(space_.values[other]) ^ part.number;
      if (!space_.is_rare(other)) by_splits[number / 64 % kLongs] |= u64{1} << number % 64;
    }
    std::array<u64, kLongs> unmixed{};
    for (const i64 taken : takes_) {
      const Value value = space_.values[n - taken];
      const Value number = number_of(value);
      const u64 is_mixed = space_.parity[value] == mixed ? 1 : 0;
      by_splits[number / 64 % kLongs] |= is_mixed << number % 64;
      unmixed[number / 64 % kLongs] |= (1 - is_mixed) << number % 64;
    }
    std::array<NumberSet, 2> sets{};
    std::ranges::copy(unmixed, sets[0].begin());
    std::ranges::copy(by_splits, sets[1].begin());
    return sets;
  }

  Value value_of(i64 n) {
    const int mixed = space_.mixed_parity(n);
    const std::array<NumberSet, 2> others = other_marks(n, mixed);
    const auto missing = [&](bool are_mixed, Value first) {
      u64 found = others[are_mixed ? 1 : 0][first / 64] >> first % 64;
      for (Value bit = 0; bit < kNumbersAtOnce; bit += 32) found |= u64{marks(are_mixed, (first + bit) / 32, n)} << bit;
      return ~found & ~u64{0} >> (64 - kNumbersAtOnce);
    };
    Value first = 0;
    u64 gaps = 0;
    while ((gaps = missing(true, first)) == 0) first += kNumbersAtOnce;
    const Value least_mixed = first + std::countr_zero(gaps);
    const Value end = others_below_[mixed][least_mixed];
    for (first = 0; first < end; first += kNumbersAtOnce) {
      for (gaps = missing(false, first) & low_bits(end - first); gaps != 0; gaps &= gaps - 1) {
        const Value value = values_[1 - mixed][first + std::countr_zero(gaps)];
        if (!some_split_gives(value, n)) return value;
      }
    }
    return values_[mixed][least_mixed];
  }

  bool some_split_gives(Value value, i64 n) {
    const Value* values = space_.values.data();
    for (const SparseSpace::Digit& split : space_.splits) {
      const i64 end = SparseSpace::end_of_parts(split, n);
      const i64 tried = find_split(values, n - split.taken, unprobed_, end, value);
      const i64 cost = kCostOfASearch + (tried < 0 ? end : tried) / 2;
      budget_.spend(cost / kCostInAUnit);
      cost_of_searches += tried < 0 ? kCostOfASearch : cost;
      if (tried >= 0 || find_split(values, n - split.taken, 1, std::min(unprobed_, end), value) >= 0) return true;
    }
    return false;
  }

  static constexpr Value kNumbersAtOnce = kLongs == 1 ? 64 : 32;
  static constexpr std::uint32_t kIsCommon = 1U << 31;

  SparseSpace& space_;
  Budget& budget_;
  Budget::Charge charge_;
  Value bound_;
  Value words_;
  Value low_;  // the bits below the mask's lowest
  /// By parity and number. No split reaches the bound, so that stands for all from there on.
  std::array<std::array<Value, 32 * kMostWords + 1>, 2> values_{};
  decltype(values_) others_below_{};  // how many values of the other parity are smaller

  std::vector<i64> takes_;  // the amounts that leave one heap
  std::size_t grouped_rares_;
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

  i64 block_ = 0;
  std::array<const std::uint32_t*, kMostWords> sources_{};
  std::array<Value, 2> marked_{};
  std::array<std::array<std::array<std::uint32_t, kHeapsInABlock>, kMostWords>, 2> marks_{};
};

/// Returns the number of probes for the next run.
template <std::size_t kLongs>
i64 run_blocks(SparseSpace& space, i64 target, i64 probes, Budget& budget) {
  OctalRun<kLongs> run(space, target, probes, budget);
  run.run();
  return std::clamp(run.cost_of_searches > run.cost_of_probes ? probes * 5 / 4 : probes * 4 / 5, kFewestProbes,
                    kMostProbes);
}

}  // namespace

bool OctalBlocks::is_worth_it() const {
  const i64 most_taken = std::max(space_.takes.empty() ? 0 : space_.takes.back().taken,
                                  space_.splits.empty() ? 0 : space_.splits.back().taken);
  return !space_.splits.empty() && space_.mask != 0 && space_.bound <= 64 * kMostWords &&
         std::ssize(space_.values) > kFewestHeaps + 2 * most_taken;
}

void OctalBlocks::add_values(i64 target) {
  probes_ = space_.bound <= 128 ? run_blocks<1>(space_, target, probes_, budget_)
                                : run_blocks<kMostWords / 2>(space_, target, probes_, budget_);
}

}  // namespace lastmove
