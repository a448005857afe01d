// Numbers short lists of integers in the order in which they are first seen. Every construction of an automaton spends
// its time here, so the lists lie end to end in one array.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/arithmetic.hpp"

namespace lastmove {

class Interner {
 public:
  using Key = std::span<const int>;

  int number_of(Key key) {
    if (2 * starts_.size() > slots_.size()) grow();
    int& slot = slots_[find(key)];
    if (slot == kFree) {
      slot = size();
      items_.insert(items_.end(), key.begin(), key.end());
      starts_.push_back(items_.size());
    }
    return slot;
  }
  /// Below zero if it is new.
  [[nodiscard]] int known_number_of(Key key) const { return slots_.empty() ? kFree : slots_[find(key)]; }

  /// Valid until a new key is added.
  Key operator[](int number) const {
    return Key(items_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
  }
  [[nodiscard]] int size() const { return count(starts_) - 1; }

 private:
  static constexpr int kFree = -1;
  static constexpr std::size_t kFewestSlots = 32;
  static constexpr u64 kGoldenRatio = 0x9E3779B97F4A7C15;

  [[nodiscard]] std::size_t find(Key key) const {
    u64 hash = key.size();
    for (const int item : key) hash = (hash + static_cast<std::uint32_t>(item)) * kGoldenRatio;
    std::size_t at = (hash >> 32) & (slots_.size() - 1);
    while (slots_[at] != kFree && !std::ranges::equal((*this)[slots_[at]], key)) at = (at + 1) & (slots_.size() - 1);
    return at;
  }
  void grow() {
    slots_.assign(std::max(4 * slots_.size(), kFewestSlots), kFree);
    for (int number = 0; number < size(); ++number) slots_[find((*this)[number])] = number;
  }

  std::vector<int> items_;
  std::vector<std::size_t> starts_{0};
  std::vector<int> slots_;
};

}  // namespace lastmove
