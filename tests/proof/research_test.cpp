// Wedges, small Grundy values, divisors, own number systems and hexadecimal periods, against tables and when spoiled.
#include "automata/phases.hpp"
#include "game/arithmetic_period.hpp"
#include "proof/formulas/prover.hpp"
#include "proof/plane/chamber_decider.hpp"
#include "proof/plane/plane_decider.hpp"
#include "queries/own_system.hpp"
#include "solvers/splitting/splitting.hpp"
#include "solvers/splitting/three_heaps.hpp"
#include "theorems.hpp"

namespace lastmove {
namespace {

TEST(Wedges, TheirDeciderAgreesWithZ3) {
  Budget budget(patient());
  const Theorem blank = Theorem::blank(shared_game("piles a, b; take 1 from any"));
  const Obligations obligations(blank, budget);
  const auto z3 = make_decider(budget);
  PlaneDecider plane(budget);
  int impossible = 0;
  for (int seed = 0; seed < 80; ++seed) {
    Dice dice(seed);
    std::string text = "a >= 0 and b >= 0";
    for (int tests = 0; tests < 4; ++tests)
      text += " and " + dice.fill(dice.pick({"@a - @b > @", "@a < @b - @", "@a = @b + @", "(@a + b) mod (@ + 1) = 1",
                                             "a > 9*@", "(a mod 3 = 0 or @b < @a)", "b >= @a - @"}),
                                  5);
    const Expr test = tidy(condition(*blank.instance, text));
    const auto example = plane.example(obligations, test);
    ASSERT_EQ(example.has_value(), z3->example(obligations, test).has_value()) << text;
    EXPECT_TRUE(!example || holds(test, *example)) << text;
    impossible += example ? 0 : 1;
  }
  EXPECT_GT(impossible, 10);
  EXPECT_LT(impossible, 70);
}

TEST(Wedges, ASpoiledTheoremIsRefused) {
  const Theorem theorem = *proved_theorem("piles a, b; move a -= 1, b -= 2; move a -= 2, b -= 1", Search::Formulas);
  Budget budget(patient());
  PlaneDecider plane(budget);
  ASSERT_TRUE(TheoremChecker::accept(theorem, plane));
  Dice dice(1);
  for (int trial = 0; trial < 5; ++trial)
    EXPECT_FALSE(TheoremChecker::accept(spoiled_at_one_position(theorem, dice, 40), plane));
}

TEST(SortedPiles, TheirDeciderAgreesWithZ3) {
  Budget budget(patient());
  const Theorem blank = Theorem::blank(shared_game("piles a, b, c; take 1 from any"));
  const Obligations obligations(blank, budget);
  const auto z3 = make_decider(budget);
  ChamberDecider chambers(*z3);
  int impossible = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    std::string text = "min(a, b, c) >= 0";
    for (int tests = 0; tests < 4; ++tests)
      text += " and " + dice.fill(dice.pick({"a > b + @", "b > @c", "c > a", "@*max(a, b) < b + c - @", "min(a, c) = @",
                                             "(a + b + c - max(a, b, c)) mod 2 = 1"}),
                                  3);
    const Expr test = tidy(condition(*blank.instance, text));
    const auto example = chambers.example(obligations, test);
    ASSERT_EQ(example.has_value(), z3->example(obligations, test).has_value()) << text;
    EXPECT_TRUE(!example || holds(test, *example)) << text;
    impossible += example ? 0 : 1;
  }
  EXPECT_GT(impossible, 3);
  EXPECT_LT(impossible, 27);
}

TEST(SortedPiles, ProveSlowNimAndNoSpoiledTheorem) {
  Budget budget(patient());
  const auto z3 = make_decider(budget);
  const auto game = shared_game("piles a, b, c; take 1 from any; choose 2 piles");
  const Theorem theorem = *prove_by_sorted_piles({game, nullptr, budget, &solve_region, *z3}).theorem.value();
  ChamberDecider chambers(*z3);
  Dice dice(1);
  for (int trial = 0; trial < 3; ++trial)
    EXPECT_FALSE(TheoremChecker::accept(spoiled_at_one_position(theorem, dice, 30), chambers));
}

bool passes_phases(const std::vector<DigitPhase>& phases, const Tuple& piles, int digits) {
  int phase = 0;
  std::vector<Number> counted = piles;
  for (int place = digits - 1; place >= 0 && phase != kDead; --place) {
    const auto has_one = [&](const Number& pile) { return (pile.small() >> place & 1) != 0; };
    const auto [to, sets_aside] = phases[phase].steps.at(std::ranges::count_if(counted, has_one));
    if (sets_aside == DigitPhase::SetsAside::ThoseWithOne) std::erase_if(counted, has_one);
    if (sets_aside == DigitPhase::SetsAside::ThoseWithZero) std::erase_if(counted, std::not_fn(has_one));
    phase = to;
  }
  return phase != kDead && phases[phase].accepts;
}

TEST(Phases, SayJustWhatTheAutomatonDoes) {
  const Instance instance = game("piles a, b, c; take 1 from any");
  Budget budget(patient());
  const auto automaton_of = [&](const std::string& text) {
    return AutomataDecider(binary(), budget).automaton_of(condition(instance, text), {0, 1, 2});
  };
  for (const char* text : {"(a xor b xor c) = 1", "a = b or b = c or a = c", "min(a, b, c) = 0", "a + b + c = 5"}) {
    const Automaton automaton = automaton_of(text);
    const auto phases = phases_of(automaton);
    ASSERT_TRUE(phases || text[0] != '(') << text;
    for (int all = 0; phases && all < 4096; ++all) {
      const Tuple piles{all % 16, all / 16 % 16, all / 256};
      ASSERT_EQ(passes_phases(*phases, piles, 4), automaton.accepts(piles)) << text << ' ' << all;
    }
  }
  EXPECT_TRUE(phases_of(automaton_of("(a xor b xor c) = 0 or min(a, b, c) = max(a, b, c)")));
  EXPECT_FALSE(phases_of(automaton_of("a + b = c")));
}

TEST(SmallValues, AgreeWithTheTableAndAreRefusedWhenSwapped) {
  for (const char* rules : {"move n -= 1; move n /= 2", "move n -= 1; move n /= 3"}) {
    Budget budget(patient());
    const auto instance = shared_game(rules);
    const Theorem theorem = *find_values(instance, nullptr, budget).value();
    const auto plain = reference(*instance, {.region = Region::cube(*instance, 700), .grundy = true}, budget);
    for (int n = 0; n <= 700; ++n)
      ASSERT_EQ(value_at(theorem.grundy, Fields{n}), plain->at({n}, 0).grundy) << rules << n;
    EXPECT_FALSE(
        passes_with(theorem, [](Theorem& each) { std::swap(each.grundy[0][1].when, each.grundy[0][2].when); }));
  }
}

TEST(DivisorBounds, LieOnEitherSideOfTheTruth) {
  Budget budget(patient());
  const Instance instance = game("move n -= m for m in divisors(n)");
  for (const NumberSystem& system : number_systems()) {
    const auto bounds = DivisorBounds::of(instance, instance.seats[0].simple_moves[0], &system, budget);
    ASSERT_EQ(bounds.has_value(), system.is_base() && system.radix() != 6 && system.radix() != 10) << system.name;
    if (!bounds) continue;
    const std::array tests{bounds->surely(), bounds->possibly(), bounds->may_be_another_factor(),
                           bounds->has_other_factors()};
    for (int n = 0; n <= 64; ++n) {
      bool has_another = false;
      for (int m = 0; m <= n + 1; ++m) {
        const bool divides = n > 0 && m > 0 && n % m == 0;
        const Fields point{n, m};
        ASSERT_TRUE(divides ? holds(tests[1], point) : !holds(tests[0], point)) << system.name << ' ' << n << ' ' << m;
        has_another = has_another || (divides && holds(tests[2], point));
      }
      ASSERT_EQ(has_another, holds(tests[3], Fields{n, 0})) << system.name << ' ' << n;
    }
  }
}

TEST(DivisorBounds, ProveATrueTheoremAndNoSpoiledOne) {
  const Theorem theorem = *proved_theorem("move n -= m for m in divisors(n) if 1 < m < n", Search::Thorough);
  ASSERT_NE(theorem.system, nullptr);
  Dice dice(1);
  for (int trial = 0; trial < 6; ++trial) EXPECT_FALSE(passes(spoiled_at_one_position(theorem, dice, 300)));
}

std::optional<Proved<OwnSystem>> own_system_of(const std::string& rules, Budget& budget) {
  AutomataDecider decider(binary(), budget);
  return SchwenkChecker::check(shared_game(rules), decider);
}

TEST(OwnSystem, AgreesWithThePlainSolver) {
  for (int seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    const std::string rules = dice.fill(dice.pick({"memory m = n - 1; move n -= t, m = @t + @ - 1 for t in 1..m",
                                                   "memory m = @; move n -= t, m = t for t in 1..@m",
                                                   "memory m = n - 1; move n -= t, m = t + floor(@t/2) for t in 1..m"}),
                                        5);
    Budget budget(patient());
    const Proved<OwnSystem> system = own_system_of(rules, budget).value();
    const Instance instance = game(rules);
    const auto oracle = own_system_oracle(system, budget);
    EXPECT_EQ(system->opens_with_all_but_one, rules.starts_with("memory m = n - 1"));
    const auto plain = reference(instance, {.region = {{{{0, 60}}, {{0, 12}}}}}, budget);
    for (int n = 0; n <= 60; ++n) {
      for (int m = 0; m <= 12; ++m)
        ASSERT_EQ(oracle->at({n, m}, 0).losers, plain->at({n, m}, 0).losers) << rules << " at " << n << ", " << m;
    }
  }
}

TEST(OwnSystem, IsRefusedWhereAPremiseFails) {
  Budget budget(patient());
  for (const char* move : {"m = 3t for t in 2..m", "m = 3t for t in 1..m if t != 77", "m = 3t for t in 1..m; misere",
                           "m = 3t for t in 1..m; win if n = 5", "m = 3t for t in 1..m; require n != 900",
                           "m = min(3t, 500) for t in 1..m", "m = 3t + 7*(t mod 2) for t in 1..m",
                           "m = 3t for t in 1..m; players 3", "m = 3t + n for t in 1..m"})
    EXPECT_FALSE(own_system_of(fmt::format("memory m = n - 1; move n -= t, {}", move), budget)) << move;
}

TEST(Hexadecimal, ValuesAndPeriodsMatchPlainMex) {
  constexpr i64 kLast = 150;
  int periods = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    const std::string rules = fmt::format("octal {}.{:X}{:X}", dice.pick({"0", "0", "0", "4", "8"}),
                                          dice.between(0, 15), dice.between(8, 15));
    const Instance instance = game(rules);
    Budget budget(patient());
    HeapValues fast;
    hexadecimal_values(as_hexadecimal(instance).value(), kLast, fast, budget);
    HeapValues plain;
    split_values(instance, kLast, plain, budget);
    for (i64 n = 0; n <= kLast; ++n) ASSERT_EQ(fast.at(n), plain.at(n)) << rules << " at " << n;
    periods += fast.cycle ? 1 : 0;
  }
  EXPECT_GT(periods, 5);
}

/// Each value is sought by itself, among the smallest heap and the values of the other two.
std::vector<std::uint32_t> by_pairs(const HexadecimalCode& code, i64 last) {
  constexpr int kBound = 2048;
  std::vector<std::uint32_t> values;
  std::vector<std::array<bool, kBound>> of_two(last + 1);
  const auto reaches = [&](i64 size, std::uint32_t value) {
    for (i64 taken = 0; taken <= size && taken < std::ssize(code.digits); ++taken) {
      const i64 rest = size - taken;
      if (code.allows(taken, rest == 0 ? 0 : 1) && (rest == 0 ? 0 : values[rest]) == value) return true;
      if (code.allows(taken, 2) && of_two[rest][value]) return true;
      for (i64 small = code.allows(taken, 3) ? rest / 3 : 0; small > 0; --small) {
        if (of_two[rest - small][value ^ values[small]]) return true;
      }
    }
    return false;
  };
  for (i64 size = 0; size <= last; ++size) {
    for (i64 small = 1; 2 * small <= size; ++small) of_two[size].at(values[small] ^ values[size - small]) = true;
    std::uint32_t value = 0;
    while (reaches(size, value)) ++value;
    values.push_back(value);
  }
  return values;
}

/// The first game's values pass 1,024, and so fill more words than are searched at once.
TEST(Hexadecimal, LargeValuesMatchASearchForEach) {
  for (const auto& [digits, last] : {std::pair("0.F6", 1750), {"0.9B", 700}, {"8.3D", 700}, {"0.1FC", 700}}) {
    const HexadecimalCode code = as_hexadecimal(game(fmt::format("octal {}", digits))).value();
    Budget budget(patient());
    std::vector<std::uint32_t> values;
    for (ThreeHeapSolver solver(code, values, budget); std::ssize(values) <= last;) solver.add_value();
    EXPECT_TRUE(values == by_pairs(code, last)) << digits;
  }
}

TEST(Hexadecimal, OnlyTheTruePeriodGoesOnForEver) {
  for (const auto& [rules, growth] :
       {std::pair("octal 0.3F", Growth{{0, 6}, 3}), {"octal 0.28", Growth{{1, 53}, 16}}}) {
    const Instance instance = game(rules);
    const HexadecimalCode code = as_hexadecimal(instance).value();
    Budget budget(patient());
    HeapValues heap;
    split_values(instance, 60, heap, budget);
    EXPECT_TRUE(goes_on_for_ever(code, heap.values, growth, budget)) << rules;
    EXPECT_FALSE(goes_on_for_ever(code, heap.values, {growth.cycle, growth.saltus + 1}, budget)) << rules;
    EXPECT_FALSE(goes_on_for_ever(code, heap.values, {{1, growth.cycle.period + 1}, growth.saltus}, budget)) << rules;
    ++heap.values[4];
    EXPECT_FALSE(goes_on_for_ever(code, heap.values, growth, budget)) << rules;
  }
}

}  // namespace
}  // namespace lastmove
