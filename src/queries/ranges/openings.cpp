#include "queries/ranges/openings.hpp"

#include <algorithm>
#include <cmath>

#include "proof/kernel/finite_game.hpp"
#include "proof/kernel/horizon.hpp"
#include "queries/advice.hpp"
#include "queries/effort.hpp"
#include "queries/methods.hpp"
#include "queries/ranges/family.hpp"

namespace lastmove {
namespace {

constexpr i64 kMostStartsUnasked = 50'000;
constexpr i64 kLargestHorizon = 100'000'000;
constexpr double kStartsChecked = 2'000;
constexpr i64 kBytesOfAStart = 100;

/// A size for each pile above which no start has a depth from 1 to kOpeningDepth.
std::optional<std::vector<Number>> horizon_of(const std::shared_ptr<const Instance>& instance, const Number& most,
                                              Budget& budget) {
  if (const auto live = live_region(*instance)) {
    std::vector<Number> sizes;
    for (int pile = 0; pile < instance->piles; ++pile) sizes.push_back(live->most(pile));
    return sizes;
  }
  const auto total = most_stones_near_the_end(instance, kOpeningDepth, most, budget);
  return total ? std::optional(std::vector(instance->piles, *total)) : std::nullopt;
}

std::vector<Axis> ranges_of(const Request& request) {
  std::vector<Axis> ranges;
  for (const Name& pile : request.game->piles) {
    Axis& range = ranges.emplace_back(Axis{pile, {{0, 0}}, true});
    for (const std::vector<Axis>* given : {&request.fixed, &request.over}) {
      for (const Axis& axis : *given) range = axis.name.text == pile.text ? axis : range;
    }
  }
  return ranges;
}

/// Cuts the ranges off at the horizon. Without one, an open range gets a last size that is only checked.
Region region_of(Openings& found, const Instance& instance, const std::optional<std::vector<Number>>& horizon) {
  Region region{std::vector<Runs>(instance.fields)};
  for (const Axis& axis : found.fixed) region.axes[instance.game->find_field(axis.name.text).value_or(0)] = axis.values;
  const auto open = static_cast<double>(std::ranges::count(found.ranges, true, &Axis::is_open));
  if (!horizon && open > 0) {
    Number furthest;
    for (const Axis& range : found.ranges) furthest = std::max(furthest, range.values.back().last);
    found.checked_to = std::min<Number>(furthest, kLargestHorizon).small() + std::llround(std::pow(kStartsChecked, 1 / open));
  }
  for (int pile = 0; pile < instance.piles; ++pile) {
    Runs& sizes = region.axes[pile] = found.ranges[pile].values;
    const Number last = horizon ? (*horizon)[pile] : Number(found.checked_to.value_or(0));
    if (found.ranges[pile].is_open) sizes[0].last = std::max(sizes[0].first, last);
    while (horizon && sizes.size() > 1 && sizes.back().first > last) sizes.pop_back();
    if (horizon) sizes.back().last = std::clamp(last, sizes.back().first, sizes.back().last);
  }
  return region;
}

/// Throws OutOfBudget unless every start is decided.
void sort_starts(Openings& found, const Instance& instance, const Region& region, Budget& budget) {
  const auto results = solve_region(instance, {.region = region, .mover = found.mover, .ahead = 1, .depth = true}, budget);
  const auto decided = [&](const State& state, int mover) {
    Verdict verdict = results->judge(state, mover);
    if (!verdict.known || (verdict.losers != 0 && !verdict.depth)) throw OutOfBudget(budget.stop().value_or(Stop::Work));
    return verdict;
  };
  Adviser adviser(instance, *results, budget);
  Budget::Charge charge(budget);
  const auto add = [&](std::vector<Position>& list, const State& start) {
    charge.add(kBytesOfAStart * instance.piles);
    list.push_back(piles_of(instance, start));
  };
  const auto is_no_slip = [&](const State& next, int /*order*/) {
    const Verdict verdict = decided(next, 1 - found.mover);
    return verdict.depth != 1 || verdict.outcome(found.mover) != Outcome::Loss;
  };
  region.for_each(instance, budget, [&](const Fields& fields) {
    const State start(instance.kind, fields);
    const Verdict verdict = decided(start, found.mover);
    if (verdict.losers != 0 && verdict.depth > 0 && verdict.depth <= kOpeningDepth)
      add((verdict.outcome(found.mover) == Outcome::Win ? found.won : found.lost).at(*verdict.depth - 1), start);
    if (!adviser.for_each_next(start, found.mover, is_no_slip)) add(found.lost_by_a_slip, start);
  });
}

}  // namespace

std::optional<Openings> openings_of_range(const Request& request, const std::shared_ptr<const Instance>& instance,
                                          Budget& budget) {
  for (const Axis& axis : request.over) {
    const auto field = request.game->find_field(axis.name.text);
    if (field && *field < instance->piles) continue;
    fail(axis.name.span, tr("`solve` takes a range only for a pile."),
         tr("Use `table`, `find` or `sweep` for this range, or --set for one value."));
  }
  require_values(*request.game, request.bindings);
  require_depth(*instance, (request.over.empty() ? request.fixed : request.over)[0].name.span);
  Openings found{request.mover_in(*instance), ranges_of(request), request.fixed};
  const auto is_long = [](const Axis& range) { return range.is_open || size_of(range.values) > kMostStartsUnasked; };
  std::optional<std::vector<Number>> horizon;
  if (std::ranges::any_of(found.ranges, is_long))
    budget.attempt(effort::kOpenings, [&] { horizon = horizon_of(instance, kLargestHorizon, budget); });
  const Region region = region_of(found, *instance, horizon);
  const bool is_done = budget.attempt(effort::kAllThatIsLeft, [&] { sort_starts(found, *instance, region, budget); });
  return is_done ? std::optional(std::move(found)) : std::nullopt;
}

std::optional<Openings> openings_of_target(const std::shared_ptr<const Instance>& instance, int mover, Budget& budget) {
  const bool has_target = std::ranges::any_of(instance->game->ends, &EndRule::wins);
  if (!has_target || !instance->kind.two_players || instance->kind.is_family) return std::nullopt;
  std::optional<Openings> result;
  budget.attempt(effort::kOpenings, [&] {
    Openings found{mover, ranges_of({instance->game})};
    const auto horizon = horizon_of(instance, kMostStartsUnasked, budget);
    const Region region = region_of(found, *instance, horizon);
    if (!horizon || region.volume() > kMostStartsUnasked) return;
    sort_starts(found, *instance, region, budget);
    result = std::move(found);
  });
  return result;
}

}  // namespace lastmove
