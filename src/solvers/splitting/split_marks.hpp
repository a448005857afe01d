// The vector loops of the octal solver. A set of 32 values is a word, and xor by a constant permutes its bits.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/arithmetic.hpp"

namespace lastmove {

inline constexpr int kHeapsInABlock = 32;

/// Splits in which one part has a fixed size, in groups by the value of that part.
struct FixedParts {
  struct Group {
    std::uint32_t value = 0;
    std::uint32_t end = 0;  ///< in `distances`
  };
  std::vector<Group> groups;
  std::vector<std::uint32_t> distances;  ///< from the heap down to its other part
};

/// For each of 32 successive heaps: word `word` of the set of the values that these splits reach. `planes[w]` points to
/// word w of the first heap's own value, as a set, among those of the heaps before it; or is null if they are all
/// clear.
void mark_splits(const FixedParts& parts, const std::uint32_t* const* planes, std::uint32_t word, std::uint32_t* marks);

/// The sizes in [first, end) that were tried as one part of `stones`, before a split had this value; -1 if none has.
i64 find_split(const std::uint32_t* values, i64 stones, i64 first, i64 end, std::uint32_t value);

inline constexpr i64 kSumsInABlock = 2048;
using SumBits = std::array<u64, kSumsInABlock / 64 + 1>;

/// For each size, sets in `sums` the bits of `row` that start that far before bit `first`. It leaves out the first
/// `skipped` bytes, of 0 to 7, and a few bits of each word from there on.
void mark_sums(const u64* row, i64 first, std::span<const std::uint32_t> sizes, int skipped, SumBits& sums);

/// A value is stored as two bytes of 7 bits, and each byte is read as two digits, of 4 bits and 3.
inline constexpr int kBitsInAByte = 7;
inline constexpr std::uint8_t kNoValue = 1U << kBitsInAByte;  ///< as a high byte: no xor with it is ever wanted
constexpr std::uint8_t byte_of(std::uint32_t value, int byte) { return (value >> kBitsInAByte * byte) % kNoValue; }
constexpr int digit_of(std::uint32_t value, int digit) { return byte_of(value, digit / 2) >> digit % 2 * 4 & 15; }

/// Eight places for values. For each digit of a value, and each figure: the places that have it there.
using WantedValues = std::array<std::array<std::uint8_t, 16>, 4>;

struct ByteLists {
  const std::uint8_t* low = nullptr;
  const std::uint8_t* high = nullptr;
};

inline constexpr i64 kPairsAtOnce = 128;

/// Values that are sought among the xors of a list with another.
struct XorLookup {
  ByteLists other;
  const WantedValues* wanted = nullptr;
  unsigned* found = nullptr;  ///< gains the places whose value is the xor somewhere
};

/// The length is a multiple of kPairsAtOnce, and the values are below the bound.
void find_xors(ByteLists one, i64 length, std::span<const XorLookup> lookups, std::uint32_t bound);

}  // namespace lastmove
