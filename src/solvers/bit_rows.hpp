// Loops over long rows of bits, compiled by Highway for each kind of processor.
#pragma once

#include <algorithm>
#include <span>

#include "base/arithmetic.hpp"

namespace lastmove {

/// The 64 bits from bit `shift` of `low` on.
constexpr u64 funnel(u64 low, u64 high, unsigned shift) { return (low >> shift) | (high << 1 << (63 - shift)); }
/// The lowest `length` bits; none below 0, and all from 64 on.
constexpr u64 low_bits(i64 length) { return length >= 64 ? ~u64{0} : (u64{1} << std::max<i64>(length, 0)) - 1; }

/// Sets in `to` the bits of `from` that start at bit `first`, which may be negative. It reads one word more.
void or_shifted(u64* to, const u64* from, i64 first, i64 words);

/// Sets in `to` the bits of each source, which need only be aligned to a byte. The length is a multiple of 8.
void or_bytes(std::span<u64> to, std::span<const char* const> sources);

i64 count_bits(std::span<const u64> words);

struct BitSums {
  i64 count = 0;
  i64 places = 0;
};
/// How many bits are set, and the sum of their places.
BitSums sum_bits(std::span<const u64> words);

}  // namespace lastmove
