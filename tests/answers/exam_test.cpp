// The starts by depth, and the strategy tree, against the plain solver.
#include "published_fields.hpp"
#include "queries/theorem_source.hpp"
#include "random_rules.hpp"
#include "solvers/look_ahead.hpp"

namespace lastmove {
namespace {

std::string random_exam(Dice& dice) {
  return dice.one_in(2) ? dice.fill("+1, +@, *2; win if n >= 9*@", 5)
                        : dice.fill("-1, -@, //(@ + 1); win if n <= @", 3) + dice.pick({"", "; lose if n = 11"});
}

TEST(Exam, ListsTheStartsOfEachDepthInAnOpenRange) {
  constexpr i64 kBeyondAll = 1100;  // four divisions by 4 lead from there to more than 3
  std::map<std::string, int> checked;
  Dice dice(1);
  for (int round = 0; round < 30; ++round) {
    const std::string rules = random_exam(dice);
    SCOPED_TRACE(rules);
    const Instance instance = game(rules);
    Json answer = Json::parse(render(solve(rules, {.over = {"n=0.."}, .time = 3600}), Format::Json));
    EXPECT_EQ(answer["status"], "proved");
    answer.erase("status");
    PlainTruth truth(instance, kBeyondAll);
    PublishedFields(answer, instance, checked).check_openings(truth, kBeyondAll);
  }
}

TEST(LookAhead, AgreesWithThePlainSolverAsFarAsItSees) {
  Dice dice(3);
  int decided = 0;
  for (int round = 0; round < 60; ++round) {
    const std::string rules = round % 2 == 0 ? random_two_piles(dice) : random_exam(dice);
    const Instance instance = game(rules);
    PlainTruth truth(instance, instance.piles == 1 ? 40 : 6);
    LookAhead search(instance, truth.budget);
    truth.for_each([&](const Fields& state) {
      const Verdict due = truth.at(state, 1);
      const Verdict seen = search.within({instance, state}, 1, 4);
      ASSERT_EQ(seen.known, due.depth.value_or(5) <= 4) << rules << describe(instance, state);
      EXPECT_TRUE(!seen.known || (seen.losers == due.losers && seen.depth == due.depth)) << rules;
      decided += seen.known ? 1 : 0;
    });
  }
  EXPECT_GT(decided, 500);
}

TEST(Exam, IsAnsweredWherePlayCanMissTheTargetAndGrowForEver) {
  const Solution solution = solve("+1, +2, *2; win if n in {30}", {.over = {"n=1.."}, .time = 3600});
  EXPECT_EQ(solution.status, Status::Proved);
  EXPECT_EQ(solution.by_depth.at(1), (std::vector<Position>{{15}, {28}, {29}}));
}

TEST(Exam, SaysSoWhereAnOpenRangeIsOnlyChecked) {
  const Solution solution = solve("take 1..; win if n = 0", {.over = {"n=1.."}, .time = 3600});
  EXPECT_EQ(solution.status, Status::Checked);
  EXPECT_EQ(count(solution.by_depth.at(1)), solution.checked_to);
}

TEST(Exam, GivesATreeWithOneWinningMoveAndEveryDefence) {
  Dice dice(2);
  int nodes = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string rules = round % 2 == 0 ? random_exam(dice) : "1, 4 vs 2, 3" + dice.pick({"", "; misere"});
    const Instance instance = game(rules);
    PlainTruth truth(instance, 30);
    const auto tree = solve_at(rules, std::to_string(dice.between(4, 30)), {.time = 3600, .tree = true}).tree;
    for (const auto& [position, memory, name, next] : tree) {
      SCOPED_TRACE(rules + " at " + position[0].to_string());
      const int mover = name == "A" ? 0 : 1;
      std::set<Fields> shown;
      for (const int node : next) {
        shown.insert(tree.at(node).position);
        EXPECT_NE(tree[node].mover, name);
        EXPECT_EQ(truth.at(tree[node].position, 1 - mover).losers, truth.at(position, mover).losers);
      }
      const std::set<Fields> legal = truth.moves(position, mover);
      const bool chooses = truth.outcome(position, mover) == Outcome::Win && !legal.empty();
      EXPECT_TRUE(chooses ? shown.size() == 1 && legal.contains(*shown.begin()) : shown == legal);
      ++nodes;
    }
  }
  EXPECT_GT(nodes, 200);
  EXPECT_EQ(solve_at("octal 0.77", "1, 1", {.tree = true}).tree.size(), 3);  // it ends with no heap at all
  EXPECT_THROW(solve_at("1, 2", "10^9", {.tree = true}), Error);
  EXPECT_THROW(solve_at("1 vs 2 vs 3", "9", {.tree = true}), Error);
}

TEST(TieRule, NamesTheMoveFromAHugePileAsFromASmallOne) {
  for (const char* ties : {"largest", "smallest", "next", "previous", "hostile"}) {
    const std::string rules = fmt::format("players 3; ties {}; take 1..n/2", ties);
    const Instance instance = game(rules);
    Budget budget(patient());
    const auto by_theorem = TheoremSource().oracle(instance, false, budget);
    ASSERT_TRUE(by_theorem) << ties;
    PlainTruth truth(instance, 60);
    truth.for_each([&](const Fields& fields) {
      const State state(instance, fields);
      Advice plain;
      Adviser(instance, truth.oracle(fields), budget).advise(state, 0, 0, plain);
      const auto [moves, is_enough] = by_theorem->shortlist(state, 0);
      EXPECT_TRUE(is_enough);
      EXPECT_TRUE(!plain.best || std::ranges::count(moves, plain.best->next, &std::pair<State, int>::first) > 0)
          << ties << " at " << describe(instance, fields);
    });
  }
  const Table huge = table("players 3; take 1..n/2", {.over = {"n=10^20"}, .time = 3600}, "outcome,move");
  EXPECT_EQ(huge.rows.at(0).cells.at(3), (power(10, 20) - (power(4, 34) - 1) / 3).to_string());
}

}  // namespace
}  // namespace lastmove
