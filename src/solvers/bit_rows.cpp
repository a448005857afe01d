#include "solvers/bit_rows.hpp"

#include <algorithm>

#include "solvers/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/bit_rows.cpp"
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

i64 count_bits(const u64* words, i64 size) {
  i64 count = 0;
#pragma GCC unroll 4
  for (i64 i = 0; i < size; ++i) count += __builtin_popcountll(words[i]);
  return count;
}

/// The sum of the places of a word's set bits. Bit k of a place is set under the k-th mask.
HWY_INLINE i64 sum_places(u64 word) {
  const auto under = [word](u64 mask) { return __builtin_popcountll(word & mask); };
  return under(0xAAAAAAAAAAAAAAAA) + 2 * under(0xCCCCCCCCCCCCCCCC) + 4 * under(0xF0F0F0F0F0F0F0F0) +
         8 * under(0xFF00FF00FF00FF00) + 16 * under(0xFFFF0000FFFF0000) + 32 * under(0xFFFFFFFF00000000);
}

/// Adds two words to `digits`, each place by itself, and returns the carries.
HWY_INLINE u64 add_with_carries(u64& digits, u64 a, u64 b) {
  const u64 carries = (a & b) | (digits & (a ^ b));
  digits ^= a ^ b;
  return carries;
}

/// Each place within a word has a counter of three bits, so only one word in eight pays for `sum_places`.
BitSums sum_bits(const u64* words, i64 size) {
  BitSums sums;
  u64 ones = 0;
  u64 twos = 0;
  u64 fours = 0;
  const auto add_four = [&](const u64* from) {
    const u64 carries = add_with_carries(ones, from[0], from[1]);
    return add_with_carries(twos, carries, add_with_carries(ones, from[2], from[3]));
  };
  for (i64 i = 0; i + 8 <= size; i += 8) {
    const u64 carries = add_four(words + i);
    sums.places += 8 * sum_places(add_with_carries(fours, carries, add_four(words + i + 4)));
  }
  sums.places += sum_places(ones) + 2 * sum_places(twos) + 4 * sum_places(fours);
  for (i64 i = size / 8 * 8; i < size; ++i) sums.places += sum_places(words[i]);

  // A bit of word i is in the running count for size - i words.
  i64 running = 0;
  for (i64 i = 0; i < size; ++i) running += sums.count += __builtin_popcountll(words[i]);
  sums.places += 64 * (size * sums.count - running);
  return sums;
}

}  // namespace lastmove::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove {

void or_shifted(u64* to, const u64* from, i64 first, i64 words) {
  LASTMOVE_DISPATCH(or_shifted)(to, from, first, words);
}
void or_bytes(std::span<u64> to, std::span<const char* const> sources) {
  LASTMOVE_DISPATCH(or_bytes)(to.data(), to.size(), sources.data(), sources.size());
}
i64 count_bits(std::span<const u64> words) { return LASTMOVE_DISPATCH(count_bits)(words.data(), std::ssize(words)); }
BitSums sum_bits(std::span<const u64> words) { return LASTMOVE_DISPATCH(sum_bits)(words.data(), std::ssize(words)); }

}  // namespace lastmove
#endif
