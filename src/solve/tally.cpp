#include "solve/tally.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/limits.hpp"

namespace lastmove {
namespace {

/// For each byte: how many bits are set, in the high half, and the sum of their places, in the low half.
constexpr auto kByteSums = [] {
  std::array<std::uint32_t, 256> sums{};
  for (unsigned byte = 0; byte < 256; ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) sums[byte] += (byte >> bit & 1) * (0x10000 + bit);
  }
  return sums;
}();

}  // namespace

void Tally::add_count(const Number& more, const Position& first, const Position& last) {
  count = count + more;
  if (listing && (count > limits::kListedPositions || count * bit_length(std::ranges::max(last)) > limits::kTableBits)) {
    throw Error("There are too many positions to list: the limit is 2,000,000, or about 100,000,000 digits.",
                "Add --count, or choose a smaller range.");
  }
  if (!least || first < *least) least = first;
  if (!greatest || last > *greatest) greatest = last;
}

void Tally::add(const Position& position) {
  add_count(1, position, position);
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = sum[i] + position[i];
  if (listing) positions.push_back(position);
}

void Tally::add_line(Position first, int column, const std::vector<u64>& bits) {
  const Number start = first[column];
  i64 found = 0;
  i64 offsets = 0;
  i64 lowest = -1;
  i64 highest = 0;
  for (i64 index = 0; index < std::ssize(bits); ++index) {
    const u64 word = bits[index];
    if (word == 0) continue;
    if (lowest < 0) lowest = 64 * index + std::countr_zero(word);
    highest = 64 * index + 63 - std::countl_zero(word);
    for (int shift = 0; shift < 64; shift += 8) {
      const std::uint32_t sums = kByteSums[word >> shift & 255];
      found += sums >> 16;
      offsets += (sums >> 16) * (64 * index + shift) + (sums & 0xFFFF);
    }
  }
  if (found == 0) return;
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = sum[i] + first[i] * found;
  sum[column] = sum[column] + offsets;
  Position last = first;
  first[column] = start + lowest;
  last[column] = start + highest;
  add_count(found, first, last);
  for (i64 index = 0; index < std::ssize(bits) && listing; ++index) {
    for (u64 word = bits[index]; word != 0; word &= word - 1) {
      positions.push_back(first);
      positions.back()[column] = start + (64 * index + std::countr_zero(word));
    }
  }
}

void Tally::add_copies(const Tally& block, int column, const Number& copies, const Number& step) {
  if (!block.least || !block.greatest) return;
  Position last = *block.greatest;
  last[column] = last[column] + (copies - 1) * step;
  add_count(block.count * copies, *block.least, last);
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = sum[i] + block.sum[i] * copies;
  sum[column] = sum[column] + block.count * step * (copies * (copies - 1) / 2);
  for (Number copy = 0; copy < copies && listing; copy = copy + 1) {
    for (const Position& position : block.positions) {
      positions.push_back(position);
      positions.back()[column] = position[column] + copy * step;
    }
  }
}

}  // namespace lastmove
