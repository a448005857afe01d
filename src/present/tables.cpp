#include "present/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "lastmove/lastmove.hpp"

namespace lastmove {
namespace {

const Position& values_of(const Row& row) { return row.position.empty() ? row.state : row.position; }

const Instance& widest_game(const std::vector<Row>& rows) {
  return *std::ranges::max_element(rows, {}, [](const Row& row) { return row.cells.size(); })->instance;
}

/// Movers with the same rules need one line between them.
int distinct_movers(const std::vector<Row>& rows) {
  const auto alike = [](const Row& row) { return row.cells.size() == 2 && row.instance->impartial; };
  return std::ranges::all_of(rows, alike) ? 1 : widest_game(rows).players();
}

std::string cell_text(const Row& row, int mover, Show what) {
  if (mover >= count(row.cells)) return "";
  const auto& [verdict, advice] = row.cells[mover];
  switch (what) {
    case Show::Outcome: return outcome_word(*row.instance, verdict, mover);
    case Show::Move: return move_sign(row, mover);
    case Show::Depth:
      return verdict.depth ? std::to_string(*verdict.depth)
                           : (verdict.outcome(mover) == Outcome::Draw ? "" : "unknown");
    case Show::Grundy: return verdict.grundy ? verdict.grundy->to_string() : "unknown";
    default: return advice ? reason_words(*row.instance, row.state, mover, verdict, *advice) : "";
  }
}

std::string strip_label(const Instance& instance, int mover, bool shared, Show what, bool adds) {
  const std::string& name = instance.seats[mover].name;
  switch (what) {
    case Show::Outcome: return shared ? "starter" : name + " starts";
    case Show::Move:
      return (shared ? "  " : "  " + name + " ") +
             (instance.splits || instance.piles > 1 ? "leaves" : (adds ? "plays" : "takes"));
    case Show::Depth: return shared ? "  depth" : "  " + name + " depth";
    default: return "Grundy";
  }
}

std::string csv_field(const std::string& text) {
  if (text.find_first_of(",\"\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted += c == '"' ? std::string("\"\"") : std::string(1, c);
  return quoted + '"';
}

}  // namespace

void write_strip(Page& page, const std::vector<Row>& rows, const std::string& heading, const std::vector<Show>& show,
                 const std::vector<i64>& bars) {
  const Instance& instance = widest_game(rows);
  const int movers = distinct_movers(rows);
  const bool adds = std::ranges::any_of(rows, [](const Row& row) {
    return move_sign(row, 0).starts_with("→") || move_sign(row, count(row.cells) - 1).starts_with("→");
  });
  std::vector<Cells> lines;
  const auto add_line = [&](std::string label, const auto& cell) {
    Cells& line = lines.emplace_back(Cells{std::move(label)});
    for (const Row& row : rows) {
      const Number& value = values_of(row)[0];
      if (&row != rows.data() && value > values_of((&row)[-1])[0] + 1 && row.position.empty() &&
          exists(*row.instance, State(row.state.size(), value - 1)))
        line.emplace_back("…");
      if (std::ranges::find(bars, value) != bars.end()) line.emplace_back("│");
      line.push_back(cell(row));
    }
  };
  add_line(heading, [](const Row& row) { return values_of(row)[0].to_string(); });
  for (int mover = 0; mover < movers; ++mover) {
    for (const Show what : show) {
      if (what == Show::Grundy && mover > 0) continue;
      add_line(strip_label(instance, mover, movers < instance.players(), what, adds), [&](const Row& row) {
        if (what == Show::Outcome && mover < count(row.cells))
          return outcome_sign(page, *row.instance, row.cells[mover].verdict, mover);
        const std::string text = cell_text(row, mover, what);
        return text == "unknown" ? std::string("?") : text;
      });
    }
  }
  page.strip(lines);
}

void write_grids(Page& page, const std::vector<Row>& rows, const Cells& headings) {
  std::set<Number> across;
  for (const Row& row : rows) across.insert(values_of(row)[1]);
  const std::vector<Number> columns(across.begin(), across.end());
  const Instance& instance = widest_game(rows);
  const int movers = distinct_movers(rows);
  for (int mover = 0; mover < movers; ++mover) {
    page.blank();
    if (movers > 1) page.say(instance.seats[mover].name + " starts:");
    std::vector<Cells> lines{{fmt::format("{} \\ {}", headings[0], headings[1])}};
    for (const Number& value : columns) lines[0].push_back(value.to_string());
    for (const Row& row : rows) {
      const Position& values = values_of(row);
      if (lines.size() == 1 || lines.back()[0] != values[0].to_string())
        lines.emplace_back(columns.size() + 1)[0] = values[0].to_string();
      if (mover >= count(row.cells)) continue;
      lines.back()[1 + (std::ranges::lower_bound(columns, values[1]) - columns.begin())] =
          outcome_sign(page, *row.instance, row.cells[mover].verdict, mover);
    }
    page.strip(lines);
  }
}

void fill_cells(const TableWorking& working, Table& table) {
  constexpr std::array kSuffixes{"", " move", " depth", "", " why"};
  for (const Axis& axis : working.request.over) table.columns.push_back(axis.name.text);
  if (working.rows.empty()) return;
  const Instance& instance = widest_game(working.rows);
  std::vector<std::pair<int, Show>> columns;
  for (const Show what : working.show) {
    for (int mover = 0; mover < (what == Show::Grundy ? 1 : instance.players()); ++mover) {
      columns.emplace_back(mover, what);
      table.columns.push_back(what == Show::Grundy ? "grundy"
                                                   : instance.seats[mover].name + kSuffixes[static_cast<int>(what)]);
    }
  }
  table.rows.reserve(working.rows.size());
  for (const Row& row : working.rows) {
    Cells& cells = table.rows.emplace_back(Table::Row{row.position}).cells;
    cells.reserve(columns.size());
    for (const auto& [mover, what] : columns) cells.push_back(cell_text(row, mover, what));
  }
}

std::string to_text(const Table& table, const Style& style) {
  const TableWorking& working = *table.working;
  const std::size_t names = working.request.over.size();
  Page page(style);
  read_back(page, *working.request.game, working.request.bindings);
  page.section("Table");
  const bool reasons = std::ranges::find(working.show, Show::Why) != working.show.end();
  if (working.rows.empty()) {
    page.say("No row was finished.");
  } else if (names == 1 && !reasons) {
    page.say(legend(working.rows));
    page.blank();
    write_strip(page, working.rows, table.columns[0], working.show);
  } else if (names == 2 && working.show == std::vector{Show::Outcome}) {
    page.say(legend(working.rows));
    write_grids(page, working.rows, table.columns);
  } else {
    std::vector<Cells> lines{Cells(table.columns.begin(), table.columns.begin() + static_cast<i64>(names))};
    lines[0].emplace_back("starter");
    for (const Show what : working.show)
      lines[0].emplace_back(std::array{"outcome", "move", "depth", "grundy", "why"}[static_cast<int>(what)]);
    const int movers = distinct_movers(working.rows);
    for (const Row& row : working.rows) {
      for (int mover = 0; mover < std::min(movers, count(row.cells)); ++mover) {
        Cells& line = lines.emplace_back();
        for (const Number& value : row.position) line.push_back(value.to_string());
        line.push_back(row.instance->seats[mover].name);
        for (const Show what : working.show) line.push_back(cell_text(row, mover, what));
      }
    }
    page.list(lines);
  }
  if (table.stopped_by) {
    page.section("Not finished");
    if (!working.all_rows)
      page.say(fmt::format("The table stops after {}.", counted(std::ssize(working.rows), "position")));
    if (!working.all_known) page.say("Some cells are unknown; all the others are certain.");
    page.say(to_text(*table.stopped_by));
  }
  return page.take();
}

std::string to_csv(const Table& table) {
  // No cell can be taken for a formula: names start with a letter or _, and the rest are numbers, words and brackets.
  std::string text;
  const auto add_line = [&](const Position& position, const Cells& cells) {
    for (const Number& value : position) text += value.to_string() + ',';
    for (const std::string& cell : cells) text += csv_field(cell) + ',';
    text.back() = '\n';
  };
  add_line({}, table.columns);
  for (const Table::Row& row : table.rows) add_line(row.position, row.cells);
  return text;
}

}  // namespace lastmove
