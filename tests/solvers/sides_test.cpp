// Teams and scores, against tables that are worked out here from the amounts alone.
#include <fmt/ranges.h>

#include <ranges>

#include "lastmove/lastmove.hpp"
#include "plain_truth.hpp"
#include "queries/methods.hpp"

namespace lastmove {
namespace {

constexpr int kLastSize = 3000;

/// One pile. Each seat takes either of two amounts, and the seats in `team` are one side.
struct Sides {
  std::vector<std::array<int, 2>> amounts;
  std::vector<bool> team;

  Sides(Dice& dice, int players) : team(players) {
    for (int seat = 0; seat < players; ++seat) amounts.push_back({dice.between(1, 3), dice.between(2, 6)});
    for (int seat = 0; seat + 1 < players; ++seat) team[seat] = seat == 0 || dice.one_in(2);
  }

  [[nodiscard]] int next(int seat) const { return (seat + 1) % count(team); }

  [[nodiscard]] std::string rules() const {
    std::string text = fmt::format("players {}\nteam", team.size());
    for (int seat = 0; seat < count(team); ++seat) text += team[seat] ? fmt::format(" {:c},", 'A' + seat) : "";
    for (int seat = 0; seat < count(team); ++seat)
      text += fmt::format("\n{:c}: take {}", 'A' + seat, fmt::join(amounts[seat], ", "));
    return text + "\n";
  }

  /// For each size and mover, the best over the moves of `gain` and what is left. `stuck` is the worth of no move.
  [[nodiscard]] std::vector<std::vector<int>> minimax(FunctionRef<int(int size, int taken)> gain,
                                                      FunctionRef<int(int seat)> stuck) const {
    std::vector<std::vector<int>> worth(kLastSize + 1);
    for (int n = 0; n <= kLastSize; ++n) {
      for (int seat = 0; seat < count(team); ++seat) {
        std::optional<int> best;
        for (const int taken : amounts[seat]) {
          if (taken > n) continue;
          const int value = gain(n, taken) + worth[n - taken][next(seat)] * (team[seat] == team[next(seat)] ? 1 : -1);
          best = std::max(best.value_or(value), value);
        }
        worth[n].push_back(best.value_or(stuck(seat)));
      }
    }
    return worth;
  }
};

TEST(Teams, PeriodsAndTheoremsMatchMinimax) {
  int theorems = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Dice dice(seed);
    const Sides sides(dice, dice.between(3, 4));
    const bool misere = dice.one_in(2);
    const std::string rules = sides.rules() + (misere ? "misere" : "");
    const auto worth = sides.minimax(
        [](int, int) { return 0; },
        [&](int seat) {
          return misere && sides.team[seat] != sides.team[(seat + count(sides.team) - 1) % count(sides.team)] ? 1 : -1;
        });
    const Solution solution = solve(rules, patient());
    ASSERT_EQ(solution.status, Status::Proved) << rules;
    const i64 first = *solution.preperiod;
    for (i64 n = first; n < first + 200; ++n) ASSERT_EQ(worth[n], worth[n + *solution.period]) << rules;
    if (first > 0) EXPECT_NE(worth[first - 1], worth[first - 1 + *solution.period]) << rules;
    const Instance instance = game(rules);
    PlainTruth truth(instance, 60);
    const Proof proof = seed % 3 == 0 ? prove(rules, patient()) : Proof();
    theorems += proof.certificate.empty() ? 0 : 1;
    for (int mover = 0; mover < instance.players(); ++mover) {
      const Expr losing = proof.losing.empty() ? nullptr : truth.condition(proof.losing.at(instance.seats[mover].name));
      for (int n = 0; n <= 60; ++n) {
        EXPECT_EQ(truth.outcome({n}, mover) == Outcome::Loss, worth[n][mover] < 0) << rules << n;
        if (losing) EXPECT_EQ(holds(losing, Fields{n}), worth[n][mover] < 0) << rules << n;
      }
    }
  }
  EXPECT_GE(theorems, 4);
}

TEST(Teams, TheoremsOnTwoPilesMatchThePlainSolver) {
  for (const std::string ending : {"", "misere", "win if a + b = 2", "lose if a = 0"}) {
    const std::string rules = "players 3; team A, B; piles a, b; take 1 from any; " + ending;
    const Instance instance = game(rules);
    const Proof proof = prove(rules, patient());
    ASSERT_EQ(proof.status, Status::Proved) << rules;
    PlainTruth truth(instance, 12);
    for (int mover = 0; mover < instance.players(); ++mover) {
      const Expr losing = truth.condition(proof.losing.at(instance.seats[mover].name));
      truth.for_each([&](const Fields& piles) {
        EXPECT_EQ(holds(losing, piles), truth.outcome(piles, mover) == Outcome::Loss) << rules;
      });
    }
  }
}

TEST(Scores, LeadsAndTheirPeriodsMatchMinimax) {
  using Gain = int (*)(int size, int taken);
  const std::vector<std::pair<std::string, Gain>> scorings{
      {"taken", [](int, int taken) { return taken; }},
      {"3 - taken", [](int, int taken) { return 3 - taken; }},
      {"taken * (n mod 3)", [](int size, int taken) { return taken * (size % 3); }},
      {"min(n, 20)", [](int size, int) { return std::min(size, 20); }}};
  int growing = 0;
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    Sides sides(dice, seed % 5 == 0 ? 3 : 2);
    if (seed % 3 == 0) sides.amounts[1] = sides.amounts[0];
    const auto& [points, gain] = scorings[seed % scorings.size()];
    const std::string rules = sides.rules() + "score " + points;
    const auto worth = sides.minimax(gain, [](int) { return 0; });
    const Instance instance = game(rules);
    Budget budget(patient());
    const auto oracle = solve_region(instance, {.region = Region::cube(instance, kLastSize)}, budget);
    for (int n = 0; n <= kLastSize; n += 1 + n / 50) {
      for (int mover = 0; mover < instance.players(); ++mover)
        ASSERT_EQ(oracle->at({n}, mover).score, worth[n][mover]) << rules << " at " << n;
    }
    if (!oracle->repeats()) continue;  // its sizes gain at different rates
    const Solution solution = solve(rules, patient());
    const auto repeats_at = [&](i64 n) {
      return std::ranges::all_of(std::views::iota(0, instance.players()), [&](int mover) {
        return worth[n + *solution.score_period][mover] - worth[n][mover] ==
               *solution.score_saltus * instance.sign(0, mover);
      });
    };
    const i64 first = solution.score_preperiod.value();
    for (i64 n = first; n + *solution.score_period <= kLastSize; ++n)
      ASSERT_TRUE(repeats_at(n)) << rules << " at " << n;
    if (first > 0) EXPECT_FALSE(repeats_at(first - 1)) << rules;
    for (i64 n = solution.preperiod.value(); n + *solution.period <= kLastSize; ++n)
      ASSERT_TRUE((worth[n][0] <=> 0) == (worth[n + *solution.period][0] <=> 0)) << rules << " at " << n;
    growing += solution.score_saltus != 0 ? 1 : 0;
  }
  EXPECT_GE(growing, 10);
}

TEST(Scores, OfHeapsMatchNamedPiles) {
  for (int seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    const std::string amounts = dice.fill("@, @", 4);
    const std::string rest = dice.pick({"; score taken^2", "; score 1; choose 1..2 piles"});
    const std::string position = dice.fill("@,@,@", 6);
    const auto heaps = solve_at("take " + amounts + rest, position, patient());
    const auto piles = solve_at("piles a, b, c; take " + amounts + " from any" + rest, position, patient());
    EXPECT_EQ(heaps.score.value(), piles.score.value()) << amounts << rest << " at " << position;
    for (const auto& option : heaps.options) EXPECT_LE(option.score, heaps.score);
  }
}

}  // namespace
}  // namespace lastmove
