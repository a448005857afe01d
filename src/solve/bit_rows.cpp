#include "solve/bit_rows.hpp"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solve/bit_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// These are plain loops, which the compiler vectorises for each target.
HWY_BEFORE_NAMESPACE();
namespace lastmove::HWY_NAMESPACE {

void or_shifted(u64* HWY_RESTRICT to, const u64* HWY_RESTRICT from, i64 first, i64 words) {
  const u64* low = from + (first >> 6);
  const unsigned shift = first & 63;
  for (i64 i = 0; i < words; ++i) to[i] |= low[i] >> shift | low[i + 1] << 1 << (63 - shift);
}

HWY_INLINE u64 load(const char* source, std::size_t word) {
  u64 value = 0;
  std::memcpy(&value, source + 8 * word, 8);
  return value;
}

/// Takes four sources at a time, to spare the stores.
void or_bytes(u64* HWY_RESTRICT to, std::size_t words, const char* const* sources, std::size_t size) {
  for (std::size_t i = 0; i < size; i += 4) {
    const char* a = sources[i];
    const char* b = sources[std::min(i + 1, size - 1)];
    const char* c = sources[std::min(i + 2, size - 1)];
    const char* d = sources[std::min(i + 3, size - 1)];
    for (std::size_t word = 0; word < words; ++word)
      to[word] |= load(a, word) | load(b, word) | load(c, word) | load(d, word);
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
