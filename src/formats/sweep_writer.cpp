#include "formats/sweep_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "wording/answers.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

std::string value_text(const Sweep::Value& value, std::string_view between) {
  return fmt::format(fmt::runtime(value.is_set && between == "," ? "{{{}}}" : "{}"), fmt::join(value.numbers, between));
}

std::string game_words(const Sweep::Game& game) {
  std::vector<std::string> parts;
  for (const Sweep::Value& value : game) parts.push_back(value.name + " = " + value_text(value, ","));
  return joined(parts, "and");
}

std::string class_words(Class game_class) {
  std::string words(name_of(game_class));
  std::ranges::replace(words, '_', ' ');
  return words;
}

/// Rows are written before the widest is known, so each column is as wide as it could need to be.
std::string aligned(const SweepPlan& plan, const Cells& cells) {
  std::string line = " ";
  for (int i = 0; i < count(cells); ++i) {
    int width = i < count(plan.axes) + 2 ? 10 : 7;
    if (i < count(plan.axes)) {
      const SweepAxis& axis = plan.axes[i];
      const int digits = count(std::to_string(axis.values.back()));
      width = std::max(display_width(axis.name),
                       axis.is_set ? (digits + 1) * axis.subset_size.value_or(count(axis.values)) + 1 : digits);
    }
    line += " " + cells[i] + std::string(std::max(width - display_width(cells[i]), 0) + 1, ' ');
  }
  return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

void write_law(Document& document, const SweepWorking& work, const Sweep& sweep) {
  document.section("Law");
  if (!sweep.law)
    return document.say(
        "No law fits: no polynomial of degree up to 4, on remainders up to 24, gives the settling point or the "
        "period.");
  std::vector<Cells> lines{{"When", "Settles at", "Period", "Then loses"}};
  for (const auto& [when, preperiod, period, losers, last_seat] : sweep.law->cases) {
    lines.push_back(
        {when == "true" ? (sweep.law->gaps ? "in these games" : "always") : when, preperiod.value_or("no law"),
         period.value_or("no law"),
         last_seat ? "the last seat"
                   : (losers.empty() ? "no law" : (losers.size() > 1 ? "each of " : "") + joined(losers, "and"))});
  }
  document.table(lines);
  const std::string& name = work.plan.axes[0].name;
  const std::string except =
      sweep.law->exceptions.empty()
          ? ""
          : fmt::format(", except {} = {}", name, number_list(sweep.law->exceptions, "and", 100));
  document.say(fmt::format("Checked for {}{}: fitted on the first values of each case, and confirmed on the rest.",
                           checked_range(sweep), except));
  document.tip(fmt::format("For a proof for every {}, try `prove`.", name));
}

void write_summary(Document& document, const SweepWorking& work, const Sweep& sweep) {
  document.section("Summary");
  document.say(fmt::format("{} solved{}{}, each with a proved period.", counted(sweep.games, "game"),
                           work.shards > 1 ? fmt::format(" in shard {} of {}", work.shard, work.shards) : "",
                           work.plan.where ? " where " + work.plan.where->typed()->span.text() : ""));
  if (sweep.max_period && sweep.max_preperiod) {
    document.say(fmt::format("The longest period is {}, first at {}.", grouped(sweep.max_period->value),
                             game_words(sweep.max_period->witness)));
    document.say(fmt::format("The latest settling point is {}, first at {}.", grouped(sweep.max_preperiod->value),
                             game_words(sweep.max_preperiod->witness)));
    document.say(fmt::format("The periods add up to {}.", grouped(sweep.period_sum)));
  }
  std::vector<std::string> census;
  for (const auto& [game_class, games] : sweep.classes) {
    if (games > 0) census.push_back(grouped(games) + " " + class_words(game_class));
  }
  if (!census.empty()) document.say(fmt::format("Classes: {}.", joined(census, "and")));
  if (work.plan.claim) {
    document.headline(sweep.counterexample
                          ? fmt::format("The claim is false. The first counterexample{} is {}.",
                                        sweep.stopped_by ? " found" : "", game_words(*sweep.counterexample))
                          : "The claim holds for every game solved: checked, and not proved beyond them.");
  }
  if (work.law_sought) write_law(document, work, sweep);
  if (!sweep.stopped_by) return;
  document.section("Not finished");
  if (sweep.unfinished > 0) {
    document.say(fmt::format("No period was proved for {}:", counted(sweep.unfinished, "game")));
    for (std::size_t i = 0; i < std::min<std::size_t>(sweep.unfinished_games.size(), 20); ++i)
      document.item(game_words(sweep.unfinished_games[i]));
    if (sweep.unfinished > 20) document.say("… and more, which the rows list.");
    document.tip("Each game gets its own --time and a share of --memory. `solve` with --set says what stops one.");
  }
  if (!sweep.missing_shards.empty())
    document.say(
        fmt::format("These shards are missing or incomplete: {}.", number_list(sweep.missing_shards, "and", 1000)));
  if (work.missing_chunks > 0) {
    document.say(fmt::format("{} of {} are still to do.", grouped(work.missing_chunks), counted(work.chunks, "chunk")));
    document.tip(work.saved ? "The same `sweep` command goes on from where it stopped."
                            : "Nothing was saved. With --save FILE, a sweep can go on from where it stops.");
  }
}

Document opening(const SweepPlan& plan) {
  Bindings shown = plan.request.bindings;
  for (const Axis& axis : plan.request.over) shown[axis.name.text] = nullptr;
  return read_back(*plan.request.game, shown);
}

Cells headings(const SweepPlan& plan, bool csv) {
  Cells cells;
  for (const SweepAxis& axis : plan.axes) cells.push_back(axis.name);
  const Cells rest = csv ? Cells{"status", "preperiod", "period", "eventual_losers", "class"}
                         : Cells{"settles at", "period", "losers", "class"};
  cells.insert(cells.end(), rest.begin(), rest.end());
  return cells;
}

Cells cells_of(const Sweep::Row& row, bool csv) {
  Cells cells;
  for (const Sweep::Value& value : row.game) cells.push_back(value_text(value, csv ? " " : ","));
  const bool solved = row.status == Status::Proved;
  if (csv) cells.emplace_back(name_of(row.status));
  cells.insert(cells.end(),
               {solved ? std::to_string(row.preperiod) : (csv ? "" : "unfinished"),
                solved ? std::to_string(row.period) : "", fmt::to_string(fmt::join(row.eventual_losers, "+")),
                row.game_class ? (csv ? std::string(name_of(*row.game_class)) : class_words(*row.game_class)) : ""});
  return cells;
}

}  // namespace

std::string checked_range(const Sweep& sweep) {
  const Sweep::Law& law = sweep.law.value();
  const std::string range = fmt::format("{} = {}..{}", sweep.working->plan.axes[0].name, law.first, law.last);
  return law.gaps ? fmt::format("only these {}, which leave gaps in {}", counted(sweep.games, "game"), range) : range;
}

Document document_of(const Sweep& sweep) {
  constexpr std::size_t kMostRows = 100;
  const SweepPlan& plan = sweep.working->plan;
  Document document = opening(plan);
  write_summary(document, *sweep.working, sweep);
  if (sweep.rows.empty()) return document;
  document.section("Games");
  std::vector<Cells> lines{headings(plan, false)};
  for (std::size_t i = 0; i < std::min(sweep.rows.size(), kMostRows); ++i)
    lines.push_back(cells_of(sweep.rows[i], false));
  document.table(lines);
  if (sweep.rows.size() > kMostRows)
    document.say(fmt::format("… and {} more.", grouped(std::ssize(sweep.rows) - i64{kMostRows})));
  return document;
}

SweepWriter::SweepWriter(const SweepWorking& work, const SweepOutput& output) : work_(work), output_(output) {
  const SweepPlan& plan = work_.plan;
  if (!is_streamed(output.format)) throw Error("A sweep is written as it runs only as text, CSV or JSON.");
  if (output.format == Format::Json) {
    pending_ = plan.summary ? "{\"schema\":1," : "{\"schema\":1,\"rows\":[";
  } else if (output.format == Format::Csv) {
    if (plan.summary) throw Error("CSV holds rows, and a summary has none.", "Use --json with --summary.");
    pending_ = fmt::format("{}\n", fmt::join(headings(plan, true), ","));
  } else {
    Document document = opening(plan);
    if (!plan.summary) document.section("Games");
    pending_ = to_terminal(document, output.style) + (plan.summary ? "" : aligned(plan, headings(plan, false)));
  }
}

void SweepWriter::add(const Sweep::Row& row) {
  if (output_.format == Format::Json) {
    pending_ += (rows_++ > 0 ? "," : "") + row_json(row);
  } else if (output_.format == Format::Csv) {
    pending_ += fmt::format("{}\n", fmt::join(cells_of(row, true), ","));
  } else {
    pending_ += aligned(work_.plan, cells_of(row, false));
  }
  if (pending_.size() > 65536 || work_.plan.chunk_size < 1000) output_.write(std::exchange(pending_, {}));
}

void SweepWriter::finish(const Sweep& sweep) {
  if (output_.format == Format::Json) pending_ += (work_.plan.summary ? "" : "],") + summary_json(sweep).substr(1);
  if (output_.format == Format::Text) {
    Document document;
    write_summary(document, work_, sweep);
    pending_ += "\n" + to_terminal(document, output_.style);
  }
  output_.write(pending_);
}

}  // namespace lastmove
