#include "formats/sweep_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "formats/formats.hpp"
#include "wording/phrases/words.hpp"
#include "wording/ranges/sweep_text.hpp"

namespace lastmove {
namespace {

Cells csv_headings(const SweepPlan& plan) {
  Cells cells = texts_of(plan.axes, &SweepAxis::name);
  cells.insert(cells.end(), {"status", "preperiod", "period", "eventual_losers", "class"});
  if (plan.grundy) cells.insert(cells.end(), {"grundy_preperiod", "grundy_period", "grundy_saltus"});
  return cells;
}

Cells csv_cells(const SweepPlan& plan, const Sweep::Row& row) {
  Cells cells;
  for (const Sweep::Value& value : row.game) cells.push_back(fmt::to_string(fmt::join(value.numbers, " ")));
  const bool solved = row.status == Status::Proved;
  cells.insert(cells.end(),
               {std::string(name_of(row.status)), solved ? std::to_string(row.preperiod) : "",
                solved ? std::to_string(row.period) : "", fmt::to_string(fmt::join(row.eventual_losers, "+")),
                std::string(row.game_class ? name_of(*row.game_class) : "")});
  for (const auto& number : {row.grundy_preperiod, row.grundy_period, row.grundy_saltus}) {
    if (plan.grundy) cells.push_back(number ? std::to_string(*number) : "");
  }
  return cells;
}

/// Rows are written before the widest is known, so each column is as wide as it could need to be.
std::string aligned(const SweepPlan& plan, const Cells& headings, const Cells& cells) {
  std::string line = " ";
  for (int i = 0; i < count(cells); ++i) {
    int width = std::max(i < count(plan.axes) + 2 ? 10 : 7, display_width(headings[i]));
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

}  // namespace

SweepWriter::SweepWriter(const SweepWorking& work, const SweepOutput& output)
    : work_(work), output_(output), headings_(sweep_headings(work.plan)) {
  const SweepPlan& plan = work_.plan;
  if (!is_streamed(output.format)) throw Error(tr("A sweep is written as it runs only as text, CSV or JSON."));
  if (output.format == Format::Json) {
    pending_ = plan.summary ? "{\"schema\":1," : "{\"schema\":1,\"rows\":[";
  } else if (output.format == Format::Csv) {
    if (plan.summary) throw Error(tr("CSV holds rows, and a summary has none."), tr("Use --json with --summary."));
    pending_ = fmt::format("{}\n", fmt::join(csv_headings(plan), ","));
  } else {
    Document document = read_back(plan);
    if (!plan.summary) document.section(Topic::Games);
    pending_ = to_terminal(document, output.style) + (plan.summary ? "" : aligned(plan, headings_, headings_));
  }
}

void SweepWriter::add(const Sweep::Row& row) {
  if (output_.format == Format::Json) {
    pending_ += (rows_++ > 0 ? "," : "") + row_json(row);
  } else if (output_.format == Format::Csv) {
    pending_ += fmt::format("{}\n", fmt::join(csv_cells(work_.plan, row), ","));
  } else {
    pending_ += aligned(work_.plan, headings_, sweep_cells(work_.plan, row));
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
