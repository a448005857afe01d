// The answer of `table --check`.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "wording/answers.hpp"
#include "wording/tables.hpp"

namespace lastmove {
namespace {

/// The user's text, which must not be taken for a formula.
std::string as_typed(const std::string& text) { return without_backticks(text); }

/// `expected` is as outcome_word gives it.
std::string truth_words(const std::string& mover, const std::string& expected) {
  if (expected == name_of(Outcome::Win)) return tr("{player} wins", mover);
  if (expected == name_of(Outcome::Loss)) return tr("{player} loses", mover);
  return expected == name_of(Outcome::Draw) ? tr("it is a draw") : tr("the loser is {player}", expected);
}

std::string score_words(i64 wrong, i64 checked) {
  if (wrong == 0)
    return trn("No mistakes in the {count} cell checked.", "No mistakes in the {count} cells checked.", checked);
  if (wrong == 1)
    return trn("1 of the {count} cell checked is wrong.", "1 of the {count} cells checked is wrong.", checked);
  return trn("{wrong} of the {count} cell checked are wrong.", "{wrong} of the {count} cells checked are wrong.",
             checked, grouped(wrong));
}

std::string why_it_is_wrong(const CheckWorking& work, const Mark& mark) {
  const Row* row = work.row_of(mark);
  return row != nullptr ? reason_words(*row, mark.mover) : tr("The rules do not allow this position.");
}

void write_marked_strip(Document& document, const CheckWorking& work) {
  std::map<Number, std::size_t> columns;
  std::map<int, Line> lines;
  for (const Mark& mark : work.given.marks) columns[mark.position[0]] = 0;
  if (columns.size() > 300) return;
  std::vector<Line> rows{{work.given.names[0]}};
  for (auto& [size, column] : columns) {
    column = rows[0].size();
    rows[0].emplace_back(size.to_string());
  }
  for (const Mark& mark : work.given.marks) {
    Line& line = lines.try_emplace(mark.mover, columns.size() + 1).first->second;
    line[0] = tr("{player} starts", work.truth.request.game->player_name(mark.mover));
    Entry& entry = line[columns[mark.position[0]]];
    if (entry.tone == Tone::Wrong) continue;
    entry = work.is_right(mark) == false ? Entry("[" + as_typed(mark.cell.text) + "]", Tone::Wrong)
                                         : Entry(as_typed(mark.cell.text));
  }
  for (auto& [mover, line] : lines) rows.push_back(std::move(line));
  document.section(Topic::YourTable);
  document.say(tr("The wrong cells are in brackets."));
  document.strip(std::move(rows));
}

void write_reading(Document& document, const CheckWorking& work) {
  const HandTable& given = work.given;
  const bool has_names = std::ranges::any_of(given.marks, [](const Mark& mark) { return !mark.outcome; });
  if (!given.sheet.empty()) document.say(tr("Only the sheet \"{sheet}\" was checked.", as_typed(given.sheet)));
  if (given.names_winners) document.say(tr("A name on its own was read as the winner."));
  if (given.names_losers) document.say(tr("A name on its own was read as the loser."));
  if (given.yes_is_loss) document.say(tr("Under a heading about losing, 1 or yes was read as a loss."));
  if (given.movers_guessed && (has_names || distinct_movers(work.truth.rows) > 1)) {
    std::set<int> seats;
    for (const Mark& mark : given.marks) seats.insert(mark.mover);
    const std::string starter = work.truth.request.game->player_name(*seats.begin());
    document.say(seats.size() == 1 ? tr("No starter is named, so I took it to be {player}.", starter)
                                   : tr("Lines that name no starter were read in the players' order."));
    if (seats.size() == 1) document.tip(tr("--mover chooses another."));
  }
  std::vector<std::string> skipped;
  for (const SheetCell& cell : given.skipped) {
    if (skipped.size() < 10) skipped.push_back(cell_name(cell.row, cell.column));
  }
  if (!skipped.empty())
    document.say(tr("Not checked: the text or moves that start at {list}.", joined(skipped, Joint::And)));
}

}  // namespace

void fill_mistakes(const CheckWorking& work, TableCheck& check) {
  check.columns = work.given.names;
  for (const Mark& mark : work.given.marks) {
    const auto right = work.is_right(mark);
    ++(right ? check.checked : check.unknown);
    if (right != false) continue;
    TableCheck::Mistake& mistake = check.wrong.emplace_back(
        TableCheck::Mistake{mark.position, work.truth.request.game->player_name(mark.mover), mark.cell.row + 1,
                            mark.cell.column + 1, mark.cell.text, "", why_it_is_wrong(work, mark)});
    if (const Row* row = work.row_of(mark))
      mistake.expected = outcome_word(*row->instance, row->cells[mark.mover].verdict, mark.mover);
  }
}

Document document_of(const TableCheck& check) {
  constexpr std::size_t kMostExplained = 50;
  const CheckWorking& work = *check.working;
  Document document = read_back(*work.truth.request.game, work.truth.request.bindings);
  document.section(Topic::Answer);
  const i64 wrong = std::ssize(check.wrong);
  document.headline(score_words(wrong, check.checked));
  if (wrong > 3 && wrong == check.checked)
    document.say(tr("Perhaps your marks mean the opposite of what I took them for."));
  if (check.stopped_by) {
    document.say(
        trn("{count} more cell could not be checked.", "{count} more cells could not be checked.", check.unknown));
    write_stop(document, *check.stopped_by);
  }
  write_reading(document, work);
  if (wrong == 0) return document;
  if (check.columns.size() == 1) write_marked_strip(document, work);
  document.section(Topic::Why);
  TableCheck worded;  // the reasons of `check` itself are in English
  fill_mistakes(work, worded);
  for (const auto& [position, mover, line, column, given, expected, why] :
       std::span(worded.wrong).first(std::min(check.wrong.size(), kMostExplained))) {
    std::vector<std::string> values;
    for (int i = 0; i < count(position); ++i)
      values.push_back(fmt::format("{} = {}", check.columns[i], grouped(position[i])));
    const std::string place = joined(values, Joint::Commas);
    const std::string cell = cell_name(line - 1, column - 1);
    const std::string mistake =
        expected.empty()
            ? tr("{position}, {player} starts (cell {cell}): you wrote {mark}.", place, mover, cell, as_typed(given))
            : tr("{position}, {player} starts (cell {cell}): you wrote {mark}, but {result}.", place, mover, cell,
                 as_typed(given), truth_words(mover, expected));
    document.item(sentences({mistake, why}));
  }
  if (check.wrong.size() > kMostExplained) {
    document.item(tr("… and {number} more.", grouped(wrong - i64{kMostExplained})));
    document.tip(tr("--json lists them all."));
  }
  return document;
}

}  // namespace lastmove
