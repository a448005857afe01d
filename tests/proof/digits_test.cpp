// Theorems about digits and Grundy values: they agree with the plain solver, and spoiled ones fail.
#include "plain_truth.hpp"
#include "proof/digits/digit_prover.hpp"
#include "queries/theorem_oracle.hpp"
#include "solvers/independent/independent.hpp"
#include "theorems.hpp"

namespace lastmove {
namespace {

constexpr const char* kNim = "piles a, b, c; take 1.. from any";
constexpr const char* kWythoff = "piles a, b; take 1.. from any; take 1.. from all";
constexpr const char* kFibonacciNim = "memory cap = n - 1; move n -= t, cap = 2t for t in 1..cap";

Proved<Theorem> digit_theorem(std::string_view rules) {
  Budget budget(patient());
  return prove_by_digits({shared_game(rules), nullptr, budget, &solve_region, *make_decider(budget)}).theorem.value();
}

Proved<Theorem> grundy_theorem(std::string_view rules) {
  Budget budget(patient());
  return find_values(shared_game(rules), nullptr, budget).value();
}

i64 side_for(const Instance& instance) { return std::array{300, 40, 11}.at(instance.fields - 1); }

TEST(DigitTheorems, AgreeWithThePlainSolver) {
  for (const auto& [rules, system] : std::vector<std::pair<const char*, const char*>>{
           {kWythoff, "fibonacci"},
           {kFibonacciNim, "fibonacci"},
           {"piles a, b, c; take 1.. from any; misere", "binary"},
           {"piles a, b; take 1.. from any; move a -= i, b -= j for i in 1..a for j in max(1, i - 1)..i + 1", "pell"},
           {"piles a, b; require a > 0; take 1.. from any; take 1.. from all", "fibonacci"},
           {"take 1..2n/3", "base-3"},
           {"take 1..n/2 vs 1..n/2 except 2", "binary"},
           {"players 3; take 1..n/2", "binary"},
           {"take 1..n/2; add 1 if n mod 4 = 2", "binary"},
           {"take 1..n/2; pass if n = 7", "binary"},
           {"take t for t in 1..n if t xor n = n - t and t < n", "binary"},
           {"take 1; take n if n in fibonacci", "fibonacci"}}) {
    SCOPED_TRACE(rules);
    const Proved<Theorem> theorem = digit_theorem(rules);
    const Instance& instance = *theorem->instance;
    Budget budget(patient());
    EXPECT_EQ(theorem->system->name, system);
    EXPECT_TRUE(agrees_with_reference(instance, {.region = Region::cube(instance, side_for(instance))},
                                      *theorem_oracle(theorem, budget)));
  }
}

TEST(DigitTheorems, NameJustTheWinningMoves) {
  for (const char* rules : {kNim, kWythoff, kFibonacciNim, "take 1..n/2; misere"}) {
    const Proved<Theorem> theorem = digit_theorem(rules);
    PlainTruth truth(*theorem->instance, side_for(*theorem->instance) / 2);
    const auto oracle = theorem_oracle(theorem, truth.budget);
    truth.for_each([&](const Fields& state) {
      if (truth.outcome(state, 0) != Outcome::Win) return;
      std::vector<State> winning;
      for (const Fields& next : truth.moves(state, 0)) {
        if (truth.outcome(next, 1) == Outcome::Loss) winning.emplace_back(truth.instance, next);
      }
      EXPECT_TRUE(std::ranges::is_permutation(listed_wins(*oracle, {truth.instance, state}), winning))
          << rules << describe(truth.instance, state);
    });
  }
}

TEST(DigitTheorems, FailWhenSpoiled) {
  Dice dice(1);
  for (const char* rules : {kNim, kWythoff, kFibonacciNim, "take 1..n/2"}) {
    SCOPED_TRACE(rules);
    Theorem truth = *digit_theorem(rules);
    ASSERT_TRUE(passes(truth));
    EXPECT_FALSE(passes_with(truth, [](Theorem& x) { ++x.statements.at(0).shift; }));
    EXPECT_FALSE(passes_with(truth, [](Theorem& x) { x.rank.value = constant(0); }));
    EXPECT_FALSE(passes_with(truth, [](Theorem& x) { x.replies.at(0).clear(); }));
    truth.statements.clear();
    for (const int most : {6, 1'000'000}) EXPECT_FALSE(passes(spoiled_at_one_position(truth, dice, most)));
  }
}

TEST(GrundyFormulas, AgreeWithThePlainSolverAndFailWhenSpoiled) {
  for (const char* rules : {kNim, "take 1..3", "take 1..; split t, n - t for t in 1..n - 1",
                            "take multiples(3) except n; take n if n mod 3 = 2",
                            "piles a, b; take 1, 2 from a; take 1.. from b", "take 2.."}) {
    SCOPED_TRACE(rules);
    const Theorem theorem = *grundy_theorem(rules);
    PlainTruth truth(*theorem.instance, side_for(*theorem.instance));
    truth.for_each([&](const Fields& state) {
      EXPECT_EQ(truth.at(state, 0).grundy, value_at(theorem.grundy, state));
      EXPECT_EQ(evaluate(as_number(theorem.grundy), state), value_at(theorem.grundy, state));
    });
    ASSERT_TRUE(passes(theorem));
    EXPECT_FALSE(passes_with(theorem, [](Theorem& x) { x.grundy.back().pop_back(); }));
    EXPECT_FALSE(passes_with(theorem, [](Theorem& x) {
      Expr& value = x.grundy.back().back().value;
      value = make(Op::Add, {value, constant(1)});
    }));
  }
}

TEST(IndependentPiles, MatchThePlainSolver) {
  const std::vector<std::string> moves{
      "take @ from a",      "take 1..@ from b",    "take @, @ from any",       "take squares from c",
      "take 1..a/2 from a", "move a -= 1, b -= @", "take @ from b if even(b)", "move c = floor(c/(@ + 1))"};
  const std::vector<std::string> ties{"misere",         "take 1 from all",  "require a + b + c != 9 + @",
                                      "lose if a = @",  "A: take 1 from c", "take 1 from a if b > c",
                                      "require c != @", "players 3"};
  int taken = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Dice dice(seed);
    const std::string rules =
        "piles a, b, c\n" + dice.some(moves, 2, 3, 3) + (seed % 3 == 0 ? dice.fill(ties[seed / 3], 3) : "");
    const Instance instance = game(rules);
    const Demand demand{.region = Region::cube(instance, 16), .grundy = !grundy_obstacle(instance)};
    Budget budget(patient());
    const auto oracle = kIndependent.solve({instance, demand, budget, &solve_region});
    taken += oracle ? 1 : 0;
    EXPECT_TRUE(!oracle || agrees_with_reference(instance, demand, *oracle)) << rules;
  }
  EXPECT_GE(taken, 12);
}

}  // namespace
}  // namespace lastmove
