// A program written against the first release. It must keep compiling and passing as it is.
#include <gtest/gtest.h>

#include <lastmove/lastmove.hpp>

namespace {

const lastmove::Options kPatient{.set = {},
                                 .over = {},
                                 .mover = "A",
                                 .time = 3600,
                                 .memory = 1 << 30,
                                 .threads = 1,
                                 .progress = [](const lastmove::Progress& now) { return now.done >= 0; }};

TEST(Api, Solutions) {
  const lastmove::Solution game = lastmove::solve("1,4 vs 2,3", kPatient);
  EXPECT_EQ(std::tuple(game.status, game.preperiod, game.period, game.game_class),
            std::tuple(lastmove::Status::Proved, 12, 1, lastmove::Class::StronglyDominant));
  EXPECT_EQ(game.eventual_losers.at(0), "A");
  EXPECT_FALSE(game.stopped_by || game.checked_to || game.grundy_period || game.proof || !game.warnings.empty());
  const lastmove::PositionSolution at = lastmove::solve_at("1,2", "4", kPatient);
  EXPECT_EQ(std::tuple(at.result, at.depth, at.mover, at.losers.at(0)),
            std::tuple(lastmove::Outcome::Win, 3, "A", "B"));
  EXPECT_EQ(at.best.value().at(0).to_string(), "3");
  EXPECT_TRUE(at.moves.at(0) == at.options.at(1).position && at.grundy == 1);
}

TEST(Api, TablesAndQuestions) {
  const lastmove::Options range{.over = {"n=0..9"}, .time = 3600};
  const lastmove::Table table = lastmove::table("1,2", range, "outcome,move");
  EXPECT_EQ(table.columns.at(3) + table.rows.at(2).cells.at(2), "A move2");
  const lastmove::TableCheck check =
      lastmove::check_table("1,2", lastmove::render(table, lastmove::Format::Csv), kPatient);
  EXPECT_EQ(std::tuple(check.checked, check.unknown, check.wrong.size()), std::tuple(20, 0, 0U));
  const lastmove::Found found = lastmove::find("1,2", "loss", range, true);
  EXPECT_TRUE(found.count == 4 && found.sum.at(0) == 18 && found.greatest.value().at(0).small() == 9 &&
              !found.positions);
}

TEST(Api, ProofsSweepsAndPictures) {
  EXPECT_EQ(lastmove::prove("1,2", kPatient).losing.at("A"), "n mod 3 = 0");
  EXPECT_TRUE(lastmove::prove("1,2", kPatient, "even(n)").counterexample.at(0).second == 2);
  const lastmove::Sweep sweep =
      lastmove::sweep("take S", kPatient, {.subsets = {"S=1..3"}, .size = 2, .where = "period > 2"});
  EXPECT_EQ(std::tuple(sweep.games, sweep.max_period.value().value, sweep.rows.at(0).game.at(0).name),
            std::tuple(2, 5, "S"));
  EXPECT_TRUE(lastmove::render(lastmove::plot("1,2", kPatient), lastmove::Format::Svg).starts_with("<svg"));
  EXPECT_TRUE(lastmove::render(lastmove::report(lastmove::examples().at(0).rules, kPatient)).starts_with("<!doctype"));
  EXPECT_THROW(lastmove::merge({}), lastmove::Error);
}

TEST(Api, Errors) {
  try {
    lastmove::solve("take 1-3");
    FAIL();
  } catch (const lastmove::Error& error) {
    EXPECT_EQ(std::tuple(error.place().value().line, error.place().value().column), std::tuple(1, 6));
    EXPECT_EQ(error.message().substr(0, 5) + error.hint().substr(0, 3), "`1-3`For");
  }
}

}  // namespace
