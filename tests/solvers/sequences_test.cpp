#include "solvers/sequences.hpp"

#include "support.hpp"

namespace lastmove {
namespace {

using Repetitions = std::vector<std::pair<i64, i64>>;

/// Repeats within repeats, each with a flaw, so that long matches overlap.
std::vector<std::uint32_t> nested_repeats(Dice& dice) {
  std::vector<std::uint32_t> terms{0};
  while (terms.size() < 600) {
    const std::vector block = terms;
    for (i64 copies = dice.between(1, 5); copies > 0; --copies) terms.insert(terms.end(), block.begin(), block.end());
    terms[dice.between(0, std::ssize(terms) - 1)] = dice.between(0, 2);
  }
  return terms;
}

Repetitions by_comparing_all(Terms terms, i64 least_match) {
  Repetitions found;
  for (i64 period = 1; period < std::ssize(terms); ++period) {
    i64 preperiod = std::ssize(terms) - period;
    while (preperiod > 0 && terms[preperiod - 1] == terms[preperiod - 1 + period]) --preperiod;
    if (preperiod + period + least_match <= std::ssize(terms)) found.emplace_back(preperiod, period);
  }
  return found;
}

TEST(Sequences, EveryRepetitionIsOfferedWithItsLeastPreperiod) {
  Dice dice(1);
  for (int round = 0; round < 100; ++round) {
    const std::vector terms = nested_repeats(dice);
    const i64 least_match = dice.between(1, 80);
    Repetitions offered;
    const auto refuse = [&](Cycle cycle) {
      offered.emplace_back(cycle.preperiod, cycle.period);
      return false;
    };
    Budget budget(patient());
    EXPECT_FALSE(find_repetition(terms, budget, refuse, least_match));
    ASSERT_EQ(offered, by_comparing_all(terms, least_match)) << round;
  }
}

}  // namespace
}  // namespace lastmove
