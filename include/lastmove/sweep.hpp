// Whole families of games. Fields are named as in docs/sweeps.md.
#pragma once

#include <string_view>

#include "lastmove/options.hpp"
#include "lastmove/results.hpp"

namespace lastmove {

struct Sweep : Answer {
  struct Value {
    std::string name;
    bool is_set = false;
    std::vector<std::int64_t> numbers;  ///< one, unless it is a set
  };
  using Game = std::vector<Value>;
  struct Row {
    Game game;
    Status status = Status::Unknown;
    std::int64_t preperiod = 0;
    std::int64_t period = 0;
    std::vector<std::string> eventual_losers;
    std::optional<Class> game_class;
    std::optional<std::int64_t> grundy_preperiod;
    std::optional<std::int64_t> grundy_period;
    std::optional<std::int64_t> grundy_saltus;
  };
  struct Record {
    std::int64_t value = 0;
    Game witness;
  };
  struct Law {
    struct Case {
      std::string when;
      std::optional<std::string> preperiod;
      std::optional<std::string> period;
      std::vector<std::string> eventual_losers;
      bool last_seat_loses = false;
      std::optional<std::string> grundy_preperiod;
      std::optional<std::string> grundy_period;
    };
    std::vector<Case> cases;
    std::vector<std::int64_t> exceptions;
    std::int64_t first = 0;
    std::int64_t last = 0;
    bool gaps = false;  ///< some values between were not swept, and it says nothing of them
  };

  std::int64_t games = 0;
  Number period_sum;
  std::optional<Record> max_period;
  std::optional<Record> max_preperiod;
  std::map<Class, std::int64_t> classes;
  std::optional<Law> law;
  std::optional<Game> counterexample;
  std::int64_t unfinished = 0;
  std::vector<Game> unfinished_games;  ///< the first 1000
  std::vector<std::int64_t> missing_shards;
  std::vector<Row> rows;  ///< empty in a summary, or if they were written out
  std::shared_ptr<const SweepWorking> working;
  std::optional<Number> grundy_period_sum;
  std::optional<Record> max_grundy_period;
  std::optional<Record> max_grundy_preperiod;
};

/// If `write` is set, it gets the whole answer a piece at a time, and rows are not kept.
struct SweepOutput {
  Format format = Format::Text;  ///< or Csv, or Json
  Style style;
  std::function<void(std::string_view)> write;
};

/// Options::time is for each game; Options::memory is shared among the threads.
Sweep sweep(std::string_view rules, const Options& options, const SweepOptions& sweep, const SweepOutput& output = {});
/// The result of a sweep from the files that its shards saved.
Sweep merge(const std::vector<std::string>& files, const SweepOutput& output = {});

}  // namespace lastmove
