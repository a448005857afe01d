// The sweep's kernels and the word-parallel grid, on every vector target, against their plain twins.
#include "solvers/bit_rows.hpp"
#include "solvers/grid/grid.hpp"
#include "support.hpp"
#include "sweep/chunk.hpp"

namespace lastmove {
namespace {

std::string printed(const SweepPlan& plan, bool kernels) {
  const std::atomic<bool> stop = false;
  ChunkSolver solver(plan, stop, kernels);
  std::string text;
  for (i64 id = 0; id < plan.chunks(); ++id) {
    const Chunk chunk = solver.solve(id, 0).value();
    for (const auto& [index, players, found, grundy] : chunk.rows) {
      text += fmt::format("{}: {} {} {} {} {}\n", index, found.preperiod, found.period, found.block.losers,
                          found.block.survivors, found.block.owners);
      text += fmt::format("{} {} {}\n", grundy.cycle.preperiod, grundy.cycle.period, grundy.saltus);
    }
  }
  return text;
}

void expect_kernels_match(const std::string& rules, std::vector<std::string> over, std::vector<std::string> subsets,
                          std::optional<int> size = {}, bool grundy = false) {
  SweepPlan plan(rules, {.over = std::move(over), .time = 3600},
                 {.subsets = std::move(subsets), .size = size, .grundy = grundy});
  plan.chunk_size = 150;  // several vectors, and a part of one
  ASSERT_TRUE(SubtractionPattern::of(plan)) << rules;
  const std::string plain = printed(plan, false);
  ASSERT_FALSE(plain.empty());
  on_every_target([&] { EXPECT_TRUE(printed(plan, true) == plain) << rules; });
}

TEST(Sweep, LanesMatchTheEngine) {
  for (int seed = 0; seed < 36; ++seed) {
    Dice dice(seed);
    const int players = 1 + seed % 4;
    std::string rules = dice.fill("take S, @", seed % 3 == 0 ? 32 : 9);
    for (int seat = 1; seat < players; ++seat)
      rules += dice.fill(dice.pick({" vs @, @", " vs S", " vs @, 32", " vs k, @"}), 9);
    rules += std::string(dice.one_in(2) ? "; misere" : "") + "; require k < 3; ties " +
             std::array{"largest", "smallest", "next", "previous", "hostile"}[seed % 5];
    expect_kernels_match(rules, {"k=2..3"}, {seed % 2 == 0 ? "S=1..7" : "S=2,3,5,11,17,31,32"});
  }
}

TEST(Sweep, LongLanesMatchTheEngine) {
  for (int seed = 0; seed < 16; ++seed) {
    Dice dice(seed);
    const std::string rules = dice.fill("take S, @", 64) + std::array{"", " vs @, @", " vs S, @", " vs 64"}[seed % 4] +
                              (seed / 4 % 2 == 0 ? "" : "; misere");
    expect_kernels_match(dice.fill(rules, 64), {}, {seed < 8 ? "S=1,2,5,9,16,32,33" : "S=3,17,40,47,63,64,65"});
  }
}

TEST(Sweep, GrundyLanesMatchTheEngine) {
  for (int seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    const std::string rules =
        dice.fill(dice.pick({"take S", "take S, @", "take S, @, @", "take S, 2..@"}), seed < 8 ? 32 : 70);
    expect_kernels_match(rules, {}, {std::array{"S=1..7", "S=2,3,5,11,17,31,32", "S=1,9,16,33,47,64"}[seed % 3]}, {},
                         true);
  }
  expect_kernels_match("take 1..k", {"k=28..66"}, {}, {}, true);
}

TEST(Sweep, GrundySummaryIsThatOfTheRows) {
  for (const std::string rules : {"take S", "take S, 41"}) {
    const auto records = [&](int threads, bool summary) {
      const Sweep found = sweep(rules, {.time = 3600, .threads = threads},
                                {.subsets = {"S=1..13"}, .summary = summary, .grundy = true});
      return std::tuple(found.period_sum, found.grundy_period_sum, found.max_grundy_period->value,
                        found.max_grundy_period->witness[0].numbers, found.max_grundy_preperiod->value,
                        found.max_grundy_preperiod->witness[0].numbers);
    };
    const auto from_every_row = records(1, false);
    on_every_target([&] { EXPECT_EQ(records(2, true), from_every_row); });
  }
}

TEST(Sweep, InterleavedGamesMatchTheEngine) {
  expect_kernels_match("take a, b, m - b, m - a, m; require a < b and 2b < m", {"m=33,40,67", "a=1..20", "b=1..20"},
                       {});
  expect_kernels_match("take S", {}, {"S=1,7,8,31,33,63,64,65,100,127,128"}, 3);
  expect_kernels_match("take a..b, 70", {"a=1..9", "b=1,40,66"}, {});
}

TEST(Sweep, OtherUsesOfASetAreNotMisread) {
  for (const std::string rules : {"take 1..6 except S", "take 2t for t in S", "take S; require 2 in S",
                                  "take 1; take S if n > 9", "take 1; add S if n = 0"}) {
    const SweepPlan plan(rules, patient(), {.subsets = {"S=1..4"}});
    EXPECT_EQ(printed(plan, true), printed(plan, false)) << rules;
  }
}

TEST(Sweep, SummaryIsTheSameForAnyThreadsAndTarget) {
  using Family = std::pair<std::string, std::vector<std::string>>;
  for (const Family& family : {Family("take S", {"S=1..14"}), Family("take S vs T", {"S=1..6", "T=1..7"}),
                               Family("take S, 41", {"S=9..20"})}) {
    const auto records = [&](int threads, bool summary) {
      const Sweep found =
          sweep(family.first, {.time = 3600, .threads = threads}, {.subsets = family.second, .summary = summary});
      return std::tuple(found.games, found.period_sum, found.classes, found.max_period->value,
                        found.max_period->witness.back().numbers, found.max_preperiod->value,
                        found.max_preperiod->witness.back().numbers);
    };
    const auto from_every_row = records(1, false);
    on_every_target([&] {
      for (const int threads : {1, 3}) EXPECT_EQ(records(threads, true), from_every_row);
    });
  }
}

TEST(Grid, MatchesPlainSolver) {
  for (int seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    const bool three = seed % 3 == 0;
    std::string rules = three ? "piles a, b, c; take 1 from c\n" : "piles a, b\n";
    rules += dice.some({"take @ from any", "take @ from all", "move a -= @, b -= @", "A: take @ from b",
                        "B: take 62 + @ from a", "move a -= 63 + @, b -= 1"},
                       1, 3, 4);
    const Instance instance = game(rules + (dice.one_in(3) ? "misere" : ""));
    Demand demand{.region = Region::cube(instance, 4)};
    demand.region.axes[seed % 2] = {{0, 140}};
    Budget budget(patient());
    on_every_target(
        [&] { EXPECT_TRUE(agrees_with_reference(instance, demand, *solve_grid(instance, demand, budget))) << rules; });
  }
}

TEST(Grid, SumsOfBitsMatchAddingEachBit) {
  for (int size = 0; size < 60; ++size) {
    Dice dice(size);
    std::vector<u64> words(size);
    BitSums plain;
    for (int place = 0; place < 64 * size; ++place) {
      if (!dice.one_in(1 + size % 3)) continue;
      words[place / 64] |= u64{1} << place % 64;
      ++plain.count;
      plain.places += place;
    }
    on_every_target([&] {
      EXPECT_EQ(sum_bits(words).count, plain.count) << size;
      EXPECT_EQ(sum_bits(words).places, plain.places) << size;
    });
  }
}

TEST(Grid, CountingRowByRowMatchesExaminingEachPosition) {
  const Options options{.over = {"a=3..200", "b=70..150, 160"}, .time = 3600};
  for (const std::string rules :
       {"piles a, b; move any -= 1, other -= 2; take 5 from b", "piles a, b; take 1, 4 vs 2 from any; misere"}) {
    const std::string plain = to_json(lastmove::find(rules, "depth mod 2 >= 0 and loss", options));
    on_every_target([&] { EXPECT_EQ(to_json(lastmove::find(rules, "loss", options)), plain); });
  }
}

}  // namespace
}  // namespace lastmove
