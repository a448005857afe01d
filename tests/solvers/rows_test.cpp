// The tables that are filled a row at a time, against the plain solver.
#include "solvers/rows/rows.hpp"

#include "lastmove/lastmove.hpp"
#include "solvers/dense/dense.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

constexpr int kGames = 40;

const std::vector<std::string> kFalling{"take @ from any",
                                        "take 1.. from any",
                                        "take 1.. from all",
                                        "take @.. from a",
                                        "take 1..1@ + 9 from any",
                                        "take 1..a/@ from b",
                                        "take 1..b/@ from a",
                                        "take a/@..a from a",
                                        "take multiples(other) from any",
                                        "move any -= t*other for t in 1.. if other > @",
                                        "take multiples(@) from any",
                                        "take squares from any",
                                        "take 1, 3, ... from b",
                                        "take 1..min(a, b) from all",
                                        "take divisors(b) from b",
                                        "take 1.. from a if even(b)",
                                        "move any -= @, other -= @",
                                        "move any //= 1 + @",
                                        "move b /= 2",
                                        "move b -= 6@",
                                        "move a -= t, b -= @t for t in 1..",
                                        "move a -= t + 1, b -= t for t in 0..",
                                        "move a -= b",
                                        "move b -= a",
                                        "move a -= 1, b = min(b, @)",
                                        "move b -= t for t in 1..a if odd(t + b)",
                                        "move b -= @ if (a + b) mod 3 = 0",
                                        "move a -= @ if a*b > 100 or abs(a - b) < @",
                                        "move a -= 1, b = b mod 7",
                                        "take 1.. from any if any > other",
                                        "move b -= t, a -= 1 for t in 0..30"};
const std::vector<std::string> kRising{"add @ to any",      "move any *= 2",          "move any *= 3",
                                       "move any += other", "add 1..2@ to any",       "add @ to all",
                                       "move b = 2b + @",   "add 3, 6, ..., 60 to b", "add 1 to b if even(a)"};

std::string random_rows(Dice& dice, int players) {
  const bool rises = dice.one_in(3);
  std::string rules = fmt::format("piles a, b; players {}\n", players);
  for (int i = dice.between(1, 3); i > 0; --i) {
    const std::string move = dice.fill(dice.pick(rises ? kRising : kFalling), 4);
    rules += (i > 1 && dice.one_in(5) ? "B: " : "") + move + "\n";
  }
  const std::string end = players == 2 && dice.one_in(2) ? "win if " : "lose if ";
  if (rises)
    return rules + dice.pick({end + "a + b >= 75", end + "max(a, b) >= 70", "require a + b < 80",
                              "lose if a + b > 90; " + end + "a + b >= 70"});
  return rules + dice.fill(dice.pick({"", "", "misere", end + "a + b <= @", end + "a = 2b", "require b <= 2a + 60",
                                      "require (a + b) mod 5 != @", "require a*b > 0; misere"}),
                           4);
}

/// Returns false if the game was not taken.
bool rows_agree(const std::string& rules, Demand demand) {
  const Instance instance = game(rules);
  Budget budget(patient());
  demand.region.axes.resize(instance.width);
  const auto layout = plan_layout(instance, demand.region, budget);
  if (!layout || (demand.grundy && grundy_obstacle(instance))) return false;
  const auto rows = solve_rows(instance, *layout, demand, 1, budget);
  if (rows) EXPECT_TRUE(agrees_with_reference(instance, demand, *rows)) << rules;
  return rows != nullptr;
}

int games_taken(int games, Demand demand, FunctionRef<std::string(Dice&)> make_rules) {
  demand.region = {{{{0, 12}}, {{0, 139}}}};
  int taken = 0;
  for (int seed = 0; seed < games; ++seed) {
    Dice dice(seed);
    taken += rows_agree(make_rules(dice), demand) ? 1 : 0;
  }
  return taken;
}

TEST(Rows, OutcomesMatchPlainSolver) {
  EXPECT_GT(games_taken(kGames, {}, [](Dice& dice) { return random_rows(dice, 2); }), kGames * 3 / 4);
}

TEST(Rows, GrundyValuesMatchPlainSolver) {
  EXPECT_GT(games_taken(kGames, {.grundy = true}, [](Dice& dice) { return random_rows(dice, 2); }), kGames / 3);
}

/// Its first choice may stay in the row, or change nothing.
std::string random_slide(Dice& dice) {
  const auto amount = [&] { return dice.fill(dice.pick({"0", "@", "t", "t", "@t", "t + @", "t - @", "@ - t"}), 2); };
  const std::string choices = dice.pick({"0..@", "0..2@", "@..2@", "0..b", "0..a/2", "0, 2, ..., 40", "{0, @, 9}"});
  return fmt::format("move a -= {}, b -= {} for t in {}", amount(), amount(), dice.fill(choices, 3));
}

TEST(Rows, SlidesMatchPlainSolver) {
  const auto rules = [](Dice& dice) {
    return fmt::format("piles a, b; require a + b <= 150\n{}\n{}", random_slide(dice),
                       dice.pick({"", "take 2 from b", "misere", "B: take 1 from a", "B: " + random_slide(dice)}));
  };
  EXPECT_GT(games_taken(3 * kGames, {}, rules), kGames);
  EXPECT_GT(games_taken(kGames, {.grundy = true}, rules), kGames / 10);
}

TEST(Rows, ASlideWhoseFirstChoiceStaysInTheRow) {
  const Options box{.over = {"a=0..200", "b=0..200"}, .time = patient().time};
  EXPECT_EQ(lastmove::find("piles a, b; move a -= t, b -= 1 for t in 0..30", "loss", box).count, 201 * 101);
}

TEST(Rows, ValuesOfManyWordsMatchPlainSolverOnEveryTarget) {
  for (const std::string rules : {"take 1.. from all", "move any -= 1, other -= 2"}) {
    const Instance instance = game("piles a, b; take 1.. from any; " + rules);
    const Demand demand{.region = {{{{0, 150}}, {{0, 300}}}}, .grundy = true};
    Budget budget(patient());
    const Layout layout = plan_layout(instance, demand.region, budget).value();
    const auto plain = solve_dense(instance, layout, demand, budget);
    on_every_target([&] {
      const auto fast = solve_rows(instance, layout, demand, 1, budget);
      for (i64 b = 0; b <= 300; ++b) ASSERT_EQ(fast->at({150, b}, 0).grundy, plain->at({150, b}, 0).grundy) << rules;
    });
  }
}

TEST(Rows, DepthsMatchPlainSolver) {
  const auto rules = [](Dice& dice) {
    return dice.one_in(2) ? random_rows(dice, 2) : random_rows(dice, 3) + "\nteam A, C";
  };
  EXPECT_GT(games_taken(kGames, {.depth = true}, rules), kGames / 2);
}

TEST(Rows, LosersMatchPlainSolver) {
  const auto rules = [](Dice& dice) {
    return random_rows(dice, 3) + "\nties " + dice.pick({"largest", "smallest", "next", "previous"});
  };
  EXPECT_GT(games_taken(kGames, {}, rules), kGames / 2);
}

TEST(Rows, TakeOnePileMemoriesAndFourPiles) {
  const std::vector<std::pair<std::string, Region>> games{
      {"take 1..n/2", {{{{0, 700}}}}},
      {"take divisors(n) except n; misere", {{{{0, 700}}}}},
      {"take 1, 70 vs 3, 1..n/9", {{{{0, 700}}}}},
      {"add 1; move n *= 2; win if n >= 900", {{{{0, 700}}}}},
      {"memory cap = n - 1; move n -= t, cap = 2t for t in 1..cap", {{{{0, 50}}}}},
      {"memory last = 0; move n -= t, last = t for t in 1..30 if t != last; misere", {{{{0, 70}}}}},
      {"piles a, b, c; take 1.. from any; take 1.. from all; move any -= 2, other -= 1",
       {{{{0, 4}}, {{0, 5}}, {{0, 70}}}}},
      {"piles a, b, c, d; take 1..20 from any; move a -= t, c -= t for t in 1..",
       {{{{0, 2}}, {{0, 2}}, {{0, 3}}, {{0, 40}}}}}};
  for (const auto& [rules, region] : games) {
    EXPECT_TRUE(rows_agree(rules, {.region = region})) << rules;
    EXPECT_EQ(rows_agree(rules, {.region = region, .grundy = true}), !grundy_obstacle(game(rules))) << rules;
  }
}

/// Boxes of many segments and bands are beyond the plain solver, so the cell-by-cell table stands in for it.
TEST(Rows, LongRowsAndThreadsChangeNothing) {
  for (const std::string rules :
       {"take 1.. from all; take 1..3 from any; move any -= 1, other -= 70",
        "take 1..20 from any; move a -= t, b -= 2t for t in 1..",
        "take 1 from a; move b //= 2; take multiples(a) from b if a > 99",
        "add 1 to any; move any *= 2; win if a >= 130 or b >= 1200", "take 2 from b; move a -= 1, b = 0",
        "take 1..a from any if a > 99; take multiples(a) from b if a > 99"}) {
    const Instance instance = game("piles a, b; " + rules);
    for (const auto& [rows, length, threads] : {std::tuple(2, 17000, 1), {130, 1600, 2}}) {
      for (const int kind : {0, 1, 2}) {
        const Demand demand{.region = {{{{0, rows}}, {{0, length}}}}, .depth = kind == 1, .grundy = kind == 2};
        Budget budget(patient());
        const Layout layout = plan_layout(instance, demand.region, budget).value();
        const auto fast = solve_rows(instance, layout, demand, threads, budget);
        if (!fast && kind == 1) continue;
        ASSERT_TRUE(fast) << rules << ", kind " << kind;
        const auto plain = solve_dense(instance, layout, demand, budget);
        ASSERT_TRUE(plain) << rules << ", kind " << kind;
        for (const i64 a : {rows - 1, rows}) {
          for (i64 b = 0; b <= length; ++b) {
            const auto [got, want] = std::pair(fast->at({a, b}, 0), plain->at({a, b}, 0));
            ASSERT_TRUE(got.known && got.losers == want.losers && (kind != 1 || got.depth == want.depth) &&
                        (kind != 2 || got.grundy == want.grundy))
                << rules << " at " << a << ", " << b << ", kind " << kind;
          }
        }
      }
    }
  }
}

TEST(Rows, WindowsOfManyValuesMatchPlainSolver) {
  for (const std::string rules : {"take 1..n/2", "take 1..2n/3", "take n/9..n/2; take 1", "take 1..150"})
    EXPECT_TRUE(rows_agree(rules, {.region = {{{{0, 900}}}}, .grundy = true})) << rules;
}

TEST(Rows, QuestionsAreAskedOfWholeLines) {
  const Options box{.over = {"a=3..70", "b=5..140"}, .time = patient().time};
  for (const std::string rules :
       {"take 1.. from any; take 1 from all; require a != b", "add 1 to any; move any *= 2; win if a + b >= 150"}) {
    for (const std::string where : {"loss", "win and a < b", "grundy = 2", "grundy < a or loss", "depth mod 3 = 1"}) {
      // `every(true)` holds everywhere, and makes each position be asked alone.
      const Found alone = lastmove::find("piles a, b; " + rules, "(" + where + ") and every(true)", box);
      EXPECT_EQ(lastmove::find("piles a, b; " + rules, where, box).positions, alone.positions)
          << rules << " where " << where;
      EXPECT_GT(alone.count, 0);
    }
  }
}

}  // namespace
}  // namespace lastmove
