#include "solvers/rows/even_cells.hpp"

#include "solvers/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/rows/even_cells.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lastmove::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<u64, EvenCells::kFewest>;
constexpr Tag kTag;
constexpr i64 kLanes = hn::MaxLanes(kTag);

template <i64 kCells>
using WordOfEach = std::array<u64, kCells>;

template <i64 kCells>
HWY_INLINE std::int32_t first_open_word(const EvenCells& run) {
  std::array<std::int32_t, kCells> full{};
  for (const EvenCells::Line& line : run.crossing) {
    for (i64 k = 0; k < kCells; ++k) full[k] = std::max(full[k], line.use[k].full);
  }
  std::int32_t first = full[0];
  for (const std::int32_t words : full) first = std::min(first, words);
  return std::max(first, run.along_the_row.use != nullptr ? run.along_the_row.use->full : 0);
}

/// Joins this word of each cell's sets. Returns a bit for each cell in whose word there is a gap.
template <i64 kCells>
HWY_INLINE u64 join_sets(const EvenCells& run, i64 word, u64 in_the_row, WordOfEach<kCells>& reached) {
  hn::Vec<Tag> bits[kCells / kLanes];
#pragma GCC unroll 16
  for (auto& each : bits) each = hn::Set(kTag, in_the_row);
  for (const EvenCells::Line& line : run.crossing) {
    const u64* words = &line.set[word];
#pragma GCC unroll 16
    for (i64 k = 0; k < kCells; k += kLanes) bits[k / kLanes] = hn::Or(bits[k / kLanes], hn::LoadU(kTag, words + k));
  }
  u64 full = 0;
#pragma GCC unroll 16
  for (i64 k = 0; k < kCells; k += kLanes) {
    hn::StoreU(bits[k / kLanes], kTag, &reached[k]);
    std::array<std::uint8_t, 8> lanes{};
    hn::StoreMaskBits(kTag, hn::Eq(bits[k / kLanes], hn::Set(kTag, ~u64{0})), lanes.data());
    full |= u64{lanes[0]} << k;
  }
  return ~full;
}

/// Each cell takes its least gap, unless an earlier cell of the row has had the last. Returns those that took one.
template <class OtherMoves>
HWY_NOINLINE u64 offer(const EvenCells& run, std::int32_t word, u64 cells, const u64* reached, u64* taken,
                       OtherMoves other_moves) {
  const u64 in_one_line = run.along_the_row.use != nullptr ? ~u64{0} : 0;
  std::uint32_t* const values = run.values;
  u64 in_the_row = 0;
  u64 takers = 0;
  for (; cells != 0; cells &= cells - 1) {
    const auto k = hwy::Num0BitsBelowLS1Bit_Nonzero64(cells);
    const u64 all = reached[k] | other_moves(k, word) | (in_the_row & in_one_line);
    const u64 gap = ~all & (all + 1);
    const u64 has_one = static_cast<i64>(-gap) >> 63;  // no branch, since none could be foreseen
    in_the_row |= taken[k] = gap;
    takers |= has_one & cells & -cells;
    values[k] = has_one & (64 * word + 1 + hwy::Num0BitsBelowLS1Bit_Nonzero64(gap | u64{1} << 63));
  }
  if (in_one_line != 0) run.along_the_row.set[word] |= in_the_row;
  return takers;
}

template <i64 kCells>
HWY_INLINE void update_uses(const EvenCells& run, std::int32_t touched) {
  for (const auto& [set, uses] : run.crossing) {
    for (i64 k = 0; k < kCells; ++k) uses[k].touched = std::max(uses[k].touched, touched);
    for (i64 k = run.turn % EvenCells::kFewest; k < kCells; k += EvenCells::kFewest)
      uses[k].pass_full_words({set.first + k, set.pitch});
  }
  if (const auto& [set, use] = run.along_the_row; use != nullptr) {
    use->touched = std::max(use->touched, touched);
    use->pass_full_words(set);
  }
}

template <i64 kCells>
i64 fill_so_many(const EvenCells& run, const ReachedInAWord* other_moves) {
  const std::int32_t first = first_open_word<kCells>(run);
  std::int32_t word = first;
  HWY_ALIGN WordOfEach<kCells> reached;
  for (u64 waiting = low_bits(kCells); waiting != 0; ++word) {
    if (word >= run.words) throw Misfit();
    const u64 in_the_row = run.along_the_row.use != nullptr ? run.along_the_row.set[word] : 0;
    if (~in_the_row == 0) continue;
    const u64 cells = waiting & join_sets<kCells>(run, word, in_the_row, reached);
    if (cells == 0) continue;
    HWY_ALIGN WordOfEach<kCells> taken;
#pragma GCC unroll 16
    for (i64 k = 0; k < kCells; k += kLanes) hn::Store(hn::Zero(kTag), kTag, &taken[k]);
    waiting ^= other_moves != nullptr
                   ? offer(run, word, cells, reached.data(), taken.data(), *other_moves)
                   : offer(run, word, cells, reached.data(), taken.data(), [](i64, i64) { return u64{0}; });
    for (const EvenCells::Line& line : run.crossing) {
      u64* words = &line.set[word];
#pragma GCC unroll 16
      for (i64 k = 0; k < kCells; k += kLanes)
        hn::StoreU(hn::Or(hn::LoadU(kTag, words + k), hn::Load(kTag, &taken[k])), kTag, words + k);
    }
  }
  update_uses<kCells>(run, word);
  return (word - first) * kCells * std::ssize(run.crossing);
}

}  // namespace

i64 fill_even_cells(const EvenCells& run, const ReachedInAWord* other_moves) {
  return (run.cells == EvenCells::kMost ? fill_so_many<EvenCells::kMost>
                                        : fill_so_many<EvenCells::kFewest>)(run, other_moves);
}

}  // namespace lastmove::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove {

i64 fill_even_cells(const EvenCells& run, const ReachedInAWord* other_moves) {
  return LASTMOVE_DISPATCH(fill_even_cells)(run, other_moves);
}

}  // namespace lastmove
#endif
