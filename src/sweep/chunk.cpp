#include "sweep/chunk.hpp"

#include <algorithm>
#include <numeric>

#include "queries/all_sizes/study.hpp"

namespace lastmove {
namespace {

constexpr i64 kPart = 4096;  // games in hand at once: their arrays stay in the cache

}  // namespace

void Totals::add(const Totals& other) {
  games += other.games;
  period_sum = period_sum + other.period_sum;
  period.offer(other.period);
  preperiod.offer(other.preperiod);
  for (std::size_t i = 0; i < classes.size(); ++i) classes[i] += other.classes[i];
  unfinished += other.unfinished;
  unfinished_games.insert(unfinished_games.end(), other.unfinished_games.begin(), other.unfinished_games.end());
  std::ranges::sort(unfinished_games);
  unfinished_games.resize(std::min(unfinished_games.size(), kMostListed));
  if (other.counterexample && (!counterexample || other.counterexample < counterexample))
    counterexample = other.counterexample;
}

ChunkSolver::ChunkSolver(const SweepPlan& plan, const std::atomic<bool>& stop, bool kernels)
    : plan_(plan), stop_(stop), pattern_(kernels ? SubtractionPattern::of(plan) : std::nullopt) {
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
  } else if (interleaves()) {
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
void ChunkSolver::solve_long_lanes(i64 preperiod_floor, i64 most_sizes) {
  solve_in_lanes(long_lanes_, preperiod_floor, long_findings_);
  if (!interleaves()) return;
  std::vector<WideMoves> left;
  for (std::size_t game = 0; game < long_findings_.size(); ++game) {
    const u64 moves = long_lanes_.moves[0][game];
    if (long_findings_[game].period == 0) left.push_back({moves << 1, moves >> 63});
  }
  std::vector<Finding> found;
  solve_interleaved(left, most_sizes, stop_, found);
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
  if (const auto period = prove_period(instance, budget))
    row.finding = {(*period)->cycle.preperiod, (*period)->cycle.period, (*period)->block};
  return row;
}

inline void ChunkSolver::count_in(const SweepRow& row, Chunk& chunk, i64& period_sum) const {
  Totals& totals = chunk.totals;
  const Finding& finding = row.finding;
  if (finding.period == 0) {
    ++totals.unfinished;
    if (totals.unfinished_games.size() < Totals::kMostListed) totals.unfinished_games.push_back(row.index);
    return;
  }
  ++totals.games;
  period_sum += finding.period;
  if (finding.period > totals.period.value) totals.period = {finding.period, row.index};
  if (finding.preperiod > totals.preperiod.value) totals.preperiod = {finding.preperiod, row.index};
  if (row.players == 2) ++totals.classes[static_cast<int>(finding.block.game_class())];
}

/// The same for a part that the lanes solved whole, without a branch for each game. False if they did not finish it.
bool ChunkSolver::count_lanes(i64 first, Totals& totals, i64& period_sum) const {
  i64 sum = 0;
  i64 shortest = 1;
  Finding largest;
  u64 classes = 0;  // a count of 16 bits for each
  for (const Finding& finding : lane_findings_) {
    sum += finding.period;
    shortest = std::min(shortest, finding.period);
    largest.period = std::max(largest.period, finding.period);
    largest.preperiod = std::max(largest.preperiod, finding.preperiod);
    classes += u64{1} << 16 * static_cast<int>(finding.block.game_class());
  }
  if (shortest == 0) return false;
  totals.games += std::ssize(lane_findings_);
  period_sum += sum;
  const auto offer = [&](Totals::Record& record, i64 Finding::* field) {
    if (largest.*field <= record.value) return;
    record = {largest.*field,
              first + (std::ranges::find(lane_findings_, largest.*field, field) - lane_findings_.begin())};
  };
  offer(totals.period, &Finding::period);
  offer(totals.preperiod, &Finding::preperiod);
  for (int i = 0; i < count(totals.classes) && lanes_.players == 2; ++i)
    totals.classes[i] += static_cast<i64>(classes >> 16 * i & 0xFFFF);
  return true;
}

std::optional<Chunk> ChunkSolver::solve(i64 id, i64 known_preperiod) {
  Chunk chunk{.id = id};
  const bool each_game_matters = plan_.keeps_rows() || plan_.where || plan_.claim;
  const auto most_sizes = static_cast<i64>(std::min(plan_.limits.time.value_or(limits::kDefaultSeconds), 1e6) * 1e9);
  const i64 end = std::min((id + 1) * plan_.chunk_size, plan_.total);
  i64 period_sum = 0;
  for (i64 first = id * plan_.chunk_size; first < end; first += kPart) {
    const i64 size = std::min(kPart, end - first);
    sort_games(first, size);
    const i64 preperiod_floor = each_game_matters ? 0 : std::max(known_preperiod, chunk.totals.preperiod.value);
    if (pattern_) solve_in_lanes(lanes_, preperiod_floor, lane_findings_);
    if (stop_) return std::nullopt;
    if (!each_game_matters && std::ssize(lane_findings_) == size && count_lanes(first, chunk.totals, period_sum))
      continue;
    solve_long_lanes(preperiod_floor, most_sizes);
    solve_interleaved(wide_, most_sizes, stop_, wide_findings_);
    const Finding* from_lanes = lane_findings_.data();
    const Finding* from_long = long_findings_.data();
    const Finding* from_wide = wide_findings_.data();
    Choice choice = plan_.choice_at(first);
    for (i64 offset = 0; offset < size; ++offset) {
      if (offset > 0 && each_game_matters) plan_.advance(choice);
      const Route route = routes_[offset];
      if (route == Route::Forbidden) continue;
      SweepRow row{first + offset, lanes_.players};
      if (route == Route::Lanes) row.finding = *from_lanes++;
      if (route == Route::LongLanes) row.finding = *from_long++;
      if (route == Route::Interleaved) row.finding = *from_wide++;
      if (row.finding.period == 0) {
        const auto alone = solve_alone(row.index);
        if (stop_) return std::nullopt;
        if (!alone) continue;
        row = *alone;
      }
      if (each_game_matters && row.finding.period != 0) {
        if (plan_.where && !plan_.where->holds(choice, row.finding)) continue;
        if (plan_.claim && !chunk.totals.counterexample && !plan_.claim->holds(choice, row.finding))
          chunk.totals.counterexample = row.index;
      }
      count_in(row, chunk, period_sum);
      if (each_game_matters && plan_.keeps_rows()) chunk.rows.push_back(row);
    }
    if (stop_) return std::nullopt;
  }
  chunk.totals.period_sum = period_sum;
  return chunk;
}

}  // namespace lastmove
