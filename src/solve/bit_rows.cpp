#include "solve/bit_rows.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/bit_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// The plain loops here are vectorised by the compiler, for each target.
HWY_BEFORE_NAMESPACE();
namespace lastmove::HWY_NAMESPACE {

void or_shifted(u64* HWY_RESTRICT to, const u64* HWY_RESTRICT from, i64 first, i64 words) {
  const u64* low = from + (first >> 6);
  const unsigned shift = first & 63;
  for (i64 i = 0; i < words; ++i) to[i] |= low[i] >> shift | low[i + 1] << 1 << (63 - shift);
}

/// Takes eight sources at a time, to spare the stores. `words` is a multiple of 8.
void or_bytes(u64* to, std::size_t words, const char* const* sources, std::size_t size) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<std::uint8_t, 64> tag;
  auto* bytes = reinterpret_cast<std::uint8_t*>(to);
  for (std::size_t i = 0; i < size; i += 8) {
    const std::uint8_t* from[8];
    for (std::size_t k = 0; k < 8; ++k)
      from[k] = reinterpret_cast<const std::uint8_t*>(sources[std::min(i + k, size - 1)]);
    for (std::size_t at = 0; at < 8 * words; at += hn::Lanes(tag)) {
      auto sum = hn::LoadU(tag, bytes + at);
      for (const std::uint8_t* source : from) sum = hn::Or(sum, hn::LoadU(tag, source + at));
      hn::StoreU(sum, tag, bytes + at);
    }
  }
}

/// Bit k of a place is set under the k-th mask.
BitSums sum_bits(const u64* words, i64 size) {
  constexpr u64 kMasks[]{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                         0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
  BitSums sums;
  for (i64 i = 0; i < size; ++i) {
    const i64 set = __builtin_popcountll(words[i]);
    sums.count += set;
    sums.places += 64 * i * set;
    for (int k = 0; k < 6; ++k) sums.places += __builtin_popcountll(words[i] & kMasks[k]) << k;
  }
  return sums;
}

}  // namespace lastmove::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove {

HWY_EXPORT(or_shifted);
HWY_EXPORT(or_bytes);
HWY_EXPORT(sum_bits);

void or_shifted(u64* to, const u64* from, i64 first, i64 words) {
  HWY_DYNAMIC_DISPATCH(or_shifted)(to, from, first, words);
}
void or_bytes(std::span<u64> to, std::span<const char* const> sources) {
  HWY_DYNAMIC_DISPATCH(or_bytes)(to.data(), to.size(), sources.data(), sources.size());
}
BitSums sum_bits(std::span<const u64> words) { return HWY_DYNAMIC_DISPATCH(sum_bits)(words.data(), std::ssize(words)); }

}  // namespace lastmove
#endif
