#include "solvers/look_ahead.hpp"

#include "game/moves.hpp"

namespace lastmove {

Verdict LookAhead::within(const State& state, int mover, int moves) {
  constexpr i64 kBytesOfAnEntry = 300;
  budget_.spend(40);
  if (const auto found = known_.find({moves, mover, state}); found != known_.end()) return found->second;
  charge_.add(kBytesOfAnEntry);
  return known_[{moves, mover, state}] = search(state, mover, moves);
}

Verdict LookAhead::search(const State& state, int mover, int moves) {
  std::optional<i64> quickest_win;
  std::optional<i64> slowest_loss;
  bool is_open = false;
  for_each_option(instance_, state, mover, budget_, [&](const State& next) {
    const Verdict later = moves > 0 ? within(next, 1 - mover, moves - 1) : Verdict();
    const i64 depth = later.depth.value_or(0) + 1;
    is_open = is_open || !later.known;
    if (later.outcome(mover) == Outcome::Win) quickest_win = std::min(quickest_win.value_or(depth), depth);
    if (later.outcome(mover) == Outcome::Loss) slowest_loss = std::max(slowest_loss.value_or(depth), depth);
    return moves > 0 && quickest_win != 1;
  });
  if (is_open && !quickest_win) return {};
  Verdict verdict =
      quickest_win || slowest_loss
          ? Verdict::for_mover(mover, quickest_win.has_value())
          : Verdict::lost_by(instance_, loser_at_end(instance_, ending_of(instance_, state, mover), mover));
  verdict.depth = quickest_win.value_or(slowest_loss.value_or(0));
  return verdict;
}

}  // namespace lastmove
