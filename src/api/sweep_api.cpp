// The public functions for sweeps.
#include <fmt/format.h>

#include "api/internal.hpp"
#include "formats/sweep_writer.hpp"

namespace lastmove {
namespace {

Sweep::Game game_at(const SweepPlan& plan, i64 index) {
  const Choice choice = plan.choice_at(index);
  Sweep::Game game;
  for (int axis = 0; axis < count(plan.axes); ++axis)
    game.push_back({plan.axes[axis].name, plan.axes[axis].is_set, plan.members(axis, choice)});
  return game;
}

std::vector<std::string> names_in(const SweepPlan& plan, Players players) {
  std::vector<std::string> names;
  for (; players != 0; players &= players - 1)
    names.push_back(plan.request.game->player_name(std::countr_zero(players)));
  return names;
}

Sweep::Row publish(const SweepPlan& plan, const SweepRow& row) {
  const auto& [preperiod, period, block] = row.finding;
  if (period == 0) return {game_at(plan, row.index)};
  Sweep::Row result{game_at(plan, row.index),
                    Status::Proved,
                    preperiod,
                    period,
                    names_in(plan, block.losers),
                    row.players == 2 ? std::optional(block.game_class()) : std::nullopt};
  if (!plan.grundy) return result;
  result.grundy_preperiod = row.grundy.cycle.preperiod;
  result.grundy_period = row.grundy.cycle.period;
  result.grundy_saltus = row.grundy.saltus;
  return result;
}

std::optional<Sweep::Record> publish(const SweepPlan& plan, const SweepRecord& record) {
  return record.value < 0 ? std::nullopt : std::optional(Sweep::Record{record.value, game_at(plan, record.index)});
}

Sweep::Law publish(const SweepPlan& plan, const Law& law) {
  Sweep::Law result{.exceptions = law.exceptions, .first = law.first, .last = law.last};
  const auto text = [](const Expr& e) { return e ? std::optional(to_string(e)) : std::nullopt; };
  for (const Law::Case& each : law.cases) {
    result.cases.push_back(
        {law.modulus == 1 ? "true" : fmt::format("{} mod {} = {}", plan.axes[0].name, law.modulus, each.remainder),
         text(each.preperiod), text(each.period), names_in(plan, each.losers.value_or(0)), each.last_seat_loses,
         text(each.grundy_preperiod), text(each.grundy_period)});
  }
  return result;
}

Sweep gather(const std::shared_ptr<SweepWorking>& working, const SweepOutput& output, FunctionRef<void(TakeRow)> run) {
  const SweepWorking& work = *working;
  const SweepPlan& plan = work.plan;
  Sweep result;
  std::optional<SweepWriter> writer;
  if (output.write) writer.emplace(work, output);
  run([&](const SweepRow& row) {
    writer ? writer->add(publish(plan, row)) : result.rows.push_back(publish(plan, row));
  });
  result.working = working;
  const Totals& totals = work.totals;
  result.games = totals.games;
  result.period_sum = totals.results.sum;
  result.max_period = publish(plan, totals.results.period);
  result.max_preperiod = publish(plan, totals.results.preperiod);
  if (plan.grundy) result.grundy_period_sum = totals.grundy.sum;
  result.max_grundy_period = publish(plan, totals.grundy.period);
  result.max_grundy_preperiod = publish(plan, totals.grundy.preperiod);
  for (int i = 0; i < count(totals.classes); ++i) result.classes[static_cast<Class>(i)] = totals.classes[i];
  if (work.law) result.law = publish(plan, *work.law);
  if (work.law) result.law->gaps = totals.games <= work.law->last - work.law->first;
  if (totals.counterexample) result.counterexample = game_at(plan, *totals.counterexample);
  result.unfinished = totals.unfinished;
  for (const i64 index : totals.unfinished_games) result.unfinished_games.push_back(game_at(plan, index));
  result.missing_shards = work.missing_shards;
  if (totals.unfinished > 0) result.stopped_by = Stop::Work;
  if (work.missing_chunks > 0) result.stopped_by = Stop::Interrupted;
  if (writer) writer->finish(result);
  return result;
}

/// A release may refuse a spelling that an earlier one saved. The user then needs the whole text, to mend it.
std::shared_ptr<SweepWorking> working_on_saved(const SweepRequest& saved, const std::string& file) try {
  return std::make_shared<SweepWorking>(saved);
} catch (const Error& error) {
  throw Error(
      error.message(),
      sentences({error.hint(), tr("{file} was left as it is. Sweep again with that mended. Its rules are:", file)}) +
          "\n" + saved.rules,
      error.place());
}

}  // namespace

Sweep sweep_with(Workers& workers, const SweepRequest& request, const SweepOutput& output) {
  const Reader::Use use(reader_of(request.options.lang));
  const auto work = guarded([&] { return std::make_shared<SweepWorking>(request); });
  try {
    Sweep result = gather(work, output, [&](TakeRow take) { run_sweep(*work, request, workers, take); });
    result.lang = request.options.lang;
    return result;
  } catch (...) {
    workers.stop();  // before their plan is gone
    throw;
  }
}

Sweep sweep(std::string_view rules, const Options& options, const SweepOptions& sweep, const SweepOutput& output) {
  return sweep_with(*local_threads(options), {std::string(rules), options, sweep}, output);
}

Sweep merge(const std::vector<std::string>& files, const SweepOutput& output) {
  if (files.empty()) throw Error(tr("`merge` needs the files that the shards saved."));
  std::vector<Store> stores;
  for (const std::string& file : files) stores.emplace_back(file);
  const auto work = working_on_saved(stores[0].request(), files[0]);
  return gather(work, output, [&](TakeRow take) { merge_sweeps(*work, stores, take); });
}

}  // namespace lastmove
