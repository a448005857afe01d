// Each lane is a shift register of the last results, newest in bit 0, with the planes of subtraction_stream.hpp.
// All games run for a stretch, watching for their state to come back. Those that are not finished are packed together
// and run twice as far. Highway compiles this file once for each kind of processor.
#include "sweep/lanes.hpp"

#include <algorithm>
#include <bit>
#include <memory>
#include <numeric>
#include <utility>

#include "solvers/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sweep/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lastmove::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// AVX-512 has those, and twice as many registers for vectors.
constexpr bool kHasMaskRegisters = HWY_MAX_BYTES == 64;

template <class Word>
using TagOf = hn::CappedTag<Word, 64 / sizeof(Word)>;

/// Moves the chosen lanes to the front. Without AVX-512, Highway's Compress builds its table anew at every call.
template <class Word>
class Packer {
  using Tag = TagOf<Word>;
  static constexpr Tag kTag{};

 public:
  explicit HWY_INLINE Packer(hn::Mask<Tag> chosen) : chosen_(chosen) {}

  HWY_INLINE void store(hn::Vec<Tag> values, Word* place) const {
    std::uint8_t bits[8];
    hn::StoreMaskBits(kTag, chosen_, bits);
    if constexpr (kLanes == 1 || (kLanes > 8 && sizeof(Word) > 2)) {
      hn::StoreU(hn::Compress(values, chosen_), kTag, place);
    } else if constexpr (sizeof(Word) > 2) {
      hn::StoreU(hn::TableLookupLanes(values, hn::SetTableIndices(kTag, kOrders[bits[0]].data())), kTag, place);
    } else {
      const hn::CappedTag<Word, 8> part;
      Word all[kLanes];
      hn::StoreU(values, kTag, all);
      for (int i = 0; i < kLanes / 8; place += __builtin_popcount(bits[i++])) {
        const auto order = hn::LoadU(part, reinterpret_cast<const Word*>(kOrders[bits[i]].data()));
        hn::StoreU(hn::TableLookupBytes(hn::LoadU(part, all + 8 * i), order), part, place);
      }
    }
  }
  [[nodiscard]] HWY_INLINE std::size_t size() const { return hn::CountTrue(kTag, chosen_); }

 private:
  static constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));
  /// Lanes of two bytes are moved as bytes, eight lanes at a time.
  static constexpr auto kOrders = [] {
    std::array<std::array<std::make_signed_t<Word>, 8>, 256> orders{};
    for (unsigned mask = 0; mask < 256; ++mask) {
      for (unsigned rest = mask, place = 0; rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        orders[mask][place++] = static_cast<std::make_signed_t<Word>>(sizeof(Word) > 2 ? lane : 0x202 * lane + 0x100);
      }
    }
    return orders;
  }();
  hn::Mask<Tag> chosen_;
};

/// kSeats is 1 for two players with the same moves.
template <class Word, int kSeats>
struct Registers {
  using Tag = TagOf<Word>;
  using Vec = hn::Vec<Tag>;
  static constexpr Tag kTag{};
  static constexpr int kPlanes = kSeats <= 2 ? kSeats : kSeats * kSeats;
  Vec planes[kPlanes];
  Vec moves[kSeats];
  Vec stuck[kSeats];  // under misère, bit 0 is set while the mover still has no move

  static HWY_INLINE auto is_zero(Vec x) { return hn::Eq(x, hn::Zero(kTag)); }
  static HWY_INLINE Vec shift_in(Vec history, hn::Mask<Tag> bit) {
    const Vec shifted = hn::Add(history, history);
    if constexpr (kHasMaskRegisters) return hn::IfThenElse(bit, hn::Or(shifted, hn::Set(kTag, 1)), shifted);
    return hn::Sub(shifted, hn::VecFromMask(kTag, bit));  // a true lane is -1
  }

  template <bool kEarly>
  HWY_INLINE void step(Ties ties) {
    Vec next[kPlanes];
    for (int mover = 0; mover < kSeats; ++mover) {
      const Vec is_stuck = kEarly ? hn::And(stuck[mover], hn::Set(kTag, 1)) : hn::Zero(kTag);
      if constexpr (kEarly) stuck[mover] = hn::ShiftRight<1>(stuck[mover]);
      if constexpr (kSeats <= 2) {
        next[mover] =
            shift_in(planes[mover], is_zero(hn::Or(is_stuck, hn::And(planes[kSeats - 1 - mover], moves[mover]))));
      } else {
        choose(mover, ties, is_stuck, next + mover * kSeats);
      }
    }
    for (int plane = 0; plane < kPlanes; ++plane) planes[plane] = next[plane];
  }

  /// A larger amount is a higher bit, so the largest saving move belongs to the loser with the largest word.
  HWY_INLINE void choose(int mover, Ties ties, Vec is_stuck, Vec* next) const {
    const Vec* after = planes + (mover + 1) % kSeats * kSeats;
    Vec reached[kSeats];
    Vec saving = hn::Zero(kTag);
    Vec largest = hn::Zero(kTag);
    for (int x = 0; x < kSeats; ++x) {
      reached[x] = hn::And(after[x], moves[mover]);
      saving = hn::Or(saving, hn::AndNot(after[mover], reached[x]));
      if (x != mover) largest = hn::Max(largest, reached[x]);
    }
    Vec taken = hn::Zero(kTag);
    for (int i = 1; i < kSeats; ++i) {
      const int x = (mover + (ties == Ties::Previous ? kSeats - i : i)) % kSeats;
      Vec chosen = reached[x];
      if (ties == Ties::Largest) chosen = hn::IfThenElseZero(hn::Eq(chosen, largest), chosen);
      if (ties == Ties::Smallest) chosen = hn::And(chosen, hn::And(saving, hn::Sub(hn::Zero(kTag), saving)));
      if (ties == Ties::Next || ties == Ties::Previous) chosen = hn::IfThenElseZero(is_zero(taken), chosen);
      taken = hn::Or(taken, chosen);
      if (x == (mover + kSeats - 1) % kSeats) chosen = hn::Or(chosen, is_stuck);
      next[x] = shift_in(planes[mover * kSeats + x], hn::Not(is_zero(chosen)));
    }
    next[mover] = shift_in(planes[mover * kSeats + mover], is_zero(hn::Or(saving, is_stuck)));
  }
};

template <class Word, int kSeats>
class Runner {
 public:
  using Games = LaneGames<std::conditional_t<sizeof(Word) == 2, std::uint32_t, Word>>;

  Runner(const Games& games, i64 preperiod_floor) : games_(games), floor_(preperiod_floor) {}

  void run(int last_stretch = kLastStretch) {
    size_ = games_.moves[0].size();
    // Whole vectors are read and written, so each column has some to spare.
    const std::size_t length = size_ + kGroup;
    storage_ = std::make_unique_for_overwrite<Word[]>(length * (kColumns + 3));
    Word* next = storage_.get();
    for (Word*& column : columns_) column = std::exchange(next, next + length);
    for (Word** column : {&finished_, &periods_, &shown_}) *column = std::exchange(next, next + length);
    for (int column = 0; column < kColumns; ++column) std::fill_n(columns_[column] + size_, kGroup, 0);
    std::iota(columns_[kId], columns_[kId] + size_, 0);
    for (int seat = 0; seat < kSeats; ++seat) std::ranges::copy(games_.moves[seat], columns_[kMoves + seat]);
    int position = kWarmUp;
    for (int stretch = kFirstStretch; size_ > 0 && stretch <= last_stretch; position += stretch, stretch *= 2) {
      const std::size_t before = done_;
      kept_ = 0;
      for (std::size_t first = 0; first < size_; first += kGroup) search(first, stretch);
      size_ = kept_;
      for (std::size_t first = before; first < done_ && position - kBits >= floor_; first += kLanes)
        find_preperiods(first, position);
    }
  }

  void list(std::vector<Finding>& findings) const {
    findings.assign(games_.moves[0].size(), {});
    for (std::size_t i = 0; i < done_; ++i)
      findings[finished_[i]] = {0, static_cast<i64>(periods_[i]), block_of(shown_[i])};
    for (const auto& [game, preperiod] : preperiods_) findings[game].preperiod = preperiod;
  }

  [[nodiscard]] std::optional<LaneTotals> add_up() const {
    if (size_ > 0) return std::nullopt;
    LaneTotals totals{.preperiod = {0, 0}};
    Word longest = 0;
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < done_; ++i) {
      sum += periods_[i];
      longest = std::max(longest, periods_[i]);
    }
    totals.period_sum = sum;
    totals.period = {static_cast<i64>(longest), static_cast<i64>(first_with_period(longest))};
    for (const auto& [game, preperiod] : preperiods_) totals.preperiod.offer({preperiod, static_cast<i64>(game)});
    constexpr auto kWaysToShow = static_cast<Word>(kSeats <= 2 ? 1U << kSeen % 32 : 0);
    for (Word shown = 0; shown < kWaysToShow; ++shown) {
      Word games = kSeen == 0 ? done_ : 0;
      for (std::size_t i = 0; i < done_ && kSeen > 0; ++i) games += shown_[i] == shown ? 1 : 0;
      totals.classes[static_cast<int>(block_of(shown).game_class())] += games;
    }
    return totals;
  }

 private:
  using Fields = Registers<Word, kSeats>;
  using Vec = typename Fields::Vec;
  static constexpr TagOf<Word> kTag{};
  static constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));
  static constexpr int kBits = 8 * sizeof(Word);
  static constexpr int kBlock = 16;  // steps between looks at what has been found
  static constexpr int kWarmUp = kBits + kBlock;
  static constexpr int kFirstStretch = kSeats == 1 ? kWarmUp : kBlock;
  static constexpr int kLastStretch = (1 << 15) - 1;
  static constexpr Word kNever = kLastStretch;
  static constexpr int kPlanes = Fields::kPlanes;
  /// Independent vectors, to hide latency.
  static constexpr int kWays = kSeats == 1 ? (kHasMaskRegisters ? 6 : 4) : (kSeats == 2 ? 2 : 1);
  static constexpr int kGroup = kWays * kLanes;
  static constexpr int kSeen = kSeats == 1 ? 0 : (kSeats == 2 ? 4 : kPlanes * 2);
  enum Column : std::uint8_t { kId, kMoves, kState = kMoves + kSeats, kColumns = kState + kPlanes };

  [[nodiscard]] Word first_with_period(Word period) const {
    Word first = std::numeric_limits<Word>::max();
    for (std::size_t i = 0; i < done_; i += kLanes) {
      if (hn::AllFalse(
              kTag, hn::And(hn::FirstN(kTag, done_ - i), hn::Eq(hn::LoadU(kTag, &periods_[i]), hn::Set(kTag, period)))))
        continue;
      for (std::size_t lane = i; lane < std::min(i + kLanes, done_); ++lane) {
        if (periods_[lane] == period) first = std::min(first, finished_[lane]);
      }
    }
    return first;
  }

  HWY_INLINE void begin(Fields& state) const {
    for (Vec& plane : state.planes) plane = hn::Zero(kTag);
    for (int seat = 0; seat < kSeats; ++seat) {
      state.stuck[seat] =
          games_.misere ? hn::Xor(state.moves[seat], hn::Sub(state.moves[seat], hn::Set(kTag, 1))) : hn::Zero(kTag);
    }
  }

  /// Notes what the last 16 results show about the repeating block.
  static HWY_INLINE void note(const Fields& state, Vec* seen) {
    const auto add = [&](int i, Vec bits) HWY_ATTR { seen[i] = hn::Or(seen[i], hn::ShiftLeft<kBits - 16>(bits)); };
    if constexpr (kSeats == 2) {
      const Vec a = state.planes[0];
      const Vec b = state.planes[1];
      add(0, hn::Not(hn::Or(a, b)));
      add(1, hn::AndNot(b, a));
      add(2, hn::AndNot(a, b));
      add(3, hn::And(a, b));
    }
    for (int plane = 0; plane < kPlanes && kSeats > 2; ++plane) {
      add(2 * plane, state.planes[plane]);
      add(2 * plane + 1, hn::Not(state.planes[plane]));
    }
  }

  /// `shown` has a bit for each of the things that note() looks for.
  static HWY_INLINE RepeatingBlock block_of(Word shown) {
    const auto seen = [&](int i) -> Players { return shown >> i & 1; };
    if constexpr (kSeats == 1) return {.losers = 3, .survivors = 3};
    if constexpr (kSeats == 2) {
      const Players both = (seen(0) | seen(3)) * 3;
      const Players owners = seen(2) | seen(1) << 1;
      return {.losers = both | seen(1) | seen(2) << 1, .survivors = both | owners, .owners = owners};
    }
    RepeatingBlock block;
    for (int plane = 0; plane < kPlanes; ++plane) {
      block.losers |= seen(2 * plane) << (plane % kSeats);
      block.survivors |= seen(2 * plane + 1) << (plane % kSeats);
    }
    return block;
  }

  /// Takes a block of steps, and notes how many steps were left at a return to the anchors.
  template <bool kMayReturnTwice>
  static HWY_INLINE void watch(Ties ties, Fields* states, const Fields* anchors, Vec& left, Vec* spare) {
    Vec latest[kWays];
    for (Vec& none : latest) none = hn::Zero(kTag);
#pragma GCC unroll 2
    for (int i = 0; i < kBlock; ++i) {
      left = hn::Sub(left, hn::Set(kTag, 1));
      for (int way = 0; way < kWays; ++way) {
        states[way].template step<false>(ties);
        auto is_back = hn::Eq(states[way].planes[0], anchors[way].planes[0]);
        for (int plane = 1; plane < kPlanes; ++plane)
          is_back = hn::And(is_back, hn::Eq(states[way].planes[plane], anchors[way].planes[plane]));
        latest[way] = kMayReturnTwice ? hn::Max(latest[way], hn::IfThenElseZero(is_back, left))
                                      : hn::IfThenElse(is_back, left, latest[way]);
      }
    }
    for (int way = 0; way < kWays; ++way) spare[way] = hn::Max(spare[way], latest[way]);
  }

  void search(std::size_t first, int stretch) {
    const Ties ties = games_.ties;
    Fields states[kWays];
    Vec spare[kWays];  // kNever less the period, so that the first return is the largest; 0 until then
    Vec seen[kWays][kSeen + 1];
    for (int way = 0; way < kWays; ++way) {
      const auto load = [&](int column) HWY_ATTR { return hn::LoadU(kTag, &columns_[column][first + way * kLanes]); };
      for (int seat = 0; seat < kSeats; ++seat) states[way].moves[seat] = load(kMoves + seat);
      begin(states[way]);
      for (int plane = 0; plane < kPlanes && stretch > kFirstStretch; ++plane)
        states[way].planes[plane] = load(kState + plane);
      spare[way] = hn::Zero(kTag);
      for (Vec& bits : seen[way]) bits = hn::Zero(kTag);
    }
    for (int i = 0; i < kWarmUp && stretch == kFirstStretch && games_.misere; ++i) {
      for (Fields& state : states) state.template step<true>(ties);
    }
    for (int i = 0; i < kWarmUp && stretch == kFirstStretch && !games_.misere; ++i) {
      for (Fields& state : states) state.template step<false>(ties);
    }
    Fields anchors[kWays];
    for (int way = 0; way < kWays; ++way) anchors[way] = states[way];
    Vec left = hn::Set(kTag, kNever);
    for (int done = 0; done < stretch; done += kBlock) {
      // A game that returns twice in a block has returned in the first.
      done == 0 ? watch<true>(ties, states, anchors, left, spare) : watch<false>(ties, states, anchors, left, spare);
      Vec least = left;
      for (int way = 0; way < kWays; ++way) {
        note(states[way], seen[way]);
        least = hn::Min(least, spare[way]);
      }
      if (hn::AllFalse(kTag, Fields::is_zero(least))) break;
    }
    for (int way = 0; way < kWays; ++way) {
      if (first + way * kLanes < size_) sort_out(first + way * kLanes, states[way], spare[way], seen[way]);
    }
  }

  /// Lists the finished games of one vector, and packs the others for the next stretch.
  HWY_INLINE void sort_out(std::size_t first, const Fields& state, Vec spare, const Vec* seen) {
    const auto real = hn::FirstN(kTag, size_ - first);
    const Packer<Word> done(hn::AndNot(Fields::is_zero(spare), real));
    done.store(hn::LoadU(kTag, &columns_[kId][first]), &finished_[done_]);
    done.store(hn::Sub(hn::Set(kTag, kNever), spare), &periods_[done_]);
    Vec shown = hn::Zero(kTag);
    for (int i = kSeen - 1; i >= 0; --i) shown = Fields::shift_in(shown, hn::Not(Fields::is_zero(seen[i])));
    if constexpr (kSeen > 0) done.store(shown, &shown_[done_]);
    done_ += done.size();
    // A whole vector is stored, but never beyond the one that has just been read.
    const Packer<Word> open(hn::And(Fields::is_zero(spare), real));
    for (int column = 0; column < kState; ++column)
      open.store(hn::LoadU(kTag, &columns_[column][first]), &columns_[column][kept_]);
    for (int plane = 0; plane < kPlanes; ++plane) open.store(state.planes[plane], &columns_[kState + plane][kept_]);
    kept_ += open.size();
  }

  /// Runs each game beside itself a period ahead. They differ nowhere from `position` on.
  void find_preperiods(std::size_t first, int position) {
    const auto place = [&](std::size_t lane) { return std::min(first + lane, done_ - 1); };
    Word words[kLanes];
    Fields early;
    for (int seat = 0; seat < kSeats; ++seat) {
      for (int lane = 0; lane < kLanes; ++lane)
        words[lane] = static_cast<Word>(games_.moves[seat][finished_[place(lane)]]);
      early.moves[seat] = hn::LoadU(kTag, words);
    }
    begin(early);
    for (int lane = 0; lane < kLanes; ++lane) words[lane] = periods_[place(lane)];
    const Vec periods = hn::LoadU(kTag, words);
    Fields runner = early;
    Fields late = early;
    for (Word done = 1, longest = *std::max_element(words, words + kLanes); done <= longest; ++done) {
      runner.template step<true>(games_.ties);
      const auto now = hn::Eq(periods, hn::Set(kTag, done));
      for (int plane = 0; plane < kPlanes; ++plane)
        late.planes[plane] = hn::IfThenElse(now, runner.planes[plane], late.planes[plane]);
      for (int seat = 0; seat < kSeats; ++seat)
        late.stuck[seat] = hn::IfThenElse(now, runner.stuck[seat], late.stuck[seat]);
    }
    std::array<i64, kLanes> preperiods{};
    for (int done = kBits; done <= position; done += kBits) {
      for (int i = 0; i < kBits; ++i) {
        early.template step<true>(games_.ties);
        late.template step<true>(games_.ties);
      }
      Vec differs = hn::Zero(kTag);
      for (int plane = 0; plane < kPlanes; ++plane)
        differs = hn::Or(differs, hn::Xor(early.planes[plane], late.planes[plane]));
      hn::StoreU(differs, kTag, words);
      for (int lane = 0; lane < kLanes; ++lane) {
        if (words[lane] != 0) preperiods[lane] = done - std::countr_zero(words[lane]);
      }
    }
    for (int lane = 0; lane < kLanes; ++lane) preperiods_.emplace_back(finished_[place(lane)], preperiods[lane]);
  }

  const Games& games_;
  i64 floor_;
  std::unique_ptr<Word[]> storage_;
  std::array<Word*, kColumns> columns_{};  // of the games that are not finished
  std::size_t size_ = 0;
  std::size_t kept_ = 0;
  // Of the games that are finished, in the order in which they were.
  Word* finished_ = nullptr;
  Word* periods_ = nullptr;
  Word* shown_ = nullptr;
  std::size_t done_ = 0;
  std::vector<std::pair<Word, i64>> preperiods_;  // by game
};

/// Two players with moves up to 16 fit in lanes of half the width.
template <class Use>
auto with_runner(const LaneGames<std::uint32_t>& games, i64 preperiod_floor, Use use) {
  const auto after = [&](auto runner) {
    runner.run();
    return use(runner);
  };
  std::uint32_t moves = 0;
  for (const std::vector<std::uint32_t>& seat : games.moves) {
    for (const std::uint32_t game : seat) moves |= game;
  }
  if (games.alike) return after(Runner<std::uint32_t, 1>(games, preperiod_floor));
  if (games.players == 2 && moves >> 16 == 0) return after(Runner<std::uint16_t, 2>(games, preperiod_floor));
  if (games.players == 2) return after(Runner<std::uint32_t, 2>(games, preperiod_floor));
  if (games.players == 3) return after(Runner<std::uint32_t, 3>(games, preperiod_floor));
  return after(Runner<std::uint32_t, 4>(games, preperiod_floor));
}

}  // namespace

void run_lanes(const LaneGames<std::uint32_t>& games, i64 preperiod_floor, std::vector<Finding>& findings) {
  with_runner(games, preperiod_floor, [&](const auto& runner) { runner.list(findings); });
}

std::optional<LaneTotals> add_up_lanes(const LaneGames<std::uint32_t>& games, i64 preperiod_floor) {
  return with_runner(games, preperiod_floor, [](const auto& runner) { return runner.add_up(); });
}

void run_long_lanes(const LaneGames<u64>& games, i64 preperiod_floor, std::vector<Finding>& findings) {
  constexpr int kShortStretch = 1 << 10;  // beyond it, the interleaved kernel is faster
  if (games.alike) {
    Runner<u64, 1> runner(games, preperiod_floor);
    games.misere ? runner.run() : runner.run(kShortStretch);
    return runner.list(findings);
  }
  Runner<u64, 2> runner(games, preperiod_floor);
  runner.run();
  runner.list(findings);
}

}  // namespace lastmove::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove {

void solve_in_lanes(const LaneGames<std::uint32_t>& games, i64 preperiod_floor, std::vector<Finding>& findings) {
  LASTMOVE_DISPATCH(run_lanes)(games, preperiod_floor, findings);
}
std::optional<LaneTotals> totals_in_lanes(const LaneGames<std::uint32_t>& games, i64 preperiod_floor) {
  return LASTMOVE_DISPATCH(add_up_lanes)(games, preperiod_floor);
}
void solve_in_lanes(const LaneGames<u64>& games, i64 preperiod_floor, std::vector<Finding>& findings) {
  LASTMOVE_DISPATCH(run_long_lanes)(games, preperiod_floor, findings);
}

}  // namespace lastmove
#endif
