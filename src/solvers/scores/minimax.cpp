#include "solvers/scores/minimax.hpp"

#include <set>

#include "game/moves.hpp"

namespace lastmove {
namespace {

i64 bytes_of(const State& state) { return 150 + 32 * static_cast<i64>(state.size()); }

}  // namespace

Verdict Minimax::recall(const State& state, int mover) {
  const auto found = leads_.find(turn_of(state, mover));
  return found == leads_.end() ? Verdict() : Verdict::with_score(instance_, found->second, mover);
}

Minimax::Frame Minimax::frame_of(Turn turn, Budget::Charge& charge) {
  Frame frame{std::move(turn)};
  charge.add(2 * bytes_of(frame.turn.first));
  for_each_turn(instance_, frame.turn.first, frame.turn.second, budget_,
                [&](const State& next, int, const Number& points) {
                  budget_.spend(60);
                  charge.add(bytes_of(next));
                  frame.untried.emplace_back(next, points);
                  return true;
                });
  return frame;
}

Verdict Minimax::work_out(const State& state, int mover) {
  Budget::Charge waiting(budget_);
  std::set<Turn> on_the_line;
  std::vector<Frame> line;
  const auto enter = [&](Turn turn) {
    if (!on_the_line.insert(turn).second) {
      throw Error(tr("Play from {position} can go on for ever, so there may be no final score.",
                     describe(instance_, turn.first.numbers())),
                  tr("Change the moves so that every game ends."));
    }
    line.push_back(frame_of(std::move(turn), waiting));
  };
  if (!leads_.contains(turn_of(state, mover))) enter(turn_of(state, mover));
  while (!line.empty()) {
    auto& [turn, untried, best] = line.back();
    if (untried.empty()) {
      charge_.add(bytes_of(turn.first));
      waiting.add(-2 * bytes_of(turn.first));
      on_the_line.erase(turn);
      leads_.emplace(std::move(turn), best.value_or(0));
      line.pop_back();
      continue;
    }
    const int next_mover = instance_.after(turn.second);
    Turn next = turn_of(untried.back().first, next_mover);
    const auto later = leads_.find(next);
    if (later == leads_.end()) {
      enter(std::move(next));
      continue;
    }
    const Number lead = untried.back().second + later->second * instance_.sign(turn.second, next_mover);
    best = std::max(best.value_or(lead), lead);
    waiting.add(-bytes_of(next.first));
    untried.pop_back();
  }
  return recall(state, mover);
}

}  // namespace lastmove
