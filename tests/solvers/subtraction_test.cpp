// The tuned one-pile engine and the sieve, against the plain solver.
#include "solvers/subtraction/subtraction.hpp"

#include "queries/methods.hpp"
#include "solvers/subtraction/sieve.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

std::string random_game(Dice& dice, int players, bool small) {
  const std::vector<std::string> near_boundaries{"1",  "2",  "7",  "8",   "9",   "31",  "32",  "33",  "62",
                                                 "63", "64", "65", "127", "128", "129", "191", "192", "193"};
  std::string rules = fmt::format("players {}\n", players);
  const bool alike = dice.one_in(3);
  for (int seat = 0; seat < (alike ? 1 : players); ++seat) {
    rules += alike ? "take " : fmt::format("{:c}: take ", 'A' + seat);
    for (int i = dice.between(1, 3); i > 0; --i) {
      const int first = dice.between(1, small ? 12 : 140);
      if (dice.one_in(8)) {
        rules += fmt::format("{}..{}, ", first, first + dice.between(0, small ? 4 : 130));
      } else {
        rules += (small || dice.one_in(3) ? std::to_string(first) : dice.pick(near_boundaries)) + ", ";
      }
    }
    rules += "\n";
  }
  return rules + (dice.one_in(2) ? "misere\n" : "") + "ties " +
         dice.pick({"largest", "smallest", "next", "previous", "hostile"});
}

TEST(Subtraction, TableMatchesPlainSolver) {
  for (int seed = 0; seed < 150; ++seed) {
    Dice dice(seed);
    const std::string rules = random_game(dice, seed % 2 == 0 ? 2 : 1 + seed / 2 % 6, false);
    const Instance instance = game(rules);
    Budget budget(patient());
    const auto table = subtraction_table(finite_subtraction(instance, budget).value(), std::nullopt, 0, 500, budget);
    EXPECT_TRUE(agrees_with_reference(instance, {.region = Region::cube(instance, 500)}, *table)) << rules;
  }
}

/// The least period and preperiod by definition, from a table that is several times longer than they are.
Cycle cycle_by_definition(const std::vector<std::vector<Players>>& columns) {
  const i64 size = std::ssize(columns);
  for (i64 period = 1;; ++period) {
    i64 start = size - period;
    while (start > 0 && columns[start - 1] == columns[start - 1 + period]) --start;
    if (start < size / 3) return {start, period};
  }
}

TEST(Subtraction, PeriodIsLeastAndBlockIsRight) {
  int checked = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Dice dice(seed);
    const std::string rules = random_game(dice, seed % 2 == 0 ? 2 : 1 + seed / 2 % 6, seed % 3 != 0);
    const Instance instance = game(rules);
    Budget budget(patient());
    const Subtraction sets = finite_subtraction(instance, budget).value();
    i64 solved = 0;
    const auto found = find_period(sets, budget, solved, 30'000);
    if (!found) continue;
    const i64 size = 4 * (found->cycle.preperiod + found->cycle.period + sets.reach());
    const auto table = subtraction_table(sets, std::nullopt, 0, size, budget);
    std::vector<std::vector<Players>> columns(size);
    RepeatingBlock block;
    for (i64 n = 0; n < size; ++n) {
      for (int mover = 0; mover < instance.players(); ++mover) columns[n].push_back(table->at({n}, mover).losers);
      if (n > size / 2) block.add(columns[n]);
    }
    EXPECT_EQ(found->cycle, cycle_by_definition(columns)) << rules;
    EXPECT_EQ(std::tie(found->block.losers, found->block.survivors, found->block.owners),
              std::tie(block.losers, block.survivors, block.owners))
        << rules;
    const auto far = subtraction_table(sets, found->cycle, size - 9, size - 1, budget);
    EXPECT_EQ(far->at({size - 5 + found->cycle.period * power(10, 30)}, 0).losers, columns[size - 5][0]) << rules;
    ++checked;
  }
  EXPECT_GT(checked, 350);
}

TEST(Subtraction, SieveMatchesPlainSolverAndStream) {
  for (const std::string sets :
       {"squares", "primes", "p - 1 for p in primes", "squares vs primes", "fibonacci vs powers(3)",
        "2..  except squares", "multiples(3), 1 vs squares except 1", "t(t + 1)/2 for t in 2.."}) {
    for (const std::string ending : {"", "; misere"}) {
      const Instance instance = game("take " + sets + ending);
      ASSERT_TRUE(is_subtraction(instance)) << sets;
      Budget budget(patient());
      constexpr i64 kLast = 150'000;  // some pieces into the second block
      const Subtraction listed = subtraction_up_to(instance, kLast, budget);
      const auto sieve = sieve_table(listed, kLast, budget);
      EXPECT_TRUE(agrees_with_reference(instance, {.region = Region::cube(instance, 150)}, *sieve)) << sets << ending;
      const auto stream = subtraction_table(listed, std::nullopt, 0, kLast, budget);
      for (i64 n = 0; n <= kLast; ++n)
        ASSERT_EQ(sieve->at({n}, n % 2).losers, stream->at({n}, n % 2).losers) << sets << " at " << n;
    }
  }
}

TEST(Subtraction, StonesFamilyFollowsItsLaw) {
  for (const i64 k : {3, 4, 5, 61, 62, 63, 64, 65, 66, 127, 128, 129, 4096, 100'001}) {
    const Solution solution = solve("take 1, k vs 2, k - 1", {.set = {fmt::format("k={}", k)}, .time = 3600});
    EXPECT_EQ(solution.preperiod, (std::array{2 * k - 3, 4 * k - 4, 2 * k - 2}[k % 3])) << k;
    EXPECT_EQ(solution.eventual_losers, std::vector<std::string>{k % 3 == 1 ? "A" : "B"}) << k;
  }
}

TEST(Subtraction, LastSeatLosesInTheStonesStudy) {
  i64 players = 3;
  for (const i64 settles : {22, 207, 592, 1296, 2442, 4268, 7011, 10792, 15824}) {
    const Solution solution =
        solve("players p; take seat, 2p + 1 - seat", {.set = {fmt::format("p={}", players)}, .time = 3600});
    EXPECT_EQ(solution.preperiod, settles);
    EXPECT_EQ(solution.eventual_losers, std::vector{std::string(1, static_cast<char>('A' + players++ - 1))});
  }
}

TEST(Subtraction, SecondOfThreePlayersNeverAlwaysLoses) {
  for (const std::string ties : {"largest", "smallest", "next", "previous"}) {
    const Solution solution = solve("1,6 vs 2,5 vs 3,4; ties " + ties, patient());
    ASSERT_EQ(solution.status, Status::Proved) << ties;
    ASSERT_FALSE(solution.eventual_losers.empty()) << ties;
    EXPECT_NE(solution.eventual_losers, std::vector<std::string>{"B"});
  }
}

}  // namespace
}  // namespace lastmove
