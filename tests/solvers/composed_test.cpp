// Moves that are put together from parts, so that they have shapes which no list of usual moves has. Whichever solver
// takes the game is held against the plain one. For a long run, set LASTMOVE_SEEDS.
#include "queries/methods.hpp"
#include "support.hpp"

namespace lastmove {
namespace {

class ComposedGame {
 public:
  explicit ComposedGame(int seed) : dice_(seed), piles_(std::string("abc").substr(0, dice_.between(1, 3))) {
    rises_ = dice_.one_in(6);
  }

  std::string rules() {
    std::string text = fmt::format("piles {}\n", fmt::join(piles_, ", "));
    for (int i = dice_.between(1, 3); i > 0; --i) text += (i > 1 && dice_.one_in(4) ? "B: " : "") + move() + "\n";
    const std::string total = fmt::format("{}", fmt::join(piles_, " + "));
    if (rises_) text += dice_.pick({"require ", "win if not ", "lose if not "}) + "(" + total + " < 90)\n";
    return text + dice_.pick({"", "", "", "", "misere", "win if " + test(), "lose if " + test(), "require " + test(),
                              "players 3; ties next"});
  }

  /// Large enough for the solvers that work a row at a time.
  [[nodiscard]] Region region() const {
    const std::vector<Region> regions{{{{{0, 4200}}}}, {{{{0, 33}}, {{0, 130}}}}, {{{{0, 6}}, {{0, 8}}, {{0, 70}}}}};
    return regions[piles_.size() - 1];
  }

  Demand demand() { return {.region = region(), .depth = dice_.one_in(5), .grundy = dice_.one_in(3)}; }

 private:
  std::string pile() { return piles_.substr(dice_.between(0, count(piles_) - 1), 1); }
  std::string part(const std::vector<std::string>& patterns) {
    return dice_.fill(fmt::format(fmt::runtime(dice_.pick(patterns)), fmt::arg("x", pile()), fmt::arg("y", pile())), 3);
  }

  std::string test() {
    return part(
        {"{x} > @", "{x} < 2@", "{x} = @", "{x} != 1@", "{x} >= {y} + @", "odd({x})", "({x} + {y}) mod 3 != 1"});
  }

  std::string choices() {
    if (piles_.size() > 1 && dice_.one_in(2))
      return part(
          {"0..", "1..", "@..", "0..{x}", "1..{x}/@", "{x}/3..{y}", "multiples({x})", "0, 2, ...", "1, 4, ..."});
    return part(
        {"0..@", "0..2@", "1..2@", "@..6@", "-@..@", "0, 2, ..., 40", "{{0, @, 70}}", "{x} mod 5..9", "squares"});
  }

  std::string change(char name, bool has_choice) {
    const std::string amount = has_choice ? part({"0", "@", "t", "t", "t", "@t", "t + @", "t - @", "@ - t"})
                                          : part({"0", "@", "@", "@", "6@", "-1", "{x}", "{x} mod 3", "{x} // @"});
    return fmt::format("{} {}= {}", name, rises_ ? '+' : '-', amount);
  }

  std::string move() {
    const bool has_choice = dice_.one_in(2);
    std::vector<std::string> changes;
    for (const char name : piles_) changes.push_back(change(name, has_choice));
    std::string text = fmt::format("move {}", fmt::join(changes, ", "));
    if (has_choice) text += " for t in " + choices();
    if (dice_.one_in(4))
      text += " if " + (has_choice && dice_.one_in(2) ? part({"odd(t)", "t < {x}", "t != @"}) : test());
    return text;
  }

  Dice dice_;
  std::string piles_;
  bool rises_ = false;
};

/// Returns false for rules that are refused, or that are too much for the plain solver.
bool try_composed(int seed) try {
  constexpr i64 kWorkOfThePlainSolver = 20'000'000;
  ComposedGame composed(seed);
  const std::string rules = composed.rules();
  const Instance instance = game(rules);
  Demand demand = composed.demand();
  demand.grundy = demand.grundy && !grundy_obstacle(instance);
  demand.depth = demand.depth && instance.two_sides();
  Budget budget(patient());
  std::unique_ptr<Oracle> plain;
  if (budget.limit_met_by(kWorkOfThePlainSolver, [&] { plain = reference(instance, demand, budget); })) return false;
  const auto fast = solve_region(instance, demand, budget);
  EXPECT_TRUE(agrees_with(*plain, instance, demand, *fast)) << "seed " << seed << ":\n" << rules;
  return true;
} catch (const Error&) {
  return false;
}

TEST(Composed, EverySolverMatchesThePlainOne) {
  const auto [first, end] = seeds_to_try(40);
  int tried = 0;
  for (int seed = first; seed < end; ++seed) tried += try_composed(seed) ? 1 : 0;
  std::cout << "games: " << tried << '\n';
  EXPECT_GT(tried, (end - first) / 3);
}

}  // namespace
}  // namespace lastmove
