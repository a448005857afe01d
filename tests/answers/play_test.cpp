#include <set>

#include "play/match.hpp"
#include "play/typed_move.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

TEST(Play, TheSolverEndsALoopingGameWhateverThePersonDoes) {
  for (int seed = 0; seed < 8; ++seed) {
    Dice dice(seed);
    Match match("piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1", patient(), "7, 5", "B");
    for (match.reply(); !match.is_over(); match.reply()) {
      const std::vector<Option>& options = match.now().advice.options;
      const int choice = seed == 0 ? count(options) - 1 : dice.between(0, count(options) - 1);
      match.play("to " + typed_form(match.instance(), options[choice].next));
      ASSERT_LE(match.turns().size(), 13U);
    }
    EXPECT_EQ(match.now().verdict.losers, only(1));
  }
}

TEST(Play, ATypedMoveIsAcceptedExactlyWhenItIsLegal) {
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const std::string rules =
        "piles a, b\n" + dice.some({"take @.. from any", "take 1..a/@ from b", "move a -= 2t, b += t for t in 1..@",
                                    "take squares from all", "move a = t for t in divisors(a)",
                                    "move b -= t^2 for t in 1..9 if odd(t + a)", "add @ to b; require b < 12"},
                                   1, 3, 4);
    const Instance instance = game(rules);
    const State state(instance, Fields{dice.between(0, 9), dice.between(0, 9)});
    Budget budget(patient());
    std::set<State> legal;
    for_each_option(instance, state, 0, budget, [&](const State& next) { return legal.insert(next), true; });
    for_each_combination({{{0, 10}}, {{0, 13}}}, [&](const Fields& piles) {
      const State next(instance, piles);
      const std::string typed = typed_form(instance, next);
      if (legal.contains(next)) {
        EXPECT_EQ(read_move(instance, state, 0, typed, budget), next) << rules;
      } else {
        EXPECT_THROW(read_move(instance, state, 0, typed, budget), Error) << rules << typed;
      }
      return true;
    });
  }
}

}  // namespace
}  // namespace lastmove
