#include "solvers/splitting/split_marks.hpp"

#include <utility>

#include "solvers/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/splitting/split_marks.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lastmove::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint32_t, 16>;
using Vec = hn::Vec<Tag>;
constexpr Tag kTag;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));
constexpr int kVectors = kHeapsInABlock / kLanes;

/// Takes the xor of every member with 2^kBit.
template <int kBit>
HWY_INLINE void flip(Vec* sets) {
  constexpr int kShift = 1 << kBit;
  const Vec low = hn::Set(kTag, ~0U / ((1U << kShift) + 1));
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i)
    sets[i] = hn::Or(hn::ShiftLeft<kShift>(hn::And(sets[i], low)), hn::And(hn::ShiftRight<kShift>(sets[i]), low));
}

HWY_INLINE void xor_members(Vec* sets, std::uint32_t by) {
  if ((by & 1) != 0) flip<0>(sets);
  if ((by & 2) != 0) flip<1>(sets);
  if ((by & 4) != 0) flip<2>(sets);
  if ((by & 8) != 0) flip<3>(sets);
  if ((by & 16) != 0) flip<4>(sets);
}

}  // namespace

/// The sets are held xored with the value of the group in hand, so its splits are taken in as they stand.
void mark_splits(const FixedParts& parts, const std::uint32_t* const* planes, std::uint32_t word,
                 std::uint32_t* marks) {
  Vec sets[kVectors];
#pragma GCC unroll 8
  for (Vec& set : sets) set = hn::Zero(kTag);
  std::uint32_t held = 0;
  const std::uint32_t* next = parts.distances.data();
  for (const FixedParts::Group& group : parts.groups) {
    const std::uint32_t* distance = std::exchange(next, parts.distances.data() + group.end);
    const std::uint32_t* plane = planes[word ^ group.value / 32];
    if (plane == nullptr) continue;
    xor_members(sets, std::exchange(held, group.value) ^ group.value);
    for (; distance != next; ++distance) {
      const std::uint32_t* others = plane - *distance;
#pragma GCC unroll 8
      for (int i = 0; i < kVectors; ++i) sets[i] = hn::Or(sets[i], hn::LoadU(kTag, others + i * kLanes));
    }
  }
  xor_members(sets, held);
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) hn::StoreU(sets[i], kTag, marks + i * kLanes);
}

i64 find_split(const std::uint32_t* values, i64 stones, i64 first, i64 end, std::uint32_t value) {
  constexpr int kWays = 4;
  const Vec wanted = hn::Set(kTag, value);
  i64 left = first;
  for (; left + kWays * kLanes <= end; left += kWays * kLanes) {
    auto found = hn::FirstN(kTag, 0);
    for (int way = 0; way < kWays; ++way) {
      const i64 size = left + way * kLanes;
      const Vec others = hn::Reverse(kTag, hn::LoadU(kTag, values + (stones - size - (kLanes - 1))));
      found = hn::Or(found, hn::Eq(hn::Xor(hn::LoadU(kTag, values + size), wanted), others));
    }
    if (!hn::AllFalse(kTag, found)) return left - first;
  }
  for (; left < end; ++left) {
    if ((values[left] ^ values[stones - left]) == value) return left - first;
  }
  return -1;
}

/// No bits are carried from word to word: that would cost more than the marks that it saves.
void mark_sums(const u64* row, i64 first, std::span<const std::uint32_t> sizes, int skipped, SumBits& sums) {
  constexpr hn::CappedTag<u64, 8> kWords;
  constexpr int kWordLanes = static_cast<int>(hn::MaxLanes(kWords));
  constexpr int kParts = kSumsInABlock / 64 / kWordLanes;
  const auto* from = reinterpret_cast<const std::uint8_t*>(row) + skipped;
  auto* to = reinterpret_cast<u64*>(reinterpret_cast<std::uint8_t*>(sums.data()) + skipped);
  hn::Vec<decltype(kWords)> parts[kParts];
#pragma GCC unroll 16
  for (int i = 0; i < kParts; ++i) parts[i] = hn::LoadU(kWords, to + i * kWordLanes);
  for (const std::uint32_t size : sizes) {
    const auto bit = static_cast<u64>(first - size);
    const auto* words = reinterpret_cast<const u64*>(from + bit / 8);
#pragma GCC unroll 16
    for (int i = 0; i < kParts; ++i)
      parts[i] = hn::Or(parts[i], hn::ShiftRightSame(hn::LoadU(kWords, words + i * kWordLanes), bit % 8));
  }
#pragma GCC unroll 16
  for (int i = 0; i < kParts; ++i) hn::StoreU(parts[i], kWords, to + i * kWordLanes);
}

#if HWY_TARGET == HWY_SCALAR
void find_xors(ByteLists one, i64 length, std::span<const XorLookup> lookups, std::uint32_t /*bound*/) {
  for (const auto& [other, wanted, found] : lookups) {
    const auto& [first, second, third, fourth] = *wanted;
    for (i64 at = 0; at < length; ++at) {
      const int low = one.low[at] ^ other.low[at];
      const int high = one.high[at] ^ other.high[at];
      if (high < kNoValue) *found |= first[low % 16] & second[low / 16] & third[high % 16] & fourth[high / 16];
    }
  }
}
#else
constexpr hn::CappedTag<std::uint8_t, 64> kBytes;
using Bytes = hn::Vec<decltype(kBytes)>;
constexpr int kByteLanes = static_cast<int>(hn::MaxLanes(kBytes));

/// A shuffle of bytes looks up one digit of each.
HWY_INLINE Bytes look_up_low_digit(Bytes table, Bytes bytes) {
  constexpr bool kIgnoresHighDigit = HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3;  // as the shuffles of x86 do
  return hn::TableLookupBytesOr0(table, kIgnoresHighDigit ? bytes : hn::And(bytes, hn::Set(kBytes, kNoValue | 15)));
}

HWY_INLINE Bytes look_up_both_digits(const Bytes* tables, Bytes bytes) {
  constexpr hn::Repartition<std::uint16_t, decltype(kBytes)> kPairs;
  const Bytes upper = hn::And(hn::BitCast(kBytes, hn::ShiftRight<4>(hn::BitCast(kPairs, bytes))), hn::Set(kBytes, 15));
  return hn::And(look_up_low_digit(tables[0], bytes), hn::TableLookupBytes(tables[1], upper));
}

HWY_INLINE std::uint8_t or_of_lanes(Bytes bytes) {
  HWY_ALIGN std::array<u64, kByteLanes / 8> words;
  hn::Store(bytes, kBytes, reinterpret_cast<std::uint8_t*>(words.data()));
  u64 all = 0;
  for (const u64 word : words) all |= word;
  for (const int shift : {32, 16, 8}) all |= all >> shift;
  return static_cast<std::uint8_t>(all);
}

/// The loads take the time, so the lookups share those of the first list.
template <bool kHasThreeDigits, int kLookups>
void look_up_xors(ByteLists one, i64 length, const XorLookup* lookups) {
  Bytes tables[kLookups][4];
  Bytes found[kLookups];
  for (int i = 0; i < kLookups; ++i) {
    found[i] = hn::Zero(kBytes);
    for (int digit = 0; digit < 4; ++digit)
      tables[i][digit] = hn::LoadDup128(kBytes, (*lookups[i].wanted)[digit].data());
  }
#pragma GCC unroll 2
  for (i64 at = 0; at < length; at += kByteLanes) {
    const Bytes one_low = hn::LoadU(kBytes, one.low + at);
    const Bytes one_high = hn::LoadU(kBytes, one.high + at);
#pragma GCC unroll 4
    for (int i = 0; i < kLookups; ++i) {
      const Bytes low = hn::Xor(one_low, hn::LoadU(kBytes, lookups[i].other.low + at));
      const Bytes high = hn::Xor(one_high, hn::LoadU(kBytes, lookups[i].other.high + at));
      const Bytes by_high =
          kHasThreeDigits ? look_up_low_digit(tables[i][2], high) : look_up_both_digits(&tables[i][2], high);
      found[i] = hn::Or(found[i], hn::And(look_up_both_digits(tables[i], low), by_high));
    }
  }
  for (int i = 0; i < kLookups; ++i) *lookups[i].found |= or_of_lanes(found[i]);
}

template <bool kHasThreeDigits>
void look_up_xors(ByteLists one, i64 length, std::span<const XorLookup> lookups) {
  constexpr int kAtOnce = kByteLanes == 64 ? 4 : 2;  // as the registers allow
  for (; lookups.size() >= kAtOnce; lookups = lookups.subspan(kAtOnce))
    look_up_xors<kHasThreeDigits, kAtOnce>(one, length, lookups.data());
  for (const XorLookup& lookup : lookups) look_up_xors<kHasThreeDigits, 1>(one, length, &lookup);
}

void find_xors(ByteLists one, i64 length, std::span<const XorLookup> lookups, std::uint32_t bound) {
  constexpr std::uint32_t kThreeDigits = 1U << (kBitsInAByte + 4);
  bound <= kThreeDigits ? look_up_xors<true>(one, length, lookups) : look_up_xors<false>(one, length, lookups);
}
#endif

}  // namespace lastmove::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove {

void mark_splits(const FixedParts& parts, const std::uint32_t* const* planes, std::uint32_t word,
                 std::uint32_t* marks) {
  LASTMOVE_DISPATCH(mark_splits)(parts, planes, word, marks);
}
i64 find_split(const std::uint32_t* values, i64 stones, i64 first, i64 end, std::uint32_t value) {
  return LASTMOVE_DISPATCH(find_split)(values, stones, first, end, value);
}
void mark_sums(const u64* row, i64 first, std::span<const std::uint32_t> sizes, int skipped, SumBits& sums) {
  LASTMOVE_DISPATCH(mark_sums)(row, first, sizes, skipped, sums);
}
void find_xors(ByteLists one, i64 length, std::span<const XorLookup> lookups, std::uint32_t bound) {
  LASTMOVE_DISPATCH(find_xors)(one, length, lookups, bound);
}

}  // namespace lastmove
#endif
