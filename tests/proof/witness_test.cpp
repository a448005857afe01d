// Each solver's witness is spoiled, and the checker must refuse it.
#include "proof/kernel/facts/replay.hpp"
#include "queries/all_sizes/study.hpp"
#include "queries/methods.hpp"
#include "random_rules.hpp"

namespace lastmove {
namespace {

/// One result of a table, changed.
struct Spoiled {
  ByStart truth;
  const Instance& instance;
  Fields where;
  int who = 0;

  Verdict operator()(const State& state, int mover) const {
    Verdict verdict = truth(state, mover);
    if (state.numbers() != where || mover != who) return verdict;
    if (verdict.score) return Verdict::with_score(instance, *verdict.score + 1, mover);
    if (verdict.grundy) return Verdict::with_value(*verdict.grundy + 1, mover);
    verdict.losers = instance.side(verdict.outcome(mover) == Outcome::Loss ? instance.rival(mover) : mover);
    return verdict;
  }
};

class Witnesses : public testing::Test {
 protected:
  /// False if the game has no period that is short enough to replay.
  bool solve(const std::string& rules, bool with_values = false) {
    found_.reset();
    instance_ = game(rules);
    with_values = with_values && !grundy_obstacle(instance_);
    budget_.attempt(kWorkInASecond / 10,
                    [&] { found_ = prove_repetition(instance_, {.grundy = with_values}, budget_); });
    if (!found_ || !found_->oracle) return false;
    witness_ = {found_->argument, with_values || !std::holds_alternative<EqualWindows>(found_->argument),
                found_->oracle->repeats(), found_->least, found_->least_of_values};
    return check(witness_).is_replayed;
  }

  Patterns check(const PeriodWitness& witness) {
    return PatternChecker::check(instance_, witness, ByStart{*found_->oracle}, true, budget_);
  }

  void expect_each_spoiled_result_refused() {
    const auto [preperiod, period] = check(witness_).period.value()->cycle;
    for (i64 size = 0; size < preperiod + period; size += 1 + size / 4) {
      const auto start = start_state(instance_, {size});
      if (!start) continue;
      const Spoiled table{{*found_->oracle}, instance_, *start, static_cast<int>(size % instance_.players())};
      EXPECT_THROW(PatternChecker::check(instance_, witness_, table, true, budget_), Refused) << "at " << size;
    }
  }

  Budget budget_{patient()};
  Instance instance_;
  std::optional<Repetition> found_;
  PeriodWitness witness_;
};

TEST_F(Witnesses, AWrongResultIsRefusedFromEverySolver) {
  for (const std::string rules :
       {"take 2, 5, 7", "take 1, 4 vs 2, 3", "players 3; take 1, 2; ties next", "players 3; take 1, 3; ties hostile",
        "memory m = 0; move n -= t, m = t for t in 1..3 except m", "take 1, 2; A: pass if odd(n)", "octal 0.77",
        "take 1.. except 2, 3", "take t score t for t in 1, 3", "players 3; team A, C; take 1, 2"}) {
    SCOPED_TRACE(rules);
    ASSERT_TRUE(solve(rules));
    expect_each_spoiled_result_refused();
  }
}

TEST_F(Witnesses, AWrongResultIsRefusedInRandomGames) {
  int replayed = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const std::string rules = random_one_pile(dice, false);
    SCOPED_TRACE(rules);
    try {
      if (!solve(rules, seed % 3 == 0)) continue;
    } catch (const Error&) {
      continue;
    }
    expect_each_spoiled_result_refused();
    ++replayed;
  }
  EXPECT_GT(replayed, 30);
}

TEST_F(Witnesses, WrongWindowsAreRefused) {
  for (const std::string rules : {"take 1, 6, 9", "take 1, 4 vs 2, 3", "take 1; take 2 if n > 100"}) {
    SCOPED_TRACE(rules);
    ASSERT_TRUE(solve(rules));
    const auto expect_refused = [&](FunctionRef<void(EqualWindows&)> spoil) {
      PeriodWitness witness = witness_;
      spoil(std::get<EqualWindows>(witness.argument));
      EXPECT_THROW(check(witness), Refused);
    };
    expect_refused([](EqualWindows& argument) { argument.windows.preperiod = 0; });
    expect_refused([](EqualWindows& argument) { --argument.reach; });
    if (witness_.repeats->cycle.period > 1) expect_refused([](EqualWindows& argument) { ++argument.windows.period; });
  }
}

TEST_F(Witnesses, AWrongCycleOrRiseIsRefused) {
  const auto expect_refused = [&](const std::string& rules, FunctionRef<void(PeriodWitness&)> spoil) {
    ASSERT_TRUE(solve(rules)) << rules;
    spoil(witness_);
    EXPECT_THROW(check(witness_), Refused) << rules;
  };
  expect_refused("take 1, 6, 9", [](PeriodWitness& witness) { witness.least->cycle.period *= 2; });
  expect_refused("take 1, 4 vs 2, 3", [](PeriodWitness& witness) { witness.least->block.losers = only(1); });
  expect_refused("octal 0.77", [](PeriodWitness& witness) { --witness.repeats->cycle.preperiod; });
  expect_refused("octal 0.77", [](PeriodWitness& witness) { ++witness.least_of_values->preperiod; });
  expect_refused("octal 0.77", [](PeriodWitness& witness) { witness.argument = GuySmith{1}; });
  expect_refused("take 1, 2", [](PeriodWitness& witness) { witness = {GuySmith{2}, true, witness.repeats}; });
  expect_refused("take 1.. except 2, 3", [](PeriodWitness& witness) { witness.argument = AllBut{2}; });
  expect_refused("take 1.. except 2, 3", [](PeriodWitness& witness) { ++witness.repeats->growth->saltus; });
  expect_refused("A: take 1 score 2; B: take 1 score 1; take 3 score 0 if n = 3",
                 [](PeriodWitness& witness) { witness.repeats->growth = Growth{witness.repeats->cycle, 7}; });
}

TEST_F(Witnesses, WinsThatLeanOnEachOtherAreRefused) {
  // 1 and 2 lead only to each other, so they are draws. A win and a loss would agree with every move, too.
  const Instance loop = game("move n = 3 - n; require 1 <= n <= 2");
  const auto table = [](const State& state, int mover) { return Verdict::for_mover(mover, state[0] == 1); };
  EXPECT_THROW(replay(loop, {{1}}, table, false, budget_), Refused);
  EXPECT_TRUE(replay(loop, {{1}}, [](const State&, int) { return Verdict{.known = true}; }, false, budget_));
}

TEST_F(Witnesses, AWrongResultOfAFiniteGameIsRefused) {
  int spoiled = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const std::string rules = random_finite(dice);
    const Instance instance = game(rules);
    const Region box = live_region(instance).value();
    const auto oracle = solve_region(instance, {.region = box}, budget_);
    EXPECT_TRUE(FiniteChecker::check(instance, ByStart{*oracle}, budget_).value()->is_replayed) << rules;
    const auto start = start_state(instance, Fields(instance.piles, dice.between(1, 5)));
    if (!start || ending(instance, *start, 0) != nullptr) continue;
    EXPECT_THROW(FiniteChecker::check(instance, Spoiled{{*oracle}, instance, *start}, budget_), Refused) << rules;
    ++spoiled;
  }
  EXPECT_GT(spoiled, 25);
}

TEST_F(Witnesses, WhatIsTooLargeToReplaySaysSo) {
  EXPECT_TRUE(lastmove::solve("take 2, 5, 7", patient()).replayed);
  for (const std::string rules : {"take 13, 24, 42, 53, 66", "octal 0.16", "take 1; take 2 if n > 10^12"}) {
    const Solution solution = lastmove::solve(rules, patient());
    EXPECT_EQ(solution.status, Status::Proved) << rules;
    EXPECT_FALSE(solution.replayed) << rules;
    EXPECT_NE(render(solution).find("too large to be checked"), std::string::npos) << rules;
  }
}

}  // namespace
}  // namespace lastmove
