// Each lane has a shift register for each value, which marks the last sizes that had it. A size gets the first value
// whose register no move reaches. As in lanes.cpp, all games run for a stretch, watching for their state to come back,
// and those that are not finished are packed together and run twice as far.
#include "sweep/grundy_lanes.hpp"

#include <algorithm>
#include <numeric>

#include "solvers/vector_target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sweep/grundy_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lastmove::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The registers of a few vectors of games. Those of values that no game has had yet are clear.
template <class Word>
struct ValueRegisters {
  using Tag = hn::CappedTag<Word, 64 / sizeof(Word)>;
  using Vec = hn::Vec<Tag>;
  static constexpr Tag kTag{};
  static constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));
  static constexpr int kWays = 2;
  static constexpr int kGames = kWays * kLanes;
  static constexpr int kValues = 8 * sizeof(Word) + 1;  // none is above the number of moves
  using Words = std::array<Word, kGames>;

  alignas(64) std::array<Words, kValues> planes{};
  alignas(64) std::array<Words, kValues> anchors{};
  alignas(64) Words moves{};
  int used = 1;

  void clear() {
    std::fill_n(anchors.begin(), used, Words{});
    std::fill_n(planes.begin(), std::exchange(used, 1), Words{});
  }

  static HWY_INLINE Vec load(const Words& words, int way) { return hn::Load(kTag, &words[way * kLanes]); }

  /// Calls visit(way, value, plane, still_open) for each register, once it has taken in the next size.
  template <class Visit>
  HWY_INLINE void step(int& values, const Vec* own_moves, Visit visit) {
    Vec open[kWays];
    for (Vec& all : open) all = hn::Not(hn::Zero(kTag));
    for (int value = 0;; ++values) {
      for (; value < values; ++value) {
        for (int way = 0; way < kWays; ++way) {
          const Vec plane = load(planes[value], way);
          const Vec is_free = hn::VecFromMask(kTag, hn::Eq(hn::And(plane, own_moves[way]), hn::Zero(kTag)));
          const Vec next = hn::Sub(hn::Add(plane, plane), hn::And(is_free, open[way]));  // a true lane is -1
          open[way] = hn::AndNot(is_free, open[way]);
          hn::Store(next, kTag, &planes[value][way * kLanes]);
          visit(way, value, next, open[way]);
        }
      }
      if (hn::AllFalse(kTag, hn::MaskFromVec(hn::Or(open[0], open[1])))) return;
    }
  }

  void run(i64 steps) {
    const Vec own_moves[] = {load(moves, 0), load(moves, 1)};
    int values = used;
    for (i64 i = 0; i < steps; ++i) step(values, own_moves, [](int, int, Vec, Vec) HWY_ATTR {});
    used = values;
  }

  /// Writes each game's value at each size.
  void record(std::vector<Words>& sizes) {
    const Vec own_moves[] = {load(moves, 0), load(moves, 1)};
    for (Words& size : sizes) {
      Vec values[] = {hn::Zero(kTag), hn::Zero(kTag)};
      step(used, own_moves, [&](int way, int, Vec, Vec open) HWY_ATTR { values[way] = hn::Sub(values[way], open); });
      for (int way = 0; way < kWays; ++way) hn::StoreU(values[way], kTag, &size[way * kLanes]);
    }
  }

  /// The steps after which each game is first as it is now, as far back as its moves reach; or 0.
  Words first_returns(Word most_steps) {
    constexpr int kStepsBetweenLooks = 8;
    const Vec own_moves[] = {load(moves, 0), load(moves, 1)};
    Vec windows[] = {own_moves[0], own_moves[1]};
    for (Vec& window : windows) {
      for (int shift = 1; shift < kValues - 1; shift *= 2) window = hn::Or(window, hn::ShiftRightSame(window, shift));
    }
    std::copy_n(planes.begin(), used, anchors.begin());
    Vec left = hn::Set(kTag, most_steps + 1);
    Vec spare[] = {hn::Zero(kTag), hn::Zero(kTag)};  // the most that was left at a return
    int values = used;
    for (Word done = 0;
         done < most_steps && !hn::AllFalse(kTag, hn::Eq(hn::Min(spare[0], spare[1]), hn::Zero(kTag)));) {
      for (int i = 0; i < kStepsBetweenLooks; ++i, ++done) {
        Vec differs[] = {hn::Zero(kTag), hn::Zero(kTag)};
        step(values, own_moves, [&](int way, int value, Vec plane, Vec) HWY_ATTR {
          differs[way] = hn::Or(differs[way], hn::Xor(plane, load(anchors[value], way)));
        });
        left = hn::Sub(left, hn::Set(kTag, 1));
        for (int way = 0; way < kWays; ++way) {
          const auto is_back = hn::Eq(hn::And(differs[way], windows[way]), hn::Zero(kTag));
          spare[way] = hn::Max(spare[way], hn::IfThenElseZero(is_back, left));
        }
      }
    }
    used = values;
    Words periods;
    for (int way = 0; way < kWays; ++way) {
      const Vec period = hn::Sub(hn::Set(kTag, most_steps + 1), spare[way]);
      hn::StoreU(hn::IfThenZeroElse(hn::Eq(spare[way], hn::Zero(kTag)), period), kTag, &periods[way * kLanes]);
    }
    return periods;
  }
};

template <class Word>
class GrundyRunner {
  using Registers = ValueRegisters<Word>;
  using Words = typename Registers::Words;
  static constexpr int kGames = Registers::kGames;
  static constexpr Word kBits = 8 * sizeof(Word);
  static constexpr Word kWarmUp = 3 * kBits / 2;
  static constexpr Word kFirstStretch = 5 * kBits / 4;
  static constexpr Word kLastStretch = 1 << 18;

 public:
  GrundyRunner(std::span<const Word> games, std::vector<Cycle>& cycles) : games_(games), cycles_(cycles) {}

  void run(std::optional<i64> record) {
    cycles_.assign(games_.size(), {0, 0});
    open_.resize(games_.size());
    std::iota(open_.begin(), open_.end(), 0);
    i64 anchor = kWarmUp;
    for (Word stretch = kFirstStretch; !open_.empty() && stretch <= kLastStretch; anchor += stretch, stretch *= 2) {
      finished_.push_back({anchor});
      std::size_t kept = 0;
      for (std::size_t first = 0; first < open_.size(); first += kGames) search(first, stretch, kept);
      open_.resize(kept);
    }
    // The last to finish are the likeliest to raise the record.
    for (auto stage = finished_.rbegin(); stage != finished_.rend() && stage->anchor > record.value_or(0); ++stage) {
      for (std::size_t first = 0; first < stage->games.size(); first += kGames) {
        const i64 latest = find_preperiods(*stage, first);
        if (record) record = std::max(*record, latest);
      }
    }
  }

 private:
  /// The games that came back to their state at this size. They repeat from before it.
  struct Stage {
    i64 anchor;
    std::vector<std::size_t> games;
  };

  /// Lanes beyond the last game repeat it.
  void begin(const std::vector<std::size_t>& games, std::size_t first) {
    registers_.clear();
    for (int lane = 0; lane < kGames; ++lane)
      registers_.moves[lane] = games_[games[std::min(first + lane, games.size() - 1)]];
  }

  void search(std::size_t first, Word stretch, std::size_t& kept) {
    begin(open_, first);
    const int lanes = static_cast<int>(std::min<std::size_t>(kGames, open_.size() - first));
    stretch == kFirstStretch ? registers_.run(kWarmUp) : restore(first, lanes);
    const Words periods = registers_.first_returns(stretch);
    while (count(saved_) < registers_.used) saved_.emplace_back(games_.size());
    for (int lane = 0; lane < lanes; ++lane) {
      const std::size_t game = open_[first + lane];
      cycles_[game].period = static_cast<i64>(periods[lane]);
      if (periods[lane] != 0) {
        finished_.back().games.push_back(game);
        continue;
      }
      for (int value = 0; value < count(saved_); ++value) saved_[value][kept] = registers_.planes[value][lane];
      open_[kept++] = game;
    }
  }

  void restore(std::size_t first, int lanes) {
    for (int value = 0; value < count(saved_); ++value) {
      Words& plane = registers_.planes[value];
      std::fill(std::copy_n(&saved_[value][first], lanes, plane.begin()), plane.end(),
                saved_[value][first + lanes - 1]);
      if (std::reduce(plane.begin(), plane.end(), Word{0}, std::bit_or()) != 0) registers_.used = value + 1;
    }
  }

  /// Returns the greatest.
  i64 find_preperiods(const Stage& stage, std::size_t first) {
    const auto games = std::span(stage.games).subspan(first, std::min<std::size_t>(kGames, stage.games.size() - first));
    i64 longest = 0;
    for (const std::size_t game : games) longest = std::max(longest, cycles_[game].period);
    begin(stage.games, first);
    values_.resize(stage.anchor + longest);
    registers_.record(values_);
    i64 latest = 0;
    for (std::size_t lane = 0; lane < games.size(); ++lane) {
      auto& [size, period] = cycles_[games[lane]];
      for (size = stage.anchor; size > 0 && values_[size - 1][lane] == values_[size - 1 + period][lane];) --size;
      latest = std::max(latest, size);
    }
    return latest;
  }

  std::span<const Word> games_;
  std::vector<Cycle>& cycles_;
  Registers registers_;
  std::vector<std::size_t> open_;
  std::vector<std::vector<Word>> saved_;  // for each value, the registers of the open games
  std::vector<Stage> finished_;
  std::vector<Words> values_;
};

}  // namespace

void run_grundy_lanes(std::span<const std::uint32_t> games, std::optional<i64> record, std::vector<Cycle>& cycles) {
  GrundyRunner<std::uint32_t>(games, cycles).run(record);
}

void run_long_grundy_lanes(std::span<const u64> games, std::optional<i64> record, std::vector<Cycle>& cycles) {
  GrundyRunner<u64>(games, cycles).run(record);
}

}  // namespace lastmove::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lastmove {

void solve_grundy_in_lanes(std::span<const std::uint32_t> games, std::optional<i64> record,
                           std::vector<Cycle>& cycles) {
  LASTMOVE_DISPATCH(run_grundy_lanes)(games, record, cycles);
}
void solve_grundy_in_lanes(std::span<const u64> games, std::optional<i64> record, std::vector<Cycle>& cycles) {
  LASTMOVE_DISPATCH(run_long_grundy_lanes)(games, record, cycles);
}

}  // namespace lastmove
#endif
