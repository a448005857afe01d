// The decider by automata, against exact arithmetic and against Z3.
#include "expr/evaluate.hpp"
#include "proof/automata/automata_decider.hpp"
#include "proof/kernel/obligations/estimates.hpp"
#include "theorems.hpp"

namespace lastmove {
namespace {

const std::vector<std::string> kSumsAndRemainders{
    "a + @ <= b",     "@a = b + @",         "(a - b) mod (@ + 1) = 1",   "floor(a/@) > b", "ceil((a - b)/(@ + 1)) = -1",
    "a/2 + b/3 >= @", "abs(a - b - @) < 2", "min(a, @) = max(b - 3, 1)", "odd(a + b)",     "(a mod (@ + 1)) + b = 4",
    "a in {@, 7..9}", "a in multiples(@)",  "(@ - a) mod 3 != b"};

std::string random_condition(Dice& dice, const std::vector<std::string>& tests, int depth) {
  if (depth == 0) return dice.fill(dice.pick(tests), 3);
  const std::string left = random_condition(dice, tests, depth - 1);
  const std::string link = dice.pick({"and", "and", "or", "iff", "and not"});
  return fmt::format("({}) {} ({})", left, link, random_condition(dice, tests, depth - 1));
}

class Deciders : public testing::Test {
 protected:
  void expect_exact(const std::string& text, const NumberSystem& system) {
    const Expr test = condition(instance_, text);
    const Automaton automaton = AutomataDecider(system, budget_).automaton_of(test, {0, 1});
    for (int a = 0; a < 35; ++a) {
      for (int b = 0; b < 35; ++b)
        ASSERT_EQ(automaton.accepts({a, b}), holds(test, Fields{a, b}))
            << text << " in " << system.name << " at " << a << ", " << b;
    }
  }

  Budget budget_{patient()};
  Theorem blank_ = Theorem::blank(shared_game("piles a, b; take 1 from any"));
  const Instance& instance_ = *blank_.instance;
};

TEST_F(Deciders, AutomataReadSumsAndRemaindersExactly) {
  for (int seed = 0; seed < 70; ++seed) {
    Dice dice(seed);
    expect_exact(random_condition(dice, kSumsAndRemainders, seed % 2), number_systems()[seed % 7]);
  }
  expect_exact("((a - b)/2) mod 2 = 1/2", binary());
}

TEST_F(Deciders, AutomataReadDigitsExactly) {
  for (int seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    expect_exact(
        random_condition(
            dice, {"a xor b = @", "(a - @) xor b < 2", "(a xor @) + 1 = b", "a - b in powers(2)", "a + @ in powers(4)"},
            1),
        binary());
  }
  expect_exact("a + b - 2 in fibonacci", number_systems()[1]);
  expect_exact("b = floor((a + isqrt(5 * a^2)) / 2)", number_systems()[1]);
  expect_exact("a - b in powers(9)", number_systems()[2]);
  expect_exact("b = isqrt(2 * (a - 3)^2)", number_systems()[3]);
}

TEST_F(Deciders, AutomataRefuseWhatTheyCannotRead) {
  for (const char* text :
       {"a * b = 6", "a in powers(3)", "a in fibonacci", "a in primes", "a mod (b + 1) = 0", "isqrt(a) = b"})
    EXPECT_THROW(AutomataDecider(binary(), budget_).automaton_of(condition(instance_, text), {0, 1}), Unsupported)
        << text;
}

TEST_F(Deciders, AgreeOnRandomConditions) {
  const Obligations obligations(blank_, budget_);
  const auto z3 = make_decider(budget_);
  AutomataDecider automata(binary(), budget_);
  int impossible = 0;
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    const std::string text = random_condition(dice, kSumsAndRemainders, 2);
    const Expr test = all_of({obligations.position_exists(), tidy(condition(instance_, text))});
    const auto example = automata.example(obligations, test);
    ASSERT_EQ(example.has_value(), z3->example(obligations, test).has_value()) << text;
    EXPECT_TRUE(!example || holds(obligations.expand(test), *example)) << text;
    impossible += example ? 0 : 1;
  }
  EXPECT_GT(impossible, 10);
  EXPECT_LT(impossible, 90);
}

TEST_F(Deciders, AgreeOnEachStepOfTrueAndSpoiledTheorems) {
  Dice dice(1);
  int broken = 0;
  for (const char* rules : {"piles m, n; take 1 from any; take 1 from all; move any -= 1, other += 1", "1,4 vs 2,3",
                            "take 1..k", "take 1, k", "take 2, 3; misere", "1,3 vs 2 vs 1,2; ties hostile",
                            "piles a, b; take 2 from all; move any -= 1, other += 1"}) {
    const Theorem truth = *proved_theorem(rules, Search::Formulas);
    for (const Theorem& theorem : {truth, spoiled_at_one_position(truth, dice, 6)}) {
      const Obligations obligations(theorem, budget_);
      const auto z3 = make_decider(budget_);
      AutomataDecider automata(binary(), budget_);
      for (const Obligation& step : obligations.all()) {
        const bool holds = automata.all_hold(obligations, {step});
        EXPECT_EQ(holds, z3->all_hold(obligations, {step})) << rules << ": " << step.statement;
        broken += holds ? 0 : 1;
      }
    }
  }
  EXPECT_GE(broken, 7);
}

TEST_F(Deciders, EstimatesLieOnEitherSideOfTheTruth) {
  for (int modulus = 1; modulus <= 12; ++modulus) {
    blank_.formulas[0][kLosing] = condition(instance_, fmt::format("a mod {} = 0", modulus));
    const Estimates estimates(blank_);
    for (const char* set :
         {"primes", "squares", "fibonacci", "powers(2)", "powers(3)", "powers(6)", "divisors(b)", "digits(b)"}) {
      const Expr test = tidy(condition(instance_, fmt::format("a in {}", set)));
      const Expr possibly = estimates.possibly(test, budget_);
      const Expr surely = estimates.surely(test, budget_);
      for (int a = -2; a < 1400; ++a) {
        const Fields point{a, a % 3 == 0 ? a * (a % 7) : 120 * (a % 11) + a % 13};
        const bool is_member = holds(test, point);
        ASSERT_TRUE(is_member ? holds(possibly, point) : !holds(surely, point))
            << set << " modulo " << modulus << " at " << a;
      }
    }
  }
}

}  // namespace
}  // namespace lastmove
