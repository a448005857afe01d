#include "wording/ranges/sweep_text.hpp"

#include <fmt/ranges.h>

#include "wording/answers.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {
namespace {

std::string value_text(const Sweep::Value& value) {
  const std::string numbers = fmt::to_string(fmt::join(value.numbers, ","));
  return value.is_set ? "{" + numbers + "}" : numbers;
}

std::string game_words(const Sweep::Game& game) {
  std::vector<std::string> parts;
  for (const Sweep::Value& value : game) parts.push_back(value.name + " = " + value_text(value));
  return joined(parts, Joint::And);
}

std::string class_name(Class game_class) {
  switch (game_class) {
    case Class::StronglyDominant: return tr("strongly dominant");
    case Class::WeaklyDominant: return tr("weakly dominant");
    case Class::Fair: return tr("fair");
    case Class::UltimatelyImpartial: return tr("ultimately impartial");
  }
  unreachable();
}

std::string losers_words(const Sweep::Law::Case& each) {
  const std::vector<std::string>& losers = each.eventual_losers;
  if (each.last_seat_loses) return tr("the last seat");
  if (losers.empty()) return tr("no law");
  return losers.size() == 1 ? losers[0] : tr("each of {players}", joined(losers, Joint::And));
}

void write_law(Document& document, const SweepWorking& work, const Sweep& sweep) {
  constexpr std::size_t kMostExceptions = 100;
  document.section(Topic::Law);
  if (!sweep.law)
    return document.say(
        tr("No law fits: no polynomial of degree up to 4, on remainders up to 24, gives the settling point or the "
           "period."));
  const std::string everywhere = sweep.law->gaps ? tr("in these games") : tr("always");
  const bool grundy = work.plan.grundy;
  const auto formula_or_none = [](const std::optional<std::string>& law) { return law.value_or(tr("no law")); };
  std::vector<Cells> lines{
      {tr("When"), tr("Settles at"), tr("Period"), grundy ? tr("Grundy settles at") : tr("Then loses")}};
  if (grundy) lines[0].push_back(tr("Grundy period"));
  for (const Sweep::Law::Case& each : sweep.law->cases) {
    lines.push_back({work.law->modulus == 1 ? everywhere : each.when, formula_or_none(each.preperiod),
                     formula_or_none(each.period),
                     grundy ? formula_or_none(each.grundy_preperiod) : losers_words(each)});
    if (grundy) lines.back().push_back(formula_or_none(each.grundy_period));
  }
  document.table(lines);
  const std::string& name = work.plan.axes[0].name;
  const std::vector<i64>& exceptions = sweep.law->exceptions;
  document.say(exceptions.empty()
                   ? tr("Checked for {range}: fitted on the first values of each case, and confirmed on the rest.",
                        checked_range(sweep))
                   : tr("Checked for {range}, except {name} = {values}: fitted on the first values of each case, and "
                        "confirmed on the rest.",
                        checked_range(sweep), name, number_list(exceptions, Joint::And, kMostExceptions).text));
  if (!work.plan.request.game->has_scores()) document.tip(tr("For a proof for every {name}, try `prove`.", name));
}

std::string solved_words(const SweepWorking& work, i64 games) {
  const std::string where = work.plan.where ? work.plan.where->typed()->span.text() : "";
  if (work.shards == 1 && where.empty())
    return trn("{count} game solved, each with a proved period.", "{count} games solved, each with a proved period.",
               games);
  if (work.shards == 1)
    return trn("{count} game solved where {condition}, each with a proved period.",
               "{count} games solved where {condition}, each with a proved period.", games, where);
  if (where.empty())
    return trn("{count} game solved in shard {shard} of {shards}, each with a proved period.",
               "{count} games solved in shard {shard} of {shards}, each with a proved period.", games, work.shard,
               work.shards);
  return trn("{count} game solved in shard {shard} of {shards} where {condition}, each with a proved period.",
             "{count} games solved in shard {shard} of {shards} where {condition}, each with a proved period.", games,
             work.shard, work.shards, where);
}

std::string claim_words(const Sweep& sweep) {
  if (!sweep.counterexample) return tr("The claim holds for every game solved: checked, and not proved beyond them.");
  const std::string game = game_words(*sweep.counterexample);
  return sweep.stopped_by ? tr("The claim is false. The first counterexample found is {game}.", game)
                          : tr("The claim is false. The first counterexample is {game}.", game);
}

void write_unfinished(Document& document, const SweepWorking& work, const Sweep& sweep) {
  constexpr i64 kMostGames = 20;
  constexpr std::size_t kMostShards = 1000;
  document.section(Topic::NotFinished);
  if (sweep.unfinished > 0) {
    document.say(
        trn("No period was proved for {count} game:", "No period was proved for {count} games:", sweep.unfinished));
    for (i64 i = 0; i < std::min<i64>(std::ssize(sweep.unfinished_games), kMostGames); ++i)
      document.item(game_words(sweep.unfinished_games[i]));
    if (sweep.unfinished > kMostGames) document.say(tr("… and more, which the rows list."));
    document.tip(tr("Each game gets its own --time and a share of --memory. `solve` with --set says what stops one."));
  }
  if (!sweep.missing_shards.empty())
    document.say(tr("These shards are missing or incomplete: {shards}.",
                    number_list(sweep.missing_shards, Joint::And, kMostShards).text));
  if (work.missing_chunks == 0) return;
  document.say(trn("{missing} of {count} chunk are still to do.", "{missing} of {count} chunks are still to do.",
                   work.chunks, grouped(work.missing_chunks)));
  document.tip(work.saved ? tr("The same `sweep` command goes on from where it stopped.")
                          : tr("Nothing was saved. With --save FILE, a sweep can go on from where it stops."));
}

std::string values_in_turn(const SweepAxis& axis) {
  const std::string values = number_list(axis.values, Joint::And).text;
  if (!axis.is_set) return tr("In turn, {name} is each of {values}.", axis.name, values);
  if (!axis.subset_size) return tr("In turn, {name} is each set of some of the numbers {values}.", axis.name, values);
  return tr("In turn, {name} is each set of {size} of the numbers {values}.", axis.name, *axis.subset_size, values);
}

}  // namespace

void write_summary(Document& document, const SweepWorking& work, const Sweep& sweep) {
  document.section(Topic::Summary);
  document.say(solved_words(work, sweep.games));
  if (sweep.max_period && sweep.max_preperiod) {
    document.say(tr("The longest period is {period}, first at {game}.", grouped(sweep.max_period->value),
                    game_words(sweep.max_period->witness)));
    document.say(tr("The latest settling point is {size}, first at {game}.", grouped(sweep.max_preperiod->value),
                    game_words(sweep.max_preperiod->witness)));
    document.say(tr("The periods add up to {sum}.", grouped(sweep.period_sum)));
  }
  if (sweep.max_grundy_period && sweep.max_grundy_preperiod) {
    document.say(tr("The longest period of Grundy values is {period}, first at {game}.",
                    grouped(sweep.max_grundy_period->value), game_words(sweep.max_grundy_period->witness)));
    document.say(tr("The latest settling point of Grundy values is {size}, first at {game}.",
                    grouped(sweep.max_grundy_preperiod->value), game_words(sweep.max_grundy_preperiod->witness)));
    document.say(tr("The periods of Grundy values add up to {sum}.", grouped(sweep.grundy_period_sum.value())));
  }
  std::vector<std::string> census;
  for (const auto& [game_class, games] : sweep.classes) {
    if (games > 0) census.push_back(tr("{games} {class}", grouped(games), class_name(game_class)));
  }
  if (!census.empty()) document.say(tr("Classes: {census}.", joined(census, Joint::And)));
  if (work.plan.claim) document.headline(claim_words(sweep));
  if (work.plan.request.game->has_scores())
    document.say(tr("These periods are those of who wins, and not of the lead."));
  if (work.law_sought && sweep.games != 0) write_law(document, work, sweep);
  if (sweep.stopped_by) write_unfinished(document, work, sweep);
}

Document read_back(const SweepPlan& plan) {
  Bindings shown = plan.request.bindings;
  for (const Axis& axis : plan.request.over) shown[axis.name.text] = nullptr;
  Document document = read_back(*plan.request.game, shown);
  for (const SweepAxis& axis : plan.axes) document.say(values_in_turn(axis));
  return document;
}

Cells sweep_headings(const SweepPlan& plan) {
  Cells cells = texts_of(plan.axes, &SweepAxis::name);
  cells.insert(cells.end(), {tr("settles at"), tr("period")});
  if (plan.grundy) cells.insert(cells.end(), {tr("Grundy settles at"), tr("Grundy period")});
  if (!plan.grundy) cells.insert(cells.end(), {tr("losers"), tr("class")});  // with Grundy values, these never vary
  return cells;
}

Cells sweep_cells(const SweepPlan& plan, const Sweep::Row& row) {
  Cells cells = texts_of(row.game, value_text);
  if (row.status != Status::Proved) {
    cells.insert(cells.end(), {tr("unfinished"), "", "", ""});
    return cells;
  }
  cells.insert(cells.end(), {std::to_string(row.preperiod), std::to_string(row.period)});
  if (plan.grundy) {
    const std::string period = std::to_string(row.grundy_period.value());
    cells.insert(
        cells.end(),
        {std::to_string(row.grundy_preperiod.value()),
         row.grundy_saltus == 0 ? period : tr("{period}, growing by {saltus}", period, row.grundy_saltus.value())});
  } else {
    cells.insert(cells.end(), {fmt::to_string(fmt::join(row.eventual_losers, "+")),
                               row.game_class ? class_name(*row.game_class) : ""});
  }
  return cells;
}

std::string checked_range(const Sweep& sweep) {
  const Sweep::Law& law = sweep.law.value();
  std::string range = fmt::format("{} = {}..{}", sweep.working->plan.axes[0].name, law.first, law.last);
  if (!law.gaps) return range;
  return trn("only these {count} game, which leave gaps in {range}",
             "only these {count} games, which leave gaps in {range}", sweep.games, range);
}

Document document_of(const Sweep& sweep) {
  constexpr std::size_t kMostRows = 100;
  const SweepPlan& plan = sweep.working->plan;
  Document document = read_back(plan);
  write_summary(document, *sweep.working, sweep);
  if (sweep.rows.empty()) return document;
  document.section(Topic::Games);
  std::vector<Cells> lines{sweep_headings(plan)};
  for (std::size_t i = 0; i < std::min(sweep.rows.size(), kMostRows); ++i)
    lines.push_back(sweep_cells(plan, sweep.rows[i]));
  document.table(lines);
  if (sweep.rows.size() > kMostRows)
    document.say(tr("… and {number} more.", grouped(std::ssize(sweep.rows) - i64{kMostRows})));
  return document;
}

}  // namespace lastmove
