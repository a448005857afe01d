#include "solvers/splitting/sparse_space.hpp"

#include <algorithm>
#include <bit>

namespace lastmove {

SparseSpace::SparseSpace(const OctalCode& code, std::vector<Value>& known) : values(known) {
  for (i64 taken = 0; taken < std::ssize(code.digits); ++taken) {
    const int digit = code.digits[taken];
    if ((digit & (OctalCode::kNoHeap | OctalCode::kOneHeap)) != 0) takes.push_back({taken, digit});
    if (digit >= OctalCode::kTwoHeaps) splits.push_back({taken, digit});
  }
  if (values.empty()) return;
  bound = std::max(bound, std::bit_ceil(std::ranges::max(values) + 1));
  choose_mask();
}

void SparseSpace::widen() {
  bound *= 2;
  colour_values();
}

void SparseSpace::colour_values() {
  parity.resize(2 * std::size_t{bound});
  for (Value value = 0; value < parity.size(); ++value) parity[value] = std::popcount(value & mask) % 2;
}

/// By a Walsh-Hadamard transform of the counts of the values.
void SparseSpace::choose_mask() {
  const auto other_parity = [&](const Digit& split) { return (split.taken - splits[0].taken) % 2 != 0; };
  const bool may_use_size = !splits.empty() && std::ranges::none_of(splits, other_parity);
  copies_.resize(bound);
  for (; counted_ < std::ssize(values); ++counted_) ++copies_[values[counted_]][may_use_size ? counted_ % 2 : 0];
  std::vector<i64> balance;
  for (const auto& [even, odd] : copies_) balance.insert(balance.end(), {even, odd});
  for (std::size_t bit = 1; bit < balance.size(); bit *= 2) {
    for (std::size_t i = 0; i < balance.size(); ++i) {
      if ((i & bit) == 0)
        balance[i | bit] = std::exchange(balance[i], balance[i] + balance[i | bit]) - balance[i | bit];
    }
  }
  // The common heaps must be those with mixed values, which fixes the rare colour for each mask.
  const int with_size = may_use_size ? static_cast<int>(splits[0].taken % 2) : 0;
  const auto rarity = [&](std::size_t i) { return i % 2 == 1 && with_size == 1 ? -balance[i] : balance[i]; };
  std::size_t best = 2;
  for (std::size_t i = 2; i < balance.size(); i += may_use_size ? 1 : 2) best = rarity(i) < rarity(best) ? i : best;
  if (best == 2 * std::size_t{mask} + size_bit) return;
  mask = static_cast<Value>(best / 2);
  size_bit = static_cast<int>(best % 2);
  rare_colour = size_bit & with_size;
  colour_values();
  rare.clear();
  for (i64 n = 1; n < std::ssize(values); ++n) {
    if (is_rare(n)) rare.push_back({static_cast<Value>(n), values[n]});
  }
}

}  // namespace lastmove
