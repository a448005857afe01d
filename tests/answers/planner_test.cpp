#include "queries/planner.hpp"

#include "language/checks/resolve.hpp"
#include "queries/request.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

constexpr i64 kTurn = 1000;

/// Starts again at each turn, and then needs this much work.
Planner::Job needing(i64 work, bool finds, Budget& budget) {
  return [=, &budget] {
    for (i64 done = 0; done < work; ++done) budget.spend();
    return finds;
  };
}

TEST(Planner, AHopelessSearchCostsOnlyAConstantFactor) {
  for (const i64 needed : {10, 1500, 100'000}) {
    Budget budget(patient());
    Planner planner(budget);
    planner.add(kTurn, needing(kAllWork, false, budget));
    planner.add(kTurn, needing(needed, true, budget));
    EXPECT_TRUE(planner.run());
    EXPECT_LE(budget.spent(), kTurn + 8 * needed);
  }
}

TEST(Planner, TheLastSearchLeftIsNotStartedAgain) {
  Budget budget(patient());
  Planner planner(budget);
  planner.add_once(kTurn, needing(2 * kTurn, true, budget));
  planner.add(kTurn, needing(10, false, budget));
  planner.add(kTurn, needing(100 * kTurn, true, budget));
  EXPECT_TRUE(planner.run());
  EXPECT_EQ(budget.spent(), kTurn + 10 + 100 * kTurn);
}

TEST(Planner, NamesOnlyALimitThatStoppedASearch) {
  const auto limit_after = [](i64 allowance, const std::function<bool(Budget&)>& job) {
    Budget budget(patient());
    Planner planner(budget);
    planner.add(kTurn, [&] { return job(budget); });
    planner.add(kTurn, needing(3 * kTurn, false, budget));
    budget.attempt(allowance, [&] { EXPECT_FALSE(planner.run()); });
    return planner.limit();
  };
  EXPECT_EQ(limit_after(kAllWork, [](Budget&) { return false; }), std::nullopt);
  EXPECT_EQ(limit_after(2 * kTurn, [](Budget&) { return false; }), Stop::Work);
  EXPECT_EQ(limit_after(kAllWork, [](Budget& budget) { return Budget::Charge(budget, kAllWork), true; }), Stop::Memory);
}

TEST(Planner, SolveSaysWhatItLeftAndGoesOnWithMoreTime) {
  const std::string rules = "piles a, b; take 1..5 from any; take 2 from all";
  const Solution prompt = solve(rules, {.time = 1});  // too short for its proof, as work
  EXPECT_NE(prompt.status, Status::Proved);
  EXPECT_TRUE(prompt.unfinished || prompt.stopped_by == Stop::Time);
  const Solution whole = solve(rules, patient());
  EXPECT_EQ(whole.status, Status::Proved);
  EXPECT_FALSE(whole.unfinished);
}

TEST(Planner, AMemberIsProvedWhereItsFamilyIs) {
  Options options = patient();
  options.set = {"k=10^15"};
  const Proof proof = prove("take 1, k", options);
  ASSERT_EQ(proof.status, Status::Proved);
  // With an even k, the losses are the even sizes below k, and they repeat every k + 1.
  const Instance small = game("take 1");
  const Expr losing =
      small.bind(resolve_question(*small.game, read_condition(*small.game, "test", proof.losing.at("A")), 2));
  const Number k = power(10, 15);
  for (const Number& size : {Number(0), k - 2, k + 1, 7 * (k + 1) + 4}) EXPECT_TRUE(holds(losing, Fields{size}));
  for (const Number& size : {Number(1), k, k + 2}) EXPECT_FALSE(holds(losing, Fields{size}));
}

TEST(Planner, SolveNeedsNoTableForATheorem) {
  Options options = patient();
  options.set = {"k=10^15"};
  for (const std::string rules : {"take 1..k", "take k..2k", "add 1..10; win if n >= k", "add 1..3; require n <= k",
                                  "players 3; take 1, k", "piles a, b; take 1..2 from any; require a + b >= k"})
    EXPECT_EQ(solve(rules, options).status, Status::Proved) << rules;
  EXPECT_EQ(solve("piles a, b; take 1..2 from any; require a + b >= 300", patient()).status, Status::Proved);
}

TEST(Planner, NoSeenPatternStandsBesideATheoremThatDeniesIt) {
  Options options = patient();
  options.set = {"k=10^30"};
  const Solution late = solve("take 1, 2; take 3 if n > k", options);
  EXPECT_EQ(late.status, Status::Proved);
  EXPECT_FALSE(late.grundy_period);
}

}  // namespace
}  // namespace lastmove
