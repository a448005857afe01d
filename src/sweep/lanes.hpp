// Many small subtraction games side by side, one in each vector lane.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solvers/subtraction/subtraction.hpp"

namespace lastmove {

inline constexpr int kLaneReach = 32;
inline constexpr int kLanePlayers = 4;
inline constexpr i64 kLaneGames = 4096;  ///< at once: their arrays stay in the cache, and their numbers fit any lane

/// What a kernel finds about one game. A period of 0 means that it did not finish.
struct Finding {
  i64 preperiod = 0;
  i64 period = 0;
  RepeatingBlock block;
};

struct SweepRow {
  i64 index = 0;
  int players = 2;
  Finding finding;
  Growth grundy{{0, 0}};  ///< with a period of 0 unless the sweep finds it
};

/// Among equals, the first game is the witness.
struct SweepRecord {
  i64 value = -1;
  i64 index = 0;
  void offer(SweepRecord other) {
    if (other.value > value || (other.value == value && other.index < index)) *this = other;
  }
};

struct LaneTotals {
  i64 period_sum = 0;
  SweepRecord period;
  SweepRecord preperiod;
  std::array<i64, 4> classes{};
};

template <class Word>
struct LaneGames {
  int players = 2;
  bool alike = false;  ///< two players with one set, moves[0]
  bool misere = false;
  Ties ties = Ties::Largest;
  std::array<std::vector<Word>, kLanePlayers> moves;  ///< for each seat and game: bit t - 1 for amount t
};

/// A preperiod that is certainly below `preperiod_floor` may be given as 0, which saves most of the work.
void solve_in_lanes(const LaneGames<std::uint32_t>& games, i64 preperiod_floor, std::vector<Finding>& findings);
/// Only what they add up to; nothing if one did not finish.
std::optional<LaneTotals> totals_in_lanes(const LaneGames<std::uint32_t>& games, i64 preperiod_floor);
/// As the first, with moves up to 64, for two players.
void solve_in_lanes(const LaneGames<u64>& games, i64 preperiod_floor, std::vector<Finding>& findings);

}  // namespace lastmove
