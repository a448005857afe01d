// The sparse-space method of Berlekamp, Conway and Guy.
//
// Colour heap n by the parity of its value under a mask (perhaps with n's own parity added). The colour of a xor is
// the sum of the colours, so a "mixed" value can only come from a split into heaps of different colours, one of which
// is of the rare colour. Those few splits give the least mixed value that is missing. Every smaller value that is
// still missing is then sought among all splits, and in practice turns up at once. Any mask is correct; a good one is
// fast.
#pragma once

#include <algorithm>

#include "game/shapes.hpp"

namespace lastmove {

/// An octal game's values so far, with their colours.
struct SparseSpace {
  using Value = std::uint32_t;
  struct Digit {
    i64 taken;
    int digit;
  };
  struct Rare {
    Value size;
    Value value;
  };

  SparseSpace(const OctalCode& code, std::vector<Value>& known);

  void append(Value value) {
    const i64 n = std::ssize(values);
    values.push_back(value);
    if (value >= bound) widen();
    if (n > 0 && is_rare(n)) rare.push_back({static_cast<Value>(n), value});
  }
  /// Starts `seen` afresh, with a flag for each value that heap n reaches without a split.
  void mark_takes(i64 n, std::vector<std::uint8_t>& seen) const {
    seen.assign(bound + 1, 0);
    for (const auto& [taken, digit] : takes) {
      if (n == taken && (digit & OctalCode::kNoHeap) != 0) seen[0] = 1;
      if (n > taken && (digit & OctalCode::kOneHeap) != 0) seen[values[n - taken]] = 1;
    }
  }
  /// Picks the mask that leaves the fewest heaps of the rare colour.
  void choose_mask();

  [[nodiscard]] i64 most_taken() const {
    return std::max(takes.empty() ? 0 : takes.back().taken, splits.empty() ? 0 : splits.back().taken);
  }
  [[nodiscard]] bool is_rare(i64 n) const { return (parity[values[n]] ^ (n & size_bit)) == rare_colour; }
  [[nodiscard]] std::span<const Rare> rare_above(i64 size) const {
    return {std::ranges::upper_bound(rare, size, {}, [](const Rare& heap) -> i64 { return heap.size; }), rare.end()};
  }
  /// The parity of the values that are mixed at heap n.
  [[nodiscard]] int mixed_parity(i64 n) const {
    return 1 ^ static_cast<int>(splits.empty() ? 0 : (n - splits[0].taken) & size_bit);
  }
  /// The smaller part of a split of heap n is below this.
  static i64 end_of_parts(const Digit& split, i64 n) {
    return (n - split.taken + (split.digit >= OctalCode::kUnequalHeaps ? 1 : 2)) / 2;
  }

  std::vector<Value>& values;
  std::vector<Digit> takes;
  std::vector<Digit> splits;
  Value bound = 2;                                                  ///< a power of two above every value
  std::vector<std::uint8_t> parity = std::vector<std::uint8_t>(4);  ///< of each value below twice that
  std::vector<Rare> rare;
  Value mask = 0;
  int size_bit = 0;
  int rare_colour = 0;

 private:
  void widen();
  void colour_values();

  std::vector<std::array<i64, 2>> copies_;  // of each value, at even and at odd sizes
  i64 counted_ = 1;
};

}  // namespace lastmove
