#include "proof/kernel/facts/finite_game.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/interval.hpp"
#include "game/cycles.hpp"
#include "proof/kernel/facts/replay.hpp"

namespace lastmove {
namespace {

/// The position is forbidden, or the game is over whoever is to move.
Expr is_dead(const Instance& instance) {
  std::vector<Expr> for_each_seat;
  for (const Seat& seat : instance.seats) {
    std::vector<Expr> ways{negation(instance.require)};
    for (const End& end : seat.ends) ways.push_back(end.condition);
    for_each_seat.push_back(any_of(ways));
    if (instance.kind.impartial) break;
  }
  return tidy(all_of(for_each_seat));
}

/// By halving, given what is known of the other piles.
std::optional<i64> largest_live_size(const Expr& dead, std::vector<Interval> box, int pile) {
  const auto is_dead_from = [&](i64 size) {
    box[pile].least = size;
    return decide(dead, box) == true;
  };
  i64 live = 0;
  i64 over = limits::kThreshold;
  if (!is_dead_from(over)) return std::nullopt;
  while (over - live > 1) {
    const i64 middle = live + (over - live) / 2;
    (is_dead_from(middle) ? over : live) = middle;
  }
  return live;
}

void add_start(StartList& list, const Instance& instance, const Fields& state) {
  if (++list.count <= limits::kListedStarts) list.first.emplace_back(state.begin(), state.begin() + instance.piles);
}

}  // namespace

std::optional<Region> live_region(const Instance& instance) {
  if (instance.is_family() || instance.kind.many_heaps) return std::nullopt;
  const Expr dead = is_dead(instance);
  std::vector<Interval> box(instance.width, {0, {}});
  // One pile's bound may give another's, as in `require b <= a and a <= 9`.
  for (bool found = true; std::exchange(found, false);) {
    for (int pile = 0; pile < instance.piles; ++pile) {
      if (box[pile].most) continue;
      box[pile].most = largest_live_size(dead, box, pile);
      found = found || box[pile].most;
    }
  }
  Region region{std::vector<Runs>(instance.width)};
  for (int pile = 0; pile < instance.piles; ++pile) {
    if (!box[pile].most) return std::nullopt;
    region.axes[pile] = {{0, *box[pile].most}};
  }
  return region;
}

std::optional<Proved<FiniteGame>> FiniteChecker::check(const Instance& instance, Results results, Budget& budget) {
  const auto region = live_region(instance);
  if (!region) return std::nullopt;
  FiniteGame game{.movers = std::vector<FiniteGame::Mover>(instance.players())};
  for (int pile = 0; pile < instance.piles; ++pile) game.largest_piles.push_back(region->most(pile).small());
  const bool all_known = for_each_combination(region->axes, [&](const Fields& piles) {
    budget.spend(4 + instance.players());
    const auto state = start_state(instance, piles);
    for (int mover = 0; state && mover < instance.players(); ++mover) {
      if (ending(instance, *state, mover) != nullptr) continue;
      const Outcome outcome = results({instance, *state}, mover).outcome(mover);
      if (outcome == Outcome::Unknown) return false;
      FiniteGame::Mover& lists = game.movers[mover];
      ++lists.starts;
      if (outcome != Outcome::Win) add_start(outcome == Outcome::Loss ? lists.losing : lists.drawn, instance, *state);
    }
    return true;
  });
  if (!all_known) return std::nullopt;
  if (region->volume() * instance.movers() <= kMostReplayed) {
    std::vector<Fields> starts;
    region->for_each(instance, budget, [&](const Fields& start) { starts.push_back(start); });
    game.is_replayed = replay(instance, starts, results, adds_by_xor(instance) && instance.kind.splits, budget);
  }
  return Proved(std::move(game));
}

}  // namespace lastmove
