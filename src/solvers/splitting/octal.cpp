// The Grundy values of an octal game, and the proof of their period.
#include <algorithm>

#include "solvers/sequences.hpp"
#include "solvers/splitting/octal_blocks.hpp"
#include "solvers/splitting/octal_planes.hpp"
#include "solvers/splitting/saved_run.hpp"
#include "solvers/splitting/splitting.hpp"

namespace lastmove {
namespace {

/// The sparse-space method, a heap at a time.
class OctalSolver {
  using Value = SparseSpace::Value;

 public:
  OctalSolver(SparseSpace& space, Budget& budget) : space_(space), budget_(budget) {}

  void add_value() {
    const i64 n = std::ssize(space_.values);
    space_.mark_takes(n, seen_);
    for (const auto& [taken, digit] : space_.splits) mark_rare_splits(n - taken, digit);
    const i64 marks = std::ssize(space_.takes) + std::ssize(space_.splits) * std::ssize(space_.rare);
    budget_.spend(1 + (marks + std::ssize(seen_) / 4) / 12);
    space_.append(search_other_splits(n));
  }

 private:
  void mark_rare_splits(i64 stones, int digit) {
    const Value* values = space_.values.data();
    std::uint8_t* seen = seen_.data();
    const SparseSpace::Rare* first = space_.rare.data();
    const SparseSpace::Rare* end = first + space_.rare.size();
    while (end != first && end[-1].size >= stones) --end;
    const i64 barred = (digit & OctalCode::kUnequalHeaps) != 0 && stones % 2 == 0 ? stones / 2 : 0;
#pragma GCC unroll 4
    for (const SparseSpace::Rare* rare = first; rare != end; ++rare) {
      if (rare->size != barred) seen[rare->value ^ values[stones - rare->size]] = 1;
    }
  }

  Value search_other_splits(i64 n) {
    const int mixed = space_.mixed_parity(n);
    const Value* values = space_.values.data();
    std::uint8_t* seen = seen_.data();
    Value missing = 0;
    constexpr i64 kStretch = 64;
    for (i64 first = 1;; first += kStretch) {
      while (seen[missing] != 0) ++missing;
      if (space_.parity[missing] == mixed || 2 * first > n || space_.splits.empty()) return missing;
      budget_.spend(std::ssize(space_.splits) * kStretch / 16);
      for (const SparseSpace::Digit& split : space_.splits) {
        const i64 stones = n - split.taken;
        const i64 end = std::min(first + kStretch, SparseSpace::end_of_parts(split, n));
#pragma GCC unroll 4
        for (i64 left = first; left < end; ++left) seen[values[left] ^ values[stones - left]] = 1;
      }
    }
  }

  SparseSpace& space_;
  Budget& budget_;
  std::vector<std::uint8_t> seen_;
};

/// Guy and Smith: G(n + p) = G(n) for n0 <= n < 2 n0 + p + t, with n0 >= 1, proves it for all n >= n0.
/// Returns how many values to have at the next look. A repetition that has lasted a while may make that fewer.
i64 look_for_a_period(const OctalCode& code, HeapValues& heap, Budget& budget) {
  const i64 size = std::ssize(heap.values);
  i64 next_look = size + size / 2;  // soon enough to see a period before the theorem could prove it
  if (std::ranges::max(code.digits) >= OctalCode::kUnequalHeaps) return next_look;
  const auto is_proved = [&](Cycle cycle) {
    const i64 needed = 2 * std::max<i64>(cycle.preperiod, 1) + 2 * cycle.period + std::ssize(code.digits) - 1;
    if (needed > size) next_look = std::min(next_look, needed);
    return needed <= size;
  };
  if (const auto cycle = find_repetition(heap.values, budget, is_proved, size / 8 + 1))
    heap.cycle = least_cycle(heap.values, *cycle);
  return next_look;
}

void go_on_from_known_values(const OctalCode& code, i64 last, HeapValues& heap, SavedRun& saved, Budget& budget) {
  constexpr i64 kFirstLook = 32;
  constexpr std::size_t kHeapsForEachRareOne = 12;  // with more, blocks are quicker than planes
  i64 target = std::max<i64>(kFirstLook, std::ssize(heap.values));
  Budget::Charge charge(budget, 12 * target);
  SparseSpace space(code, heap.values);
  OctalSolver solver(space, budget);
  OctalBlocks blocks(space, budget);
  OctalPlanes planes(space, budget);
  do {
    target = std::min(target, last + 1);
    charge.set(12 * target);
    while (std::ssize(heap.values) < target) {
      const bool has_few_rare = kHeapsForEachRareOne * space.rare.size() <= heap.values.size();
      const bool suits_blocks = blocks.is_worth_it();
      const bool prefers_blocks = suits_blocks && has_few_rare;
      if (!prefers_blocks && planes.is_worth_it()) {
        planes.add_values(target);
      } else {
        suits_blocks ? blocks.add_values(target) : solver.add_value();
      }
      budget.report(tr_later("Finding Grundy values"), static_cast<double>(heap.values.size()));
      saved.save_now_and_then(heap.values);
    }
    space.choose_mask();
    target = look_for_a_period(code, heap, budget);
  } while (std::ssize(heap.values) <= last && !heap.cycle);
}

}  // namespace

void octal_values(const OctalCode& code, i64 last, HeapValues& heap, Budget& budget) {
  constexpr i64 kRoomAtFirst = 1 << 20;  // it costs nothing until it is used, and spares the copies of a growing list
  heap.values.reserve(std::min(last + 1, kRoomAtFirst));
  SavedRun saved(code, budget);
  budget.attempt([&] {
    saved.load(last, heap.values);
    go_on_from_known_values(code, last, heap, saved, budget);
  });
  saved.save(heap.values);
}

}  // namespace lastmove
