// Compiled rules, dense boxes, proved periods and partial searches, against the plain solver.
#include <set>

#include "queries/methods.hpp"
#include "solvers/dense/dense.hpp"
#include "solvers/finite_state/finite_state.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

std::string falling_game(Dice& dice) {
  const std::vector<std::string> moves{
      "take @ from any",
      "take @.. from a",
      "take 1.. from all",
      "take 1..b/2 from b",
      "take squares from any",
      "A: take @, @ from b",
      "B: take 1..@*9 from a",
      "move any /= @",
      "move a = floor(a/(@ + 1))",
      "move a -= t, b -= 2t for t in 1..",
      "take digits(a) from b",
      "take multiples(other) from any",
      "take t*other from any for t in 1..",
      "move a -= b*t for t in 1..a if b*t > @",
      "move a -= t*b for t in 1.. if t != @",
      "take 1.. from a if even(a + b)",
      "take divisors(a) except a from a",
      "take 1..20 except b from a",
      "move a = t for t in 0..a - @",
      "move a -= s, b -= t for s in 0..a + b for t in 0..a + b if s + t > 0 and s <= @t",
      "move a *= t for t in 1/2, 2/3",
      "move b -= gcd(a, @) if a xor b > @",
      "move a -= isqrt(a), b = min(a, b)",
      "take 2, 4, ..., b from a",
      "move a -= ceil(a/(b + 1))",
      "move b = abs(b - a) mod (b + 1)",
      "take seat + @ from a if a*b in {1..9, primes}",
      "take 2^t from b for t in 0.."};
  const std::vector<std::string> extras{"misere",       "require a <= b + @", "require a mod 3 != 1",
                                        "win if a = b", "lose if a + b <= @", "A: win if a = @"};
  return "piles a, b\n" + dice.some(moves, 1, 3, 4) + dice.some(extras, 0, 1, 4);
}

std::string rising_game(Dice& dice) {
  const std::vector<std::string> moves{"add @ to any",      "move any *= 2",   "add 1..@*8 to a",
                                       "move any += other", "B: add @ to all", "add 1..b to b"};
  const std::vector<std::string> ends{"win if a + b >= 20 + @", "require a + b <= 25",
                                      "lose if a + b > 30; win if a + b >= 24", "lose if max(a, b) > 15"};
  return "piles a, b\n" + dice.some(moves, 1, 3, 3) + dice.some(ends, 1, 1, 9);
}

std::string finite_state_game(Dice& dice, bool passes) {
  std::vector<std::string> moves{"take @",
                                 "take @ if n > 10*@",
                                 "A: take @ if n mod (@ + 1) = 1",
                                 "take 1..min(@, n/3)",
                                 "B: take @, @",
                                 "take (n mod 3) + 1",
                                 "move n -= t, m = t for t in 1..3 except m",
                                 "take m + 1 if even(floor(n/3))",
                                 "move n = max(n - @, 0)",
                                 "take @ if n in {20..30}",
                                 "take gcd(n, 6)"};
  if (passes) moves.insert(moves.end(), {"A: pass if odd(n)", "add 3 if n = @"});
  const std::vector<std::string> extras{"misere", "lose if n = 5*@", "require n >= @", "require n mod 7 != 2"};
  return "memory m = 0\nmove n -= 1, m = 1 - m if odd(n + m)\n" + dice.some(moves, 1, 3, 4) +
         dice.some(extras, 0, 1, 4);
}

TEST(Stepper, MatchesExactMoves) {
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const std::string rules = seed % 4 == 0 ? rising_game(dice) : falling_game(dice);
    const Instance instance = game(rules);
    Budget budget(patient());
    Stepper stepper(instance, budget);
    for (int trial = 0; trial < 8; ++trial) {
      const Fields state{dice.between(0, 40), dice.between(0, 40)};
      const int mover = trial % 2;
      if (!exists(instance, state) || ending(instance, state, mover) != nullptr) continue;
      std::set<Fields> exact;
      std::set<Fields> fast;
      for_each_move(instance, state, mover, budget,
                    [&](const Fields& next, const Move&) { return exact.insert(next), true; });
      MachineFields words{state[0].small(), state[1].small()};
      for (const FastMove& move : stepper.moves(mover)) {
        stepper.for_each_result(
            move, words, [&](const MachineFields& next) { return fast.insert(stepper.decode(next.data())), true; });
      }
      EXPECT_EQ(fast, exact) << rules << describe(instance, state);
    }
  }
}

TEST(Stepper, FallsBackToBigNumbers) {
  const auto solution = solve_at("move n *= 1000003; move n = n^2; win if n > 10^60", "2^62", patient());
  ASSERT_EQ(solution.options.size(), 2);
  EXPECT_EQ(solution.options[0].position, Position{power(2, 62) * 1000003});
  EXPECT_EQ(solution.options[1].position, Position{power(2, 124)});
  EXPECT_EQ(solution.result, Outcome::Win);
}

TEST(Dense, MatchesPlainSolver) {
  int fitted = 0;
  for (int seed = 0; seed < 240; ++seed) {
    Dice dice(seed);
    const std::string rules = seed % 4 == 0 ? rising_game(dice) : falling_game(dice);
    const Instance instance = game(rules);
    const Demand demand{.region = Region::cube(instance, 11),
                        .depth = seed % 3 == 1,
                        .grundy = seed % 3 == 2 && !grundy_obstacle(instance)};
    Budget budget(patient());
    const auto layout = plan_layout(instance, demand.region, budget);
    const auto table = layout ? solve_dense(instance, *layout, demand, budget) : nullptr;
    if (!table) continue;
    ++fitted;
    EXPECT_TRUE(agrees_with_reference(instance, demand, *table)) << rules;
  }
  EXPECT_GT(fitted, 220);
}

TEST(Dense, WidensForMemory) {
  const Instance instance = game("memory cap = n - 1; move n -= t, cap = 2t for t in 1..cap");
  const Demand demand{.region = Region::cube(instance, 40), .depth = true};
  Budget budget(patient());
  EXPECT_TRUE(agrees_with_reference(
      instance, demand, *solve_dense(instance, plan_layout(instance, demand.region, budget).value(), demand, budget)));
}

TEST(FiniteState, PeriodHoldsFarBeyondItsProof) {
  for (int seed = 0; seed < 120; ++seed) {
    Dice dice(seed);
    const int players = seed % 4 == 0 ? 3 : 2;
    const std::string rules =
        fmt::format("players {}\n", players) + finite_state_game(dice, players == 2 && seed % 4 != 1);
    const Instance instance = game(rules);
    Budget budget(patient());
    const bool grundy = seed % 4 == 1 && !grundy_obstacle(instance);
    const auto table = find_repeating_table(instance, as_finite_state(instance, {}, budget).value(), grundy, 100'000,
                                            budget, &solve_region);
    ASSERT_TRUE(table) << rules;
    const i64 last = 3 * (table->windows.preperiod + table->windows.period) + 150;
    EXPECT_TRUE(
        agrees_with_reference(instance, {.region = Region::cube(instance, last), .grundy = grundy}, *table->oracle))
        << rules;
  }
}

TEST(FiniteState, IsNotClaimedWhereRulesKeepChanging) {
  for (const std::string rules :
       {"take 1; move n /= 2", "take 1, 2 if n in primes", "take 1; add 1 if even(n)", "take 1..n/2",
        "memory c = 0; move n -= 1, c += 1", "take 1 if n*n > 50", "take digits(n)"}) {
    Budget budget(patient());
    EXPECT_FALSE(as_finite_state(game(rules), {}, budget)) << rules;
  }
}

TEST(PlainSolver, PartialSearchNeverContradictsTheFullOne) {
  int decided = 0;
  int open = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const std::string rules = "require n <= 6000\n" +
                              dice.some({"take @", "add @", "move n *= 2", "move n /= 1 + @", "A: add 7*@",
                                         "take isqrt(n)^2", "add isqrt(n)^2"},
                                        3, 4, 3) +
                              dice.some({"misere", "win if n mod 50 = 7", "lose if n mod 9 = 4"}, 0, 1, 1);
    const Instance instance = game(rules);
    const Demand demand{.region = Region::cube(instance, 60), .depth = true};
    Budget budget(patient());
    const auto full = reference(instance, {.region = Region::cube(instance, 6000), .depth = true}, budget);
    PlainSolver partial(instance, demand, budget);
    budget.attempt(50'000, [&] { partial.solve(); });
    for (i64 n = 0; n < 600; ++n) {
      const Verdict got = partial.at({n}, n % 2);
      ++(got.known ? decided : open);
      if (!got.known) continue;
      const Verdict want = full->at({n}, n % 2);
      EXPECT_EQ(got.losers, want.losers) << rules << n;
      EXPECT_TRUE(!got.depth || got.depth == want.depth) << rules << n;
    }
  }
  EXPECT_GT(decided, 1000);
  EXPECT_GT(open, 1000);
}

TEST(Find, CountingOverAPeriodMatchesALoop) {
  for (int seed = 0; seed < 16; ++seed) {
    Dice dice(seed);
    const std::string rules = seed % 2 == 0 ? dice.fill("take @, @ vs @, @", 9) : finite_state_game(dice, false);
    const std::string where =
        dice.fill(dice.pick({"loss", "win and n mod (@ + 1) = 1", "some(loss and n > 100*@ and even(n))",
                             game(rules).two_alike() ? "loss or n < @" : "loses(B) or n < @", "every(some(win))"}),
                  9);
    const Options options{.over = {"n=7..70000"}, .time = 3600};
    const Found quick = lastmove::find(rules, where, options);
    const Found slow = lastmove::find(rules, "(" + where + ") and isqrt(n) >= 0", options);  // isqrt has no period
    EXPECT_NE(render(quick).find("by counting"), std::string::npos) << rules << where;
    EXPECT_EQ(render(slow).find("by counting"), std::string::npos);
    EXPECT_EQ(to_json(quick), to_json(slow)) << rules << where;
  }
}

TEST(Advice, WinnerOfTheCoinPuzzleMakesProgress) {
  for (i64 m = 0; m < 8; ++m) {
    for (i64 n = 0; n < 8; ++n) {
      const auto solution = solve_at("piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1",
                                     fmt::format("{},{}", m, n), patient());
      EXPECT_EQ(solution.result, m % 2 == 0 && n % 2 == 0 ? Outcome::Loss : Outcome::Win);
      if (solution.result == Outcome::Win) {
        EXPECT_EQ(solution.best, (Position{m - m % 2, n - n % 2}));
      }
    }
  }
}

}  // namespace
}  // namespace lastmove
