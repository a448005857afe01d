// Whether two texts are one game.
#pragma once

#include "plain_truth.hpp"

namespace lastmove {

/// The same moves and the same ends, at every small position.
inline void expect_same_game(const std::string& rules, const std::string& other_rules) {
  SCOPED_TRACE(rules + "\nagainst\n" + other_rules);
  const Instance one = game(rules);
  const Instance other = game(other_rules);
  ASSERT_EQ(std::tie(one.names, one.misere, one.ties), std::tie(other.names, other.misere, other.ties));
  ASSERT_EQ(one.players(), other.players());
  PlainTruth truth(one, one.piles == 1 ? 40 : 5, true);
  const auto options = [&](const Instance& instance, const Fields& fields, int mover) {
    std::set<std::pair<State, Number>> found;
    const State start = as_state(instance, fields);
    const State bag = instance.kind.linked ? State::of_heaps(instance, {1, 2, 2, fields[0] + 2}) : start;
    for (const State& state : {start, bag}) {
      for_each_turn(instance, state, mover, truth.budget,
                    [&](const State& next, int, const Number& points) { return found.emplace(next, points), true; });
    }
    const End* end = ending(instance, fields, mover);
    return std::tuple(found, instance.side(loser_at_end(instance, end, mover)), start_state(instance, fields), start);
  };
  truth.for_each([&](const Fields& state) {
    for (int mover = 0; mover < one.players(); ++mover)
      EXPECT_TRUE(options(one, state, mover) == options(other, state, mover)) << describe(one, state);
  });
}

}  // namespace lastmove
