// What is published about random games, as JSON and in words, against the plain solver.
//
// For a long run, set LASTMOVE_SEEDS. Each question then gets a short time, so that the run is not spent on the few
// games that the prover finds hard. What it then says is checked all the same.
#include "printed_proof.hpp"
#include "published_fields.hpp"
#include "random_rules.hpp"

namespace lastmove {
namespace {

class FinalAnswer : public testing::Test {
 protected:
  void try_game(int seed) {
    Dice dice(seed);
    const int kind = seed % kKinds;
    const std::string rules = rules_of_kind(kind, dice);
    SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, rules));
    try {
      const Instance instance = game(rules);
      const bool is_family = instance.width > instance.fields;
      if (!is_family) try_solve(rules, instance);
      if (!is_family && !instance.kind.splits) try_position(rules, instance, dice);
      if (is_family || kind < kProvedKinds) try_prove(rules, instance);
      if (!is_family && kind % 5 == 2) try_claim(rules, instance, random_claim(dice, instance));
      ++checked_["games"];
    } catch (const Error& error) {
      EXPECT_NE(error.place().value_or(Place()).source, "test") << error.what();
      ++checked_["refused"];
    }
  }

  Options options_{.time = 3};
  std::map<std::string, int> checked_;

 private:
  static constexpr int kKinds = 50;
  static constexpr int kProvedKinds = 6;

  static std::string rules_of_kind(int kind, Dice& dice) {
    if (kind < 3) return random_two_piles(dice);
    if (kind == 6) return random_family(dice);
    if (kind == 7) return random_octal(dice);
    if (kind > 7 && kind < 14) return random_finite(dice);
    return random_one_pile(dice, kind == 14 && dice.one_in(3));
  }

  template <class Result>
  static Json published(const Result& result) {
    return Json::parse(render(result, Format::Json));
  }

  void try_solve(const std::string& rules, const Instance& instance) {
    Options options = options_;
    if (instance.kind.splits) options.memory = 100'000;  // some octal games have no known period
    const Solution solution = solve(rules, options);
    SCOPED_TRACE(render(solution, Format::Json).substr(0, 1000));
    PublishedFields fields(published(solution), instance, checked_);
    const i64 last = std::min<i64>(fields.sizes_needed(), instance.kind.splits ? 700 : 70'000);
    PlainTruth truth(instance, last);
    fields.check_all_sizes(truth, last);
    fields.check_formulas(truth);
    if (solution.status == Status::Proved && instance.piles == 1)
      check_sizes_in_words(document_of(solution), truth, checked_);
  }

  void try_position(const std::string& rules, const Instance& instance, Dice& dice) {
    Fields piles;
    for (int pile = 0; pile < instance.piles; ++pile) piles.emplace_back(dice.between(0, 14));
    const auto state = start_state(instance, piles);
    if (!state) return;
    const int mover = dice.between(0, instance.players() - 1);
    Options options = patient();
    options.mover = instance.seats[mover].name;
    const std::string at = json_of(piles, instance.piles).dump();
    SCOPED_TRACE(options.mover + " at " + at);
    PlainTruth truth(instance, 14);
    PublishedFields(published(solve_at(rules, at.substr(1, at.size() - 2), options)), instance, checked_)
        .check_position(truth, *state, mover);
  }

  void try_prove(const std::string& rules, const Instance& instance) {
    const Proof proof = prove(rules, options_);
    SCOPED_TRACE(render(proof));
    PublishedFields fields(published(proof), instance, checked_);
    const i64 last = fields.sizes_needed();
    PlainTruth truth(instance, instance.width > instance.fields ? 50 : last, !proof.solution);
    fields.check_all_sizes(truth, last);
    fields.check_formulas(truth);
    if (proof.solution || proof.losing.empty()) return;
    if (!proof.digits) PrintedProof(truth, checked_).check(document_of(proof));
    if (instance.movers() > 1 && checked_["right answers as claims"] * 4 > checked_["losing"]) return;
    const Proof again = prove(rules, options_, proof.losing.at("A"));
    EXPECT_TRUE(again.status == Status::Proved || again.stopped_by == Stop::Time) << render(again);
    ++checked_["right answers as claims"];
  }

  void try_claim(const std::string& rules, const Instance& instance, const std::string& claim) {
    Options options = options_;
    if (instance.kind.splits) options.memory = 1'000'000;
    const Proof proof = prove(rules, options, claim);
    SCOPED_TRACE(render(proof));
    if (proof.stopped_by == Stop::Time) return;
    const i64 last = instance.piles == 1 ? 80 : 10;
    PlainTruth truth(instance, instance.piles == 1 ? 2 * last + 30 : last + 6);
    PublishedFields fields(published(proof), instance, checked_);
    fields.check_claim(truth, claim, last);
    fields.check_formulas(truth);
    ++checked_[proof.status == Status::Proved ? "true claims" : "other claims"];
  }
};

TEST_F(FinalAnswer, HoldsAgainstThePlainSolver) {
  constexpr int kUsualSeeds = 200;
  const auto [first, end] = seeds_to_try(kUsualSeeds);
  if (end != kUsualSeeds) options_.time = 0.4;
  for (int seed = first; seed < end; ++seed) try_game(seed);
  for (const auto& [what, times] : checked_) std::cout << what << ": " << times << '\n';
  EXPECT_GT(checked_["games"], 10 * checked_["refused"]);
  if (end - first < kUsualSeeds) return;  // too few to meet every kind of answer
  for (const char* what :
       {"period", "grundy_period", "losing_starts", "losing", "density", "options", "counterexample", "true claims",
        "rows of cases", "conclusions", "by_depth", "statements", "ranks", "sizes in words"})
    EXPECT_GT(checked_[what], 2) << what;
}

}  // namespace
}  // namespace lastmove
