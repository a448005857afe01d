#include "sweep/chunk.hpp"

#include <algorithm>

#include "queries/all_sizes/study.hpp"
#include "queries/ranges/family.hpp"
#include "sweep/grundy_lanes.hpp"

namespace lastmove {
namespace {

void count_in(PeriodTotals& totals, Cycle cycle, i64 index) {
  totals.sum = totals.sum + cycle.period;
  totals.period.offer({cycle.period, index});
  totals.preperiod.offer({cycle.preperiod, index});
}

}  // namespace

void PeriodTotals::add(const PeriodTotals& other) {
  sum = sum + other.sum;
  period.offer(other.period);
  preperiod.offer(other.preperiod);
}

void Totals::add(const Totals& other) {
  games += other.games;
  results.add(other.results);
  grundy.add(other.grundy);
  for (std::size_t i = 0; i < classes.size(); ++i) classes[i] += other.classes[i];
  unfinished += other.unfinished;
  unfinished_games.insert(unfinished_games.end(), other.unfinished_games.begin(), other.unfinished_games.end());
  std::ranges::sort(unfinished_games);
  unfinished_games.resize(std::min(unfinished_games.size(), kMostListed));
  if (other.counterexample && (!counterexample || other.counterexample < counterexample))
    counterexample = other.counterexample;
}

ChunkSolver::ChunkSolver(const SweepPlan& plan, const std::atomic<bool>& stop, bool kernels)
    : plan_(plan),
      stop_(stop),
      each_game_matters_(plan.keeps_rows() || plan.where || plan.claim),
      most_sizes_(static_cast<i64>(std::min(plan.limits.time.value_or(limits::kDefaultSeconds), 1e6) * 1e9)),
      pattern_(kernels ? SubtractionPattern::of(plan) : std::nullopt) {
  if (pattern_ && plan.grundy && !pattern_->alike) pattern_.reset();  // some members may be alike, and others not
  if (!pattern_) return;
  plain_seats_ = pattern_->plain_last_set(plan);
  lanes_ = {pattern_->players, pattern_->alike, plan.request.game->misere.has_value(), plan.request.game->ties};
  long_lanes_ = {lanes_.players, lanes_.alike, lanes_.misere, lanes_.ties};
}

/// While only the last set changes, its bit pattern just counts up. Returns how many games that covers.
i64 ChunkSolver::add_plain_run(Choice& choice, const SubtractionPattern::Sets& sets, i64 offset, i64 size) {
  i64& mask = choice[plan_.axes.size() - 1];
  const i64 length = std::min(size - offset, plan_.axes.back().choices + 1 - mask);
  for (int seat = 0; seat < pattern_->seats(); ++seat) {
    std::vector<std::uint32_t>& moves = lanes_.moves[seat];
    const auto fixed = static_cast<std::uint32_t>(sets[seat][0] >> 1);
    const auto first = static_cast<std::uint32_t>(mask);
    const std::uint32_t takes = (plain_seats_ & only(seat)) != 0 ? ~0U : 0;
    moves.resize(moves.size() + length);
    std::uint32_t* added = moves.data() + moves.size() - length;
    for (std::uint32_t i = 0; i < length; ++i) added[i] = fixed | ((first + i) & takes);
  }
  std::fill_n(routes_.begin() + offset, length, Route::Lanes);
  mask += length - 1;
  return length;
}

void ChunkSolver::add_wide_game(const SubtractionPattern::Sets& sets, i64 offset) {
  if (lanes_.players == 2 && sets[0][1] <= 1 && sets[1][1] <= 1) {
    routes_[offset] = Route::LongLanes;
    for (int seat = 0; seat < pattern_->seats(); ++seat)
      long_lanes_.moves[seat].push_back(sets[seat][0] >> 1 | sets[seat][1] << 63);
  } else if (interleaves() && !plan_.grundy) {
    routes_[offset] = Route::Interleaved;
    wide_.push_back(sets[0]);
  }
}

void ChunkSolver::sort_games(i64 first, i64 size) {
  routes_.assign(size, Route::Alone);
  for (std::vector<std::uint32_t>& moves : lanes_.moves) moves.clear();
  for (std::vector<u64>& moves : long_lanes_.moves) moves.clear();
  wide_.clear();
  Choice choice = plan_.choice_at(first);
  SubtractionPattern::Sets sets{};
  for (i64 offset = 0; offset < size && pattern_; ++offset, plan_.advance(choice)) {
    const auto reading = pattern_->read(choice, sets);
    if (reading == SubtractionPattern::Reading::Forbidden) routes_[offset] = Route::Forbidden;
    if (reading != SubtractionPattern::Reading::Fits) continue;
    const auto narrow = [](const WideMoves& moves) { return moves[1] == 0 && moves[0] >> (kLaneReach + 1) == 0; };
    if (!std::ranges::all_of(sets, narrow)) {
      add_wide_game(sets, offset);
    } else if (plain_seats_ != 0) {
      Choice without = choice;
      without[plan_.axes.size() - 1] = 0;
      pattern_->read(without, sets);
      offset += add_plain_run(choice, sets, offset, size) - 1;
    } else {
      routes_[offset] = Route::Lanes;
      for (int seat = 0; seat < pattern_->seats(); ++seat)
        lanes_.moves[seat].push_back(static_cast<std::uint32_t>(sets[seat][0] >> 1));
    }
  }
}

/// The lanes are best for short periods, and leave the long ones to the interleaved kernel.
void ChunkSolver::solve_long_lanes(i64 preperiod_floor) {
  solve_in_lanes(long_lanes_, preperiod_floor, long_findings_);
  if (!interleaves()) return;
  std::vector<WideMoves> left;
  for (std::size_t game = 0; game < long_findings_.size(); ++game) {
    const u64 moves = long_lanes_.moves[0][game];
    if (long_findings_[game].period == 0) left.push_back({moves << 1, moves >> 63});
  }
  std::vector<Finding> found;
  solve_interleaved(left, most_sizes_, stop_, found);
  auto next = found.begin();
  for (Finding& finding : long_findings_) {
    if (finding.period == 0) finding = *next++;
  }
}

std::optional<SweepRow> ChunkSolver::solve_alone(i64 index) {
  Bindings bindings = plan_.bindings(plan_.choice_at(index));
  if (parameter_fault(*plan_.request.game, bindings)) return std::nullopt;
  Options options = plan_.limits;
  options.progress = [&](const Progress& now) {
    return !stop_ && (!plan_.limits.progress || plan_.limits.progress(now));
  };
  Budget budget(options);
  Budget for_the_rules;  // an unfinished game is listed, and is no error
  const Instance instance = set_up(plan_.request.game, std::move(bindings), for_the_rules);
  SweepRow row{index, instance.players()};
  if (plan_.grundy) require_grundy(instance, {});
  const auto period = prove_period(instance, budget);
  const auto values = period && plan_.grundy ? prove_grundy_pattern(instance, budget) : std::nullopt;
  if (period && (values || !plan_.grundy))
    row.finding = {(*period)->cycle.preperiod, (*period)->cycle.period, (*period)->block};
  if (values) row.grundy = (*values)->growth;
  return row;
}

/// For a part of a summary that is all in the lanes. False, with nothing counted, if they did not finish it.
bool ChunkSolver::count_lanes(i64 first, i64 preperiod_floor, Totals& totals) {
  if (plan_.grundy) solve_grundy_in_lanes(lanes_.moves[0], totals.grundy.preperiod.value, lane_values_);
  if (std::ranges::count(lane_values_, 0, &Cycle::period) > 0) return false;
  const auto found = totals_in_lanes(lanes_, preperiod_floor);
  if (!found) return false;
  const auto& [sum, period, preperiod, classes] = *found;
  totals.add({.games = std::ssize(routes_),
              .results = {sum, {period.value, first + period.index}, {preperiod.value, first + preperiod.index}},
              .classes = classes});
  for (const Cycle& cycle : lane_values_) count_in(totals.grundy, cycle, first++);
  return true;
}

void ChunkSolver::take_in(const SweepRow& row, const Choice& choice, Chunk& chunk) const {
  Totals& totals = chunk.totals;
  const auto& [preperiod, period, block] = row.finding;
  if (period == 0) {
    ++totals.unfinished;
    if (totals.unfinished_games.size() < Totals::kMostListed) totals.unfinished_games.push_back(row.index);
  } else {
    if (plan_.where && !plan_.where->holds(choice, row)) return;
    if (plan_.claim && !totals.counterexample && !plan_.claim->holds(choice, row)) totals.counterexample = row.index;
    ++totals.games;
    count_in(totals.results, {preperiod, period}, row.index);
    if (plan_.grundy) count_in(totals.grundy, row.grundy.cycle, row.index);
    if (row.players == 2) ++totals.classes[static_cast<int>(block.game_class())];
  }
  if (plan_.keeps_rows()) chunk.rows.push_back(row);
}

void ChunkSolver::solve_each(i64 first, i64 preperiod_floor, Chunk& chunk) {
  if (pattern_) solve_in_lanes(lanes_, preperiod_floor, lane_findings_);
  solve_long_lanes(preperiod_floor);
  if (plan_.grundy) solve_grundy_in_lanes(lanes_.moves[0], std::nullopt, lane_values_);
  if (plan_.grundy) solve_grundy_in_lanes(long_lanes_.moves[0], std::nullopt, long_values_);
  solve_interleaved(wide_, most_sizes_, stop_, wide_findings_);
  std::size_t in_lanes = 0;
  std::size_t in_long = 0;
  std::size_t in_wide = 0;
  Choice choice = plan_.choice_at(first);
  for (i64 offset = 0; offset < std::ssize(routes_) && !stop_; ++offset) {
    if (offset > 0 && each_game_matters_) plan_.advance(choice);
    const Route route = routes_[offset];
    if (route == Route::Forbidden) continue;
    std::optional<SweepRow> row = SweepRow{first + offset, lanes_.players};
    if (route == Route::Lanes && plan_.grundy) row->grundy.cycle = lane_values_[in_lanes];
    if (route == Route::LongLanes && plan_.grundy) row->grundy.cycle = long_values_[in_long];
    if (route == Route::Lanes) row->finding = lane_findings_[in_lanes++];
    if (route == Route::LongLanes) row->finding = long_findings_[in_long++];
    if (route == Route::Interleaved) row->finding = wide_findings_[in_wide++];
    if (row->finding.period == 0 || (plan_.grundy && row->grundy.cycle.period == 0)) row = solve_alone(row->index);
    if (row) take_in(*row, choice, chunk);
  }
}

std::optional<Chunk> ChunkSolver::solve(i64 id, i64 known_preperiod) {
  Chunk chunk{.id = id};
  const i64 end = std::min((id + 1) * plan_.chunk_size, plan_.total);
  for (i64 first = id * plan_.chunk_size; first < end && !stop_; first += kLaneGames) {
    sort_games(first, std::min(kLaneGames, end - first));
    const i64 floor = each_game_matters_ ? 0 : std::max(known_preperiod, chunk.totals.results.preperiod.value);
    if (each_game_matters_ || lanes_.moves[0].size() < routes_.size() || !count_lanes(first, floor, chunk.totals))
      solve_each(first, floor, chunk);
  }
  return stop_ ? std::nullopt : std::optional(std::move(chunk));
}

}  // namespace lastmove
