#include "solvers/rows/row_filler.hpp"

#include <sys/mman.h>

#include "game/moves.hpp"

namespace lastmove {

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(__linux__)
  constexpr std::size_t kLargePage = std::size_t{2} << 20;
  if (std::align(kLargePage, kLargePage, memory, bytes) != nullptr)
    madvise(memory, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
}

RowFiller::RowFiller(const Instance& instance, const Layout& layout, Budget& budget)
    : instance_(instance),
      layout_(layout),
      budget_(budget),
      stepper_(instance, budget),
      layers_(instance.movers()),
      length_(layout.sides.back().length),
      segment_{.along = instance.fields - 1, .direction = layout.sides.back().rising ? -1 : 1},
      exists_(instance.require, segment_.along) {
  for (int layer = 0; layer < layers_; ++layer) {
    standings_.push_back({{negation(ends_before(instance, layer, false)), segment_.along},
                          {ends_before(instance, layer, true), segment_.along}});
  }
}

void RowFiller::fill(i64 row, i64 first, i64 end, i64 last_place) {
  segment_.row = row;
  segment_.first = first;
  segment_.length = end - first;
  last_place_ = last_place;
  for (int field = segment_.along; field >= 0; --field) {
    const Layout::Side& side = layout_.sides[field];
    const i64 offset = field == segment_.along ? first : std::exchange(row, row / side.length) % side.length;
    segment_.fields[field] = side.rising ? side.most() - offset : side.least + offset;
  }
  if (everything_.end != segment_.length) everything_ = Places::all_of(segment_.length);
  exists_.among(everything_, segment_);
  for (auto& [live, lost] : standings_) {
    live.among(existing(), segment_);
    lost.among(existing(), segment_);
  }
  fill_segment();
}

}  // namespace lastmove
