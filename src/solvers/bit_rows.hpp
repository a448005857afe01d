// Loops over long rows of bits, compiled by Highway for each kind of processor.
#pragma once

#include <span>

#include "base/arithmetic.hpp"

namespace lastmove {

/// Sets in `to` the bits of `from` that start at bit `first`, which may be negative. It reads one word more.
void or_shifted(u64* to, const u64* from, i64 first, i64 words);

/// Sets in `to` the bits of each source, which need only be aligned to a byte. The length is a multiple of 8.
void or_bytes(std::span<u64> to, std::span<const char* const> sources);

struct BitSums {
  i64 count = 0;
  i64 places = 0;
};
/// How many bits are set, and the sum of their places.
BitSums sum_bits(std::span<const u64> words);

}  // namespace lastmove
