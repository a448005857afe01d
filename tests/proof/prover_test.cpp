// The trusted part of the prover: false formulas must fail, and the symbolic rules must be the concrete ones.
#include "proof/formulas/prover.hpp"

#include <set>

#include "expr/evaluate.hpp"
#include "proof/formulas/strategy.hpp"
#include "proof/kernel/facts/density.hpp"
#include "queries/all_sizes/certificates.hpp"
#include "queries/theorem_oracle.hpp"
#include "theorems.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kCoins = "piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1";

Theorem theorem_of(std::string_view rules) { return *proved_theorem(rules, Search::Formulas); }

std::optional<Number> density(std::string_view rules) {
  Budget budget(patient());
  const auto found = DensityChecker::check(proved_theorem(rules, Search::Formulas), budget);
  return found ? std::optional((*found)->share) : std::nullopt;
}

TEST(Obligations, RefuteEveryMutation) {
  Dice dice(1);
  for (const std::string_view rules : {kCoins,
                                       {"1,4 vs 2,3"},
                                       {"take 2, 3; misere"},
                                       {"take 1..k"},
                                       {"1,3 vs 2 vs 1,2; ties next"},
                                       {"1,3 vs 2 vs 1,2; ties hostile"},
                                       {"piles a, b; take 1.. from any"},
                                       {"piles a, b; take 2 from all; move any -= 1, other += 1"},
                                       {"add 1, 2; lose if n > 21; win if n >= 20"}}) {
    const Theorem truth = theorem_of(rules);
    ASSERT_TRUE(passes(truth)) << rules;
    for (int trial = 0; trial < 6; ++trial)  // near the start, or far beyond any table
      EXPECT_FALSE(passes(spoiled_at_one_position(truth, dice, trial % 2 == 0 ? 6 : 1'000'000))) << rules << trial;
  }
}

TEST(Obligations, ConsistencyAloneProvesNothing) {
  // Every position is a draw, yet calling the odd ones wins agrees from move to move.
  const auto instance = shared_game("add 1");
  Theorem theorem{.instance = instance, .formulas = {{condition(*instance, "even(n)"), truth(false)}}};
  Budget budget(patient());
  const auto decider = make_decider(budget);
  const Obligations obligations(theorem, budget);
  EXPECT_FALSE(decider->violation(obligations, obligations.consistency()));
  EXPECT_FALSE(complete(theorem, *decider).done);
}

TEST(Obligations, AReplyMustMakeProgress) {
  Theorem theorem = theorem_of(kCoins);
  for (Reply& reply : theorem.replies[0]) reply.move += reply.move == 2 ? 1 : 0;  // move a coin across instead
  EXPECT_FALSE(passes(theorem));
}

TEST(Obligations, ReadTheRulesAsTheSolverDoes) {
  const std::vector<std::string> moves{"take @ from any",
                                       "take @.. from all",
                                       "take 1..b/2 from a",
                                       "move any /= 1 + @",
                                       "move a = floor(a/(@ + 1))",
                                       "take multiples(@) from b",
                                       "pass if odd(a)",
                                       "move a -= s, b -= t for s in 0..a + b for t in 0..a + b if abs(s - t) <= @",
                                       "move a = t, b = min(b, t) for t in 0..a except @",
                                       "move a = ceil((b - a)/3)",
                                       "move b = (@ - a) mod 4",
                                       "take 2, 5, ..., b from a if a/3 > b/2 - @",
                                       "move a = max(a - @, 0), b += 1 if b < 7"};
  for (int seed = 0; seed < 25; ++seed) {
    Dice dice(seed);
    const std::string rules =
        "piles a, b\n" + dice.some(moves, 1, 2, 3) + dice.some({"require a <= b + @", "win if a = b + @"}, 0, 1, 4);
    const auto instance = shared_game(rules);
    const Fields state{dice.between(0, 8), dice.between(0, 8)};
    Budget budget(patient());
    std::vector<Expr> reached;
    if (exists(*instance, state)) {
      for_each_move(*instance, state, 0, budget, [&](const Fields& next, const Move&) {
        return reached.push_back(
                   condition(*instance, fmt::format("a = {} and b = {}", next[0].small(), next[1].small()))),
               true;
      });
    }
    // Calling a set of positions losing turns "this move wins" into "this move gets there".
    const auto can_reach = [&](const Expr& targets) {
      const Theorem theorem{.instance = instance, .formulas = {{targets, truth(false)}}};
      const Obligations obligations(theorem, budget);
      std::vector<Expr> ways;
      for (int move = 0; move < count(instance->seats[0].simple_moves); ++move)
        ways.push_back(obligations.works(0, {.move = move}, false));
      const Expr here = condition(*instance, fmt::format("a = {} and b = {}", state[0].small(), state[1].small()));
      return make_decider(budget)->example(obligations, all_of({here, obligations.live(0), any_of(ways)})).has_value();
    };
    EXPECT_FALSE(can_reach(negation(any_of(reached)))) << rules << describe(*instance, state);
    for (std::size_t i = 0; i < reached.size(); i += 1 + reached.size() / 4)
      EXPECT_TRUE(can_reach(reached[i])) << rules << to_string(reached[i]);
  }
}

TEST(Prover, AgreesWithThePlainSolverUnderEveryTieRule) {
  for (int seed = 0; seed < 15; ++seed) {
    Dice dice(seed);
    const std::string rules = dice.fill("@,@ vs @ vs @,@; ties ", 3) +
                              std::array{"largest", "smallest", "next", "previous", "hostile"}[seed % 5] +
                              (seed % 2 == 0 ? "; misere" : "");
    const Proved<Theorem> theorem = proved_theorem(rules, Search::Formulas);
    Budget budget(patient());
    EXPECT_TRUE(agrees_with_reference(*theorem->instance, {.region = Region::cube(*theorem->instance, 400)},
                                      *theorem_oracle(theorem, budget)))
        << rules;
  }
}

TEST(Prover, FindsTheShareOfLosses) {
  EXPECT_EQ(density(kCoins), Number(1) / 4);
  EXPECT_EQ(density("2,5,7"), Number(6) / 22);
  EXPECT_EQ(density("piles a, b; take 1.. from any"), Number(0));
  EXPECT_EQ(density("take 1..k"), std::nullopt);
  EXPECT_EQ(density("piles a, b; require a >= b; take 1 from a"), Number(1) / 2);
  EXPECT_EQ(density("piles a, b; require a >= b and a <= b + 2; take 1 from a"), std::nullopt);  // 2/3, in a strip
}

TEST(Obligations, RefuteEverySpoiledLineOfAProof) {
  const Theorem coins = theorem_of(kCoins);
  const Theorem family = theorem_of("take 1, k vs 2, k - 1; require k >= 3");
  for (const Theorem& truth : {coins, family}) ASSERT_TRUE(passes(truth));
  EXPECT_FALSE(passes_with(coins, [](Theorem& x) { x.idle_moves.at(0).move = 2; }));
  EXPECT_FALSE(passes_with(family, [](Theorem& x) { x.law.pop_back(); }));
  EXPECT_FALSE(passes_with(family, [](Theorem& x) { x.law.at(0).loser = 1 - x.law.at(0).loser; }));
  EXPECT_FALSE(passes_with(family, [](Theorem& x) { x.law.push_back({truth(false), constant(0), 0, {0, 3}}); }));
}

TEST(LeanFile, RunningOutOfTimeIsNotTakenForAMissingForm) {
  const Proof proof = prove("1,4 vs 2,3");
  Budget none({.time = 0});
  EXPECT_EQ(std::get<NoLean>(lean_file_of(*proof.working, none)), NoLean::Limit);
}

}  // namespace
}  // namespace lastmove
