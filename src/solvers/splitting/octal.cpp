// The sparse-space method of Berlekamp, Conway and Guy.
//
// Colour heap n by the parity of its value under a mask (perhaps with n's own parity added). The colour of a xor is
// the sum of the colours, so a "mixed" value can only come from a split into heaps of different colours, one of which
// is of the rare colour. Those few splits give the least mixed value that is missing. Every smaller value that is
// still missing is then sought among all splits, and in practice turns up at once. Any mask is correct; a good one is
// fast.
#include <algorithm>
#include <bit>

#include "solvers/sequences.hpp"
#include "solvers/splitting/splitting.hpp"

namespace lastmove {
namespace {

using Value = std::uint32_t;

class OctalSolver {
 public:
  OctalSolver(const OctalCode& code, std::vector<Value>& values, Budget& budget) : values_(values), budget_(budget) {
    for (i64 taken = 0; taken < std::ssize(code.digits); ++taken) {
      const int digit = code.digits[taken];
      if ((digit & (OctalCode::kNoHeap | OctalCode::kOneHeap)) != 0) takes_.push_back({taken, digit});
      if (digit >= OctalCode::kTwoHeaps) splits_.push_back({taken, digit});
    }
  }

  void add_value() {
    const i64 n = std::ssize(values_);
    std::ranges::fill(seen_, 0);
    for (const auto& [taken, digit] : takes_) {
      if (n == taken && (digit & OctalCode::kNoHeap) != 0) seen_[0] = 1;
      if (n > taken && (digit & OctalCode::kOneHeap) != 0) seen_[values_[n - taken]] = 1;
    }
    for (const Digit& split : splits_) mark_rare_splits(n - split.taken, split.digit);
    budget_.spend(1 + (std::ssize(takes_) + std::ssize(splits_) * std::ssize(rare_) + std::ssize(seen_) / 4) / 12);

    const Value value = search_other_splits(n);
    values_.push_back(value);
    if (2 * std::size_t{value} >= seen_.size()) {
      seen_.resize(2 * seen_.size());
      colour_values();
    }
    if (n > 0 && colour(n) == rare_colour_) rare_.push_back({static_cast<Value>(n), value});
  }

  /// Picks the mask that leaves the fewest heaps of the rare colour, by a Walsh-Hadamard transform of their counts.
  void choose_mask() {
    const auto other_parity = [&](const Digit& split) { return (split.taken - splits_[0].taken) % 2 != 0; };
    const bool may_use_size = !splits_.empty() && std::ranges::none_of(splits_, other_parity);
    std::vector<i64> balance(2 * seen_.size());
    for (i64 n = 1; n < std::ssize(values_); ++n) ++balance[2 * values_[n] + (may_use_size ? n % 2 : 0)];
    for (std::size_t bit = 1; bit < balance.size(); bit *= 2) {
      for (std::size_t i = 0; i < balance.size(); ++i) {
        if ((i & bit) == 0)
          balance[i | bit] = std::exchange(balance[i], balance[i] + balance[i | bit]) - balance[i | bit];
      }
    }
    // The common heaps must be those with mixed values, which fixes the rare colour for each mask.
    const int with_size = may_use_size ? static_cast<int>(splits_[0].taken % 2) : 0;
    const auto rarity = [&](std::size_t i) { return i % 2 == 1 && with_size == 1 ? -balance[i] : balance[i]; };
    std::size_t best = 2;
    for (std::size_t i = 2; i < balance.size(); i += may_use_size ? 1 : 2) best = rarity(i) < rarity(best) ? i : best;
    mask_ = static_cast<Value>(best / 2);
    size_bit_ = static_cast<int>(best % 2);
    rare_colour_ = size_bit_ & with_size;
    colour_values();
    rare_.clear();
    for (i64 n = 1; n < std::ssize(values_); ++n) {
      if (colour(n) == rare_colour_) rare_.push_back({static_cast<Value>(n), values_[n]});
    }
  }

 private:
  struct Digit {
    i64 taken;
    int digit;
  };
  struct Rare {
    Value size;
    Value value;
  };

  void colour_values() {
    parity_.resize(seen_.size());
    for (Value value = 0; value < parity_.size(); ++value) parity_[value] = std::popcount(value & mask_) % 2;
  }

  [[nodiscard]] int colour(i64 n) const { return parity_[values_[n]] ^ static_cast<int>(n & size_bit_); }

  void mark_rare_splits(i64 stones, int digit) {
    const Value* values = values_.data();
    std::uint8_t* seen = seen_.data();
    const Rare* end = rare_.data() + rare_.size();
    while (end != rare_.data() && end[-1].size >= stones) --end;
    const i64 barred = (digit & OctalCode::kUnequalHeaps) != 0 && stones % 2 == 0 ? stones / 2 : 0;
#pragma GCC unroll 4
    for (const Rare* rare = rare_.data(); rare != end; ++rare) {
      if (rare->size != barred) seen[rare->value ^ values[stones - rare->size]] = 1;
    }
  }

  Value search_other_splits(i64 n) {
    const int mixed = 1 ^ static_cast<int>(splits_.empty() ? 0 : (n - splits_[0].taken) & size_bit_);
    const Value* values = values_.data();
    std::uint8_t* seen = seen_.data();
    Value missing = 0;
    constexpr i64 kStretch = 64;
    for (i64 first = 1;; first += kStretch) {
      while (seen[missing] != 0) ++missing;
      if (parity_[missing] == mixed || 2 * first > n || splits_.empty()) return missing;
      budget_.spend(std::ssize(splits_) * kStretch / 16);
      for (const auto& [taken, digit] : splits_) {
        const i64 stones = n - taken;
        const i64 last = std::min(first + kStretch - 1, (stones - (digit >= OctalCode::kUnequalHeaps ? 1 : 0)) / 2);
#pragma GCC unroll 4
        for (i64 left = first; left <= last; ++left) seen[values[left] ^ values[stones - left]] = 1;
      }
    }
  }

  std::vector<Value>& values_;
  Budget& budget_;
  std::vector<Digit> takes_;
  std::vector<Digit> splits_;
  std::vector<std::uint8_t> seen_ = std::vector<std::uint8_t>(4);  // twice as long as any xor of values needs
  std::vector<std::uint8_t> parity_ = std::vector<std::uint8_t>(4);
  std::vector<Rare> rare_;
  Value mask_ = 0;
  int size_bit_ = 0;
  int rare_colour_ = 0;
};

}  // namespace

void octal_values(const OctalCode& code, i64 last, HeapValues& heap, Budget& budget) {
  OctalSolver solver(code, heap.values, budget);
  Budget::Charge charge(budget);
  const i64 digits = std::ssize(code.digits) - 1;
  const bool theorem_applies =
      std::ranges::none_of(code.digits, [](int digit) { return digit >= OctalCode::kUnequalHeaps; });
  last = std::min(last, i64{1} << 31);
  for (i64 target = 32; std::ssize(heap.values) <= last && !heap.cycle;) {
    target = std::min(target, last + 1);
    charge.set(12 * target);
    while (std::ssize(heap.values) < target) {
      solver.add_value();
      budget.report(tr_later("Finding Grundy values"), static_cast<double>(heap.values.size()));
    }
    solver.choose_mask();
    const i64 size = std::exchange(target, target + target / 4);
    if (!theorem_applies) continue;
    // Guy and Smith: G(n + p) = G(n) for n0 <= n < 2 n0 + p + t, with n0 >= 1, proves it for all n >= n0.
    // A repetition that has lasted a while also tells how far to go before looking again.
    heap.cycle = find_repetition(heap.values, budget, [&](Cycle cycle) {
      const i64 needed = 2 * std::max<i64>(cycle.preperiod, 1) + 2 * cycle.period + digits;
      if (needed > size && size - cycle.preperiod - cycle.period > size / 8) target = std::min(target, needed);
      return needed <= size;
    });
  }
  if (heap.cycle) heap.cycle = least_cycle(heap.values, *heap.cycle);
}

}  // namespace lastmove
