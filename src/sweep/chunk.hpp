// A stretch of a sweep's games, solved together. Chunks are what threads share out and what is saved.
#pragma once

#include "sweep/pattern.hpp"

namespace lastmove {

/// The periods of some games, of their results or of their Grundy values.
struct PeriodTotals {
  Number sum;
  SweepRecord period;
  SweepRecord preperiod;

  void add(const PeriodTotals& other);
};

/// Adding these up in any order gives the same result.
struct Totals {
  static constexpr std::size_t kMostListed = 1000;

  i64 games = 0;
  PeriodTotals results;
  PeriodTotals grundy;
  std::array<i64, 4> classes{};
  i64 unfinished = 0;
  std::vector<i64> unfinished_games;  ///< the first few
  std::optional<i64> counterexample;

  void add(const Totals& other);
};

struct Chunk {
  i64 id = 0;
  Totals totals;
  std::vector<SweepRow> rows;  ///< if the plan keeps them
};

/// One for each thread.
class ChunkSolver {
 public:
  /// Without `kernels`, each game is built from its rules and solved alone: the plain twin.
  ChunkSolver(const SweepPlan& plan, const std::atomic<bool>& stop, bool kernels = true);

  /// Some other chunk has a preperiod of `known_preperiod`, so smaller ones need not be found for a summary.
  /// Gives nothing if it was stopped.
  std::optional<Chunk> solve(i64 id, i64 known_preperiod);

 private:
  void sort_games(i64 first, i64 size);
  i64 add_plain_run(Choice& choice, const SubtractionPattern::Sets& sets, i64 offset, i64 size);
  void add_wide_game(const SubtractionPattern::Sets& sets, i64 offset);
  [[nodiscard]] bool interleaves() const { return lanes_.alike && !lanes_.misere; }
  void solve_long_lanes(i64 preperiod_floor);
  std::optional<SweepRow> solve_alone(i64 index);
  bool count_lanes(i64 first, i64 preperiod_floor, Totals& totals);
  void solve_each(i64 first, i64 preperiod_floor, Chunk& chunk);
  void take_in(const SweepRow& row, const Choice& choice, Chunk& chunk) const;

  const SweepPlan& plan_;
  const std::atomic<bool>& stop_;
  bool each_game_matters_;
  i64 most_sizes_;  // for the interleaved kernel, in the time that a game has
  std::optional<SubtractionPattern> pattern_;
  Players plain_seats_ = 0;
  enum class Route : std::uint8_t { Forbidden, Lanes, LongLanes, Interleaved, Alone };
  std::vector<Route> routes_;
  LaneGames<std::uint32_t> lanes_;
  LaneGames<u64> long_lanes_;
  std::vector<WideMoves> wide_;
  std::vector<Finding> lane_findings_;
  std::vector<Finding> long_findings_;
  std::vector<Finding> wide_findings_;
  std::vector<Cycle> lane_values_;
  std::vector<Cycle> long_values_;
};

}  // namespace lastmove
