#include "solvers/splitting/value_rows.hpp"

#include <algorithm>
#include <numeric>

namespace lastmove {
namespace {

constexpr i64 kShiftsBetweenLooks = 160;
constexpr i64 kMostShiftsForAMark = 8;
constexpr i64 kShiftsInAUnit = 3;

void transpose(std::array<u64, 64>& square) {
  u64 low = low_bits(32);
#pragma GCC unroll 6
  for (int half = 32; half > 0; half /= 2, low ^= low << half) {
    for (int first = 0; first < 64; first += 2 * half) {
      for (int row = first; row < first + half; ++row) {
        const u64 differ = (square[row] >> half ^ square[row + half]) & low;
        square[row] ^= differ << half;
        square[row + half] ^= differ;
      }
    }
  }
}

}  // namespace

void ValueRows::start_afresh(i64 reach) {
  const i64 heaps = std::ssize(space_.values);
  reach_ = reach;
  origin_ = std::max<i64>(heaps - reach, 0) - kSumsInABlock;
  entered_ = std::max<i64>(origin_, 1);
  rows_.assign(space_.bound, {});
  for (std::uint32_t size = 1; size < std::min(entered_, reach); ++size)
    rows_[space_.values[size]].sizes.push_back(size);
}

void ValueRows::enter_known_heaps() {
  const i64 heaps = std::ssize(space_.values);
  const i64 words = (heaps + kSumsInABlock - origin_) / 64 + 1;
  charge_.set(i64{space_.bound} * (words * 8 + i64{sizeof(SumBits)}) + 8 * std::min(heaps, reach_));
  rows_.resize(space_.bound);
  for (; entered_ < heaps; ++entered_) {
    auto& [bits, copies, sizes] = rows_[space_.values[entered_]];
    bits.resize(words);
    bits[(entered_ - origin_) / 64] |= u64{1} << (entered_ - origin_) % 64;
    ++copies;
    if (entered_ < reach_) sizes.push_back(static_cast<std::uint32_t>(entered_));
  }
  commonest_.clear();
  for (Value value = 0; value < space_.bound; ++value) {
    if (rows_[value].bits.empty()) continue;
    rows_[value].bits.resize(words);
    commonest_.push_back(value);
  }
  std::ranges::stable_sort(commonest_, std::greater(), [&](Value value) { return rows_[value].copies; });
}

i64 ValueRows::mark_block(i64 reach) {
  if (reach != reach_ || std::ssize(space_.values) - origin_ > 2 * reach + kSumsInABlock) start_afresh(reach);
  enter_known_heaps();
  first_sum_ = entered_ - space_.splits.back().taken - 64;  // the first word of the sums is incomplete
  sums_.assign(space_.bound, {});
  const i64 before = budget_.spent();
  share_out(threads_for(work_, budget_), budget_, [&](Share share) { return mark_values(share); });
  work_ = budget_.spent() - before;
  return first_sum_ + space_.splits[0].taken + kSumsInABlock;
}

/// The heaps before the block tell what to expect of its own.
std::vector<ValueRows::Marking> ValueRows::markings_for(Share share) const {
  std::vector<i64> heaps_above(space_.bound);
  for (const Value value : std::span(space_.values).last(std::min(kSumsInABlock, entered_))) ++heaps_above[value];
  std::exclusive_scan(heaps_above.rbegin(), heaps_above.rend(), heaps_above.rbegin(), i64{0});
  std::vector<Marking> markings;
  for (i64 value = share.first; value < space_.bound && heaps_above[value] > 0; value += share.step)
    markings.push_back({static_cast<Value>(value), heaps_above[value]});
  return markings;
}

/// Each row serves all the values in turn, while it is in the cache.
i64 ValueRows::mark_values(Share share) {
  std::vector<Marking> markings = markings_for(share);
  i64 shifts = 0;
  for (const Value common : commonest_) {
    std::size_t kept = 0;
    for (Marking& marking : markings) {
      if (shift_row(common, marking, shifts)) markings[kept++] = marking;
    }
    markings.resize(kept);
  }
  return shifts / kShiftsInAUnit;
}

/// Returns whether more shifts would pay.
bool ValueRows::shift_row(Value common, Marking& marking, i64& shifts) {
  const Value other = common ^ marking.value;
  if (std::pair(rows_[other].copies, common) > std::pair(rows_[common].copies, other)) return true;
  for (std::span<const std::uint32_t> left = rows_[other].sizes; !left.empty();) {
    const auto sizes = left.first(std::min<i64>(std::ssize(left), kShiftsBetweenLooks));
    left = left.subspan(sizes.size());
    mark_sums(rows_[common].bits.data(), first_sum_ - origin_, sizes, marking.rows++ % 8, sums_[marking.value]);
    shifts += std::ssize(sizes);
    marking.shifts += std::ssize(sizes);
    if (!still_pays(marking)) return false;
  }
  return true;
}

bool ValueRows::still_pays(Marking& marking) const {
  if (marking.shifts < kShiftsBetweenLooks) return true;
  const i64 before = std::exchange(marking.marked, count_bits(sums_[marking.value]));
  return (marking.marked - before) * marking.heaps_above * kMostShiftsForAMark >=
         std::exchange(marking.shifts, 0) * kSumsInABlock;
}

void ValueRows::turn_to(i64 first, i64 end) {
  first_turned_ = first;
  words_ = (std::ssize(sums_) + 63) / 64 + 1;
  unmarked_.assign(words_ * (end - first + 63), ~u64{0});
  for (i64 n = first; n < end; n += 64) {
    for (i64 word = 0; word + 1 < words_; ++word) {
      std::array<u64, 64> square{};
      for (const SparseSpace::Digit& split : space_.splits) {
        const auto bit = static_cast<u64>(n - split.taken - first_sum_);
        for (i64 value = 64 * word; value < std::min<i64>(64 * word + 64, std::ssize(sums_)); ++value)
          square[value % 64] |= funnel(sums_[value][bit / 64], sums_[value][bit / 64 + 1], bit % 64);
      }
      transpose(square);
      for (i64 heap = 0; heap < 64; ++heap) unmarked_[(n - first + heap) * words_ + word] = ~square[heap];
    }
  }
}

}  // namespace lastmove
