// Grundy values, and different spellings of one game.
#include <algorithm>
#include <set>

#include "queries/methods.hpp"
#include "solvers/all_but/all_but.hpp"
#include "solvers/amounts.hpp"
#include "solvers/heap_search/heap_search.hpp"
#include "solvers/heap_sums.hpp"
#include "solvers/splitting/octal_planes.hpp"
#include "solvers/splitting/splitting.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

HeapValues by_plain_mex(const Instance& instance, i64 last) {
  Budget budget(patient());
  HeapValues heap;
  split_values(instance, last, heap, budget);
  return heap;
}

void expect_sparse_matches_mex(const std::string& rules, i64 last) {
  const Instance instance = game(rules);
  ASSERT_TRUE(as_octal(instance)) << rules;
  Budget budget(patient());
  const HeapValues sparse = splitting_values(instance, last, budget);
  const HeapValues plain = by_plain_mex(instance, last);
  for (i64 n = 0; n <= last; ++n) ASSERT_EQ(sparse.at(n), plain.at(n)) << rules << " at " << n;
}

TEST(Octal, SparseSpaceMatchesPlainMex) {
  for (int seed = 0; seed < 80; ++seed) {
    Dice dice(seed);
    expect_sparse_matches_mex(fmt::format("octal {}.{}{}{}", seed % 5 == 0 ? 4 : 0, dice.between(0, 7),
                                          dice.between(0, 7), dice.between(1, 7)),
                              500);
  }
}

TEST(Octal, BlocksMatchPlainMexOnEveryTarget) {
  std::vector<std::string> games{"octal 0.6",   "octal 0.16",  "octal 0.56",
                                 "octal 0.127", "octal 0.007", "split a, n - a for a in 1..n - 1 if 2a != n"};
  Dice dice(1);
  while (games.size() < 30)
    games.push_back(fmt::format("octal {}.{}{}{}{}", dice.one_in(5) ? 4 : 0, dice.between(0, 7), dice.between(0, 7),
                                dice.between(0, 7), dice.between(4, 7)));
  for (int i = 0; i < count(games); ++i) {
    const i64 last = i < 6 ? 5000 : 1500;
    const HeapValues plain = by_plain_mex(game(games[i]), last);
    on_every_target([&] {
      Budget budget(patient());
      const HeapValues sparse = splitting_values(game(games[i]), last, budget);
      for (i64 n = 0; n <= last; ++n) ASSERT_EQ(sparse.at(n), plain.at(n)) << games[i] << " at " << n;
    });
  }
}

std::vector<std::uint32_t> by_planes(const std::string& rules, std::span<const std::uint32_t> known, i64 last,
                                     int threads) {
  Budget budget({.time = patient().time, .threads = threads});
  std::vector<std::uint32_t> values(known.begin(), known.end());
  SparseSpace space(as_octal(game(rules)).value(), values);
  for (OctalPlanes planes(space, budget); std::ssize(values) <= last;) planes.add_values(last + 1);
  return values;
}

TEST(Octal, PlanesMatchPlainMexOnEveryTarget) {
  constexpr i64 kKnown = 600;
  constexpr i64 kLast = 3200;
  for (const std::string rules : {"octal 0.007", "octal 0.04", "octal 0.0407", "octal 4.007", "octal 0.204"}) {
    const std::vector<std::uint32_t> plain = by_plain_mex(game(rules), kLast).values;
    on_every_target([&] { EXPECT_EQ(by_planes(rules, std::span(plain).first(kKnown), kLast, 1), plain) << rules; });
  }
}

/// Any numbers serve as the first values. These make the sizes large enough to share, and the values need four digits.
TEST(Octal, PlanesGoOnFromAnyValuesOnAnyThreads) {
  constexpr int kKnown = 42'000;
  constexpr int kLast = kKnown + 2200;
  for (const int most : {1000, 3000}) {
    Dice dice(most);
    std::vector<std::uint32_t> plain{0};
    while (std::ssize(plain) < kKnown) plain.push_back(dice.between(0, most));
    for (int n = kKnown; n <= kLast; ++n) {
      std::vector<char> seen(1 << 14);
      for (int part = 0; 2 * part <= n - 3; ++part) seen[plain[part] ^ plain[n - 3 - part]] = 1;
      plain.push_back(std::ranges::find(seen, 0) - seen.begin());
    }
    const auto known = std::span(plain).first(kKnown);
    EXPECT_EQ(by_planes("octal 0.007", known, kLast, 3), plain) << most;
    on_every_target([&] {
      EXPECT_TRUE(
          std::ranges::equal(by_planes("octal 0.007", known, kKnown + 150, 1), std::span(plain).first(kKnown + 151)));
    });
  }
}

/// These have a sparse space, so the planes search only near. 0.127 has rare heaps beyond that, and 0.376 meets new
/// ones.
TEST(Octal, PlanesMatchBlocksWhereRareHeapsAreFew) {
  constexpr i64 kKnown = 12'000;
  constexpr i64 kLast = 40'000;
  for (const std::string rules : {"octal 0.6", "octal 0.16", "octal 0.127", "octal 0.376", "octal 0.354"}) {
    Budget budget(patient());
    const std::vector<std::uint32_t> values = splitting_values(game(rules), kLast, budget).values;
    EXPECT_TRUE(by_planes(rules, std::span(values).first(kKnown), kLast, 3) == values) << rules;
  }
}

/// Each is long enough for threads to join in. 0.376 still meets rare heaps then, so some guesses fail.
TEST(Octal, ThreadsFindTheSameValues) {
  for (const auto& [code, last] : {std::pair("0.376", 200'000), {"0.014", 160'000}, {"0.F6", 5000}}) {
    const Instance instance = game(fmt::format("octal {}", code));
    Budget alone({.time = patient().time, .threads = 1});
    const std::vector<std::uint32_t> values = splitting_values(instance, last, alone).values;
    Budget shared({.time = patient().time, .threads = 3});
    EXPECT_TRUE(splitting_values(instance, last, shared).values == values) << code;
    HeapValues part;
    shared.attempt(alone.spent() * 3 / 4, [&] { part = splitting_values(instance, last, shared); });
    EXPECT_LT(part.values.size(), values.size()) << code;
    EXPECT_TRUE(std::ranges::mismatch(part.values, values).in1 == part.values.end()) << code;
  }
}

/// They have options with no, one and two heaps of the batch, sizes that do not exist, and a move that is not compiled.
TEST(Splits, ThreadsFindTheSameValues) {
  for (const std::string rules : {"split a, n - a for a in 2..n - 2 if a mod 3 = 1; take 5",
                                  "split a, n - a - 1 for a in 1..n - 2; split n - 1, n - 2; require n mod 7 != 6",
                                  "split a, n - 2a for a in 1..n; split n - 3, 1 if n^9 mod 5 = 1; take squares"}) {
    constexpr i64 kLast = 1800;
    const Instance instance = game(rules);
    Budget alone({.time = patient().time, .threads = 1});
    Budget shared({.time = patient().time, .threads = 3});
    EXPECT_TRUE(splitting_values(instance, kLast, shared).values == splitting_values(instance, kLast, alone).values)
        << rules;
  }
}

TEST(Splits, ThreadsReportTheFirstHeapThatGrows) {
  const Instance instance = game("split a, n - a for a in 2..n - 2; split 1, n + 1 if n > 1700");
  Budget shared({.time = patient().time, .threads = 3});
  try {
    splitting_values(instance, 1800, shared);
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_NE(std::string_view(error.what()).find("From a heap of 1701,"), std::string_view::npos) << error.what();
  }
}

TEST(Octal, SplitsAreReadAsCodes) {
  for (int seed = 0; seed < 80; ++seed) {
    Dice dice(seed);
    const int taken = dice.between(0, 3);
    expect_sparse_matches_mex(
        fmt::format(fmt::runtime("split a, n - {0} - a for a in " + dice.pick({"0", "1"}) +
                                 dice.pick({"..n - {0}", "..n - {0} - 1", "..", "..n"}) +
                                 dice.pick({"", " if 2a != n - {0}", " if 2a < n - {0}", " if a >= n - {0} - a"})),
                    taken) +
            dice.some({"\ntake @"}, 0, 1, 3),
        120);
  }
  EXPECT_FALSE(as_octal(game("split a, n - a for a in 2..n - 2")));
  EXPECT_FALSE(as_octal(game("octal 0.77 if n > 9")));
}

TEST(Octal, KaylesIsTheSameAsASplit) {
  EXPECT_EQ(to_json(solve("octal 0.77", patient())),
            to_json(solve("split a, n - t - a for t in 1, 2 for a in 0..n - t", patient())));
}

TEST(Octal, HexadecimalDigitsAllowThreeHeaps) {
  constexpr int kLast = 24;
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const std::array digits{4 * dice.between(0, 3), dice.between(0, 15), dice.between(8, 15)};
    const std::string rules = fmt::format("octal {:X}.{:x}{:X}", digits[0], digits[1], digits[2]);
    const Table found = table(rules, {.over = {fmt::format("n=0..{}", kLast)}, .time = patient().time}, "grundy");
    std::vector<int> values;
    for (int n = 0; n <= kLast; ++n) {
      std::set<int> reached;
      for (int taken = 0; taken < 3; ++taken) {
        for (int a = 0; a <= n - taken; ++a) {
          for (int b = 0, c = n - taken - a; c >= 0; ++b, --c) {
            const int heaps = std::min(a, 1) + std::min(b, 1) + std::min(c, 1);
            if ((digits.at(taken) >> heaps & 1) != 0) reached.insert(values[a] ^ values[b] ^ values[c]);
          }
        }
      }
      for (values.push_back(0); reached.contains(values[n]);) ++values[n];
      EXPECT_EQ(found.rows[n].cells[0], std::to_string(values[n])) << rules << " at " << n;
    }
  }
}

TEST(Heaps, XorMatchesSearchingTheSums) {
  for (const std::string rules :
       {"octal 0.77", "octal 4.07", "split a, n - a for a in 1..n - 1 if 2a != n",
        "take 1; split floor(n/3), floor(n/3), 1 if n > 3", "require n != 3; split a, n - a - 1 for a in 0..n"}) {
    const Instance instance = game(rules);
    Budget budget(patient());
    const auto by_values = std::make_unique<HeapValueOracle>(by_plain_mex(instance, 12));
    HeapSearch by_search(instance, false, budget);
    for (i64 a = 4; a <= 7; ++a) {
      for (i64 b = a; b <= 9; ++b)
        EXPECT_EQ(by_values->judge({heap_rules(), {a, b}}, 0).losers, by_search.solve({a, b}, 0).losers)
            << rules << a << b;
    }
  }
}

TEST(Heaps, AgreeWithPiles) {
  Dice dice(1);
  for (int trial = 0; trial < 40; ++trial) {
    const std::string amounts = dice.pick({"1..", "1, 3, 4", "squares", "1.. except 2"});
    const std::string position = dice.fill("@,@,@", 7);
    const auto heaps = solve_at("take " + amounts, position, patient());
    const auto piles = solve_at("piles a, b, c; take " + amounts + " from any", position, patient());
    EXPECT_EQ(heaps.result, piles.result) << amounts << " at " << position;
    EXPECT_EQ(heaps.grundy, piles.grundy);
    EXPECT_EQ(heaps.depth, piles.depth);
  }
}

TEST(AllBut, ArithmeticPeriodMatchesPlainSolver) {
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const std::string rules = dice.fill("take 1.. except @, @, @", 9);
    const Instance instance = game(rules);
    Budget budget(patient());
    HeapValues heap;
    const std::vector<i64> excluded = as_all_but(instance, budget).value();
    all_but_values(excluded, heap, budget);
    const Cycle cycle = heap.cycle.value();
    if (cycle.preperiod > 0) {
      EXPECT_NE(heap.at(cycle.preperiod - 1 + cycle.period), heap.at(cycle.preperiod - 1).value() + heap.saltus)
          << rules;
    }
    const auto oracle = all_but_oracle(instance, std::move(heap), excluded);
    EXPECT_TRUE(agrees_with_reference(instance, {.region = Region::cube(instance, 160), .grundy = true}, *oracle))
        << rules;
    const State heaps(heap_rules(), {dice.between(1, 30), dice.between(31, 60)});
    std::vector<State> winning;
    for_each_option(instance, heaps, 0, budget, [&](const State& next) {
      if (oracle->judge(next, 1).grundy == 0) winning.push_back(next);
      return true;
    });
    EXPECT_TRUE(std::ranges::is_permutation(listed_wins(*oracle, heaps), winning)) << rules;
  }
}

}  // namespace
}  // namespace lastmove
