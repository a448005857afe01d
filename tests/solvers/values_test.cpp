// Canonical values, against the definitions and against playing sums out.
#include <numeric>

#include "game/moves.hpp"
#include "lastmove/lastmove.hpp"
#include "solvers/canonical/game_values.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

/// Game trees as they are, with nothing simplified.
class RawGames {
 public:
  int add(CanonicalForms::Options options) {
    games_.push_back(std::move(options));
    return count(games_) - 1;
  }

  bool is_at_most(int g, int h) {
    if (const auto known = at_most_.find({g, h}); known != at_most_.end()) return known->second;
    return at_most_[{g, h}] = std::ranges::none_of(games_[g][0], [&](int left) { return is_at_most(h, left); }) &&
                              std::ranges::none_of(games_[h][1], [&](int right) { return is_at_most(right, g); });
  }

  int sum(int g, int h) {
    if (const auto known = sums_.find({g, h}); known != sums_.end()) return known->second;
    CanonicalForms::Options options;
    for (const int side : {0, 1}) {
      for (const int move : games_[g].at(side)) options.at(side).push_back(sum(move, h));
      for (const int move : games_[h].at(side)) options.at(side).push_back(sum(g, move));
    }
    return sums_[{g, h}] = add(options);
  }

 private:
  std::deque<CanonicalForms::Options> games_;
  std::map<std::pair<int, int>, bool> at_most_;
  std::map<std::pair<int, int>, int> sums_;
};

TEST(CanonicalForms, AreTheSameExactlyForEqualGames) {
  for (int seed = 0; seed < 25; ++seed) {
    Dice dice(seed);
    Budget budget(patient());
    CanonicalForms forms(budget);
    RawGames raw;
    std::vector<std::pair<int, CanonicalForms::Id>> games{{raw.add({}), forms.number(0)}};
    while (games.size() < 30) {
      std::array<CanonicalForms::Options, 2> options;
      for (const int side : {0, 1}) {
        for (int i = dice.between(seed % 2, 2); i > 0; --i) {
          const auto [tree, form] = games[dice.between(0, count(games) - 1)];
          options[0].at(side).push_back(tree);
          options[1].at(side).push_back(form);
        }
      }
      games.emplace_back(raw.add(options[0]), forms.with_options(options[1]));
    }
    for (int i = 0; i < 15; ++i) {
      const auto [g, h] = std::pair(games[dice.between(0, 14)], games[dice.between(0, 14)]);
      games.emplace_back(raw.sum(g.first, h.first), forms.sum(g.second, h.second));
    }
    for (const auto& [g, form] : games) {
      EXPECT_EQ(forms.wins_starting(form, 0), !raw.is_at_most(g, 0)) << seed;
      for (const auto& [h, other] : games) {
        const bool are_equal = raw.is_at_most(g, h) && raw.is_at_most(h, g);
        ASSERT_EQ(form == other, are_equal) << seed << ": " << forms.describe(form).text;
        ASSERT_EQ(forms.describe(form).text == forms.describe(other).text, are_equal) << seed;
      }
    }
  }
}

TEST(CanonicalForms, HaveTheirUsualNames) {
  Budget budget(patient());
  CanonicalForms forms(budget);
  const auto with = [&](std::vector<int> left, std::vector<int> right) {
    return forms.with_options({std::move(left), std::move(right)});
  };
  const auto sum = [&](const std::vector<int>& parts) {
    return std::accumulate(parts.begin(), parts.end(), forms.number(0), [&](int g, int h) { return forms.sum(g, h); });
  };
  const int zero = forms.number(0);
  const int one = with({zero}, {});
  const int half = with({zero}, {one});
  const int star = with({zero}, {zero});
  const int star2 = with({zero, star}, {zero, star});
  const int up = with({zero}, {star});
  const int down = with({star}, {zero});
  const std::vector<std::pair<int, std::string>> names{{half, "1/2"},
                                                       {with({half}, {one}), "3/4"},
                                                       {with({}, {with({}, {zero})}), "-2"},
                                                       {with({star}, {star}), "0"},
                                                       {star, "*"},
                                                       {sum({star, star2}), "*3"},
                                                       {sum({one, star}), "1*"},
                                                       {up, "↑"},
                                                       {sum({up, star}), "↑*"},
                                                       {sum({down, star}), "↓*"},
                                                       {sum({up, up}), "⇑"},
                                                       {sum({down, down, star}), "⇓*"},
                                                       {sum({up, star2, half}), "1/2↑*2"},
                                                       {sum({up, up, up}), "3·↑"},
                                                       {sum({down, down, down, star, one}), "1+3·↓+*"},
                                                       {sum({up, down}), "0"},
                                                       {with({one}, {zero}), "{1|0}"}};
  for (const auto& [form, name] : names) EXPECT_EQ(forms.describe(form).text, name);
}

TEST(GameValues, SignOfASumMatchesPlayingItOut) {
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const std::string rules =
        dice.fill(dice.pick({"take @, @ vs @, @", "take @, @, @ vs @", "A: octal 0.@@; B: octal 0.@@",
                             "A: take @; B: move n //= 2; B: split 1, n - @"}),
                  6);
    const Instance instance = game(rules + (rules.ends_with("n - 1") ? " if n > 2" : ""));
    Budget budget(patient());
    GameValues values(instance, budget);
    for (int trial = 0; trial < 4; ++trial) {
      const State heaps(heap_rules(), {dice.between(1, 3), dice.between(3, 5), dice.between(5, 8)});
      const auto played = reference(instance, {.position = heaps}, budget);
      for (const int mover : {0, 1}) {
        const Verdict verdict = played->judge(heaps, mover);
        ASSERT_TRUE(verdict.known);
        EXPECT_EQ(values.verdict_of(heaps, mover).losers, verdict.losers) << rules;
      }
    }
  }
}

TEST(GameValues, SettleSumsThatNoSearchCould) {
  const PositionSolution solution = solve_at("take 1, 4 vs 2, 3", "400 of 4, 50 of 1, 300 of 2, 301 of 11", patient());
  EXPECT_EQ(solution.value, "400*");  // 4 is worth 1/2; 2 is {1|0}, and a pair of those is 1; 11 is *
  EXPECT_EQ(solution.result, Outcome::Win);
}

}  // namespace
}  // namespace lastmove
