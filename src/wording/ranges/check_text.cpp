// The answer of `table --check`.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "wording/answers.hpp"
#include "wording/ranges/tables.hpp"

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

/// Empty unless every move is listed with its value.
std::string why_that_value(const Row& row) {
  const Advice* advice = row.cells[0].advice.get();
  if (advice == nullptr || !advice->all_listed) return {};
  if (advice->options.empty()) return tr("There is no move.");
  std::set<Number> values;
  for (const Option& option : advice->options) {
    if (!option.verdict.grundy) return {};
    values.insert(*option.verdict.grundy);
  }
  return tr("That is the least number that is missing from the values one move on: {list}.",
            joined(texts_of(values, grouped), Joint::Commas));
}

std::string why_it_is_wrong(const CheckWorking& work, const Mark& mark) {
  const Row* row = work.row_of(mark);
  if (row == nullptr) return tr("The rules do not allow this position.");
  return mark.meaning == Meaning::Grundy ? why_that_value(*row) : reason_words(*row, mark.mover);
}

std::string expected_word(const Row& row, const Mark& mark) {
  const Verdict& verdict = row.cells[mark.mover].verdict;
  if (mark.meaning == Meaning::Grundy) return verdict.grundy.value_or(0).to_string();
  return mark.meaning == Meaning::Score ? verdict.score.value_or(0).to_string()
                                        : outcome_word(*row.instance, verdict, mark.mover);
}

std::string line_label(const Game& game, const Mark& mark) {
  if (mark.meaning == Meaning::Grundy) return tr("Grundy");
  const std::string name = game.player_name(mark.mover);
  return mark.meaning == Meaning::Score ? tr("{player} lead", name) : tr("{player} starts", name);
}

std::string mistake_words(const CheckWorking& work, const Mark& mark) {
  std::vector<std::string> values;
  for (int i = 0; i < count(mark.position); ++i)
    values.push_back(fmt::format("{} = {}", work.given.names[i], grouped(mark.position[i])));
  const std::string place = joined(values, Joint::Commas);
  const std::string cell =
      (mark.sheet.empty() ? "" : as_typed(mark.sheet) + "!") + cell_name(mark.cell.row, mark.cell.column);
  const std::string mover = work.truth.request.game->player_name(mark.mover);
  const std::string given = as_typed(mark.cell.text);
  const Row* row = work.row_of(mark);
  if (row == nullptr)
    return tr("{position}, {player} starts (cell {cell}): you wrote {mark}.", place, mover, cell, given);
  const std::string expected = expected_word(*row, mark);
  if (mark.meaning == Meaning::Grundy)
    return tr("{position} (cell {cell}): you wrote {mark}, but the Grundy value is {number}.", place, cell, given,
              expected);
  return tr("{position}, {player} starts (cell {cell}): you wrote {mark}, but {result}.", place, mover, cell, given,
            mark.meaning == Meaning::Score ? tr("the lead is {number}", expected) : truth_words(mover, expected));
}

void write_marked_strip(Document& document, const CheckWorking& work) {
  std::map<Number, std::size_t> columns;
  std::map<std::pair<bool, int>, Line> lines;  // results first, and then numbers
  for (const Mark& mark : work.given.marks) columns[mark.position[0]] = 0;
  if (columns.size() > 300) return;
  std::vector<Line> rows{{work.given.names[0]}};
  for (auto& [size, column] : columns) {
    column = rows[0].size();
    rows[0].emplace_back(size.to_string());
  }
  for (const Mark& mark : work.given.marks) {
    Line& line = lines.try_emplace({mark.reading.number.has_value(), mark.mover}, columns.size() + 1).first->second;
    line[0] = line_label(*work.truth.request.game, mark);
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

/// What custom filled in.
void write_reading(Document& document, const CheckWorking& work) {
  const std::vector<Mark>& marks = work.given.marks;
  const auto is_a_name = [](const Mark& mark) { return mark.reading.losers != 0; };
  const auto is_a_bare_name = [&](const Mark& mark) { return is_a_name(mark) && mark.reading.is_by_custom; };
  if (std::ranges::any_of(marks, is_a_bare_name) && !work.truth.rows.empty())
    document.say(work.truth.rows[0].instance->two_sides() ? tr("A name on its own was read as the winner.")
                                                          : tr("A name on its own was read as the loser."));
  if (std::ranges::count(marks, Meaning::Loss, &Mark::meaning) == count(marks) &&
      std::ranges::none_of(marks, is_a_name))
    document.say(tr("A +, 1 or yes was read as a loss for the starter."));
  const bool movers_differ = distinct_movers(work.truth.rows) > 1;
  std::set<int> assumed;
  for (const Mark& mark : marks) {
    const bool matters = is_a_name(mark) || (movers_differ && !mark.reading.number);
    if (mark.starter == Mark::Starter::Assumed && matters) assumed.insert(mark.mover);
  }
  if (assumed.size() > 1) document.say(tr("Lines that name no starter were read in the players' order."));
  if (assumed.size() != 1) return;
  document.say(
      tr("No starter is named, so I took it to be {player}.", work.truth.request.game->player_name(*assumed.begin())));
  document.tip(tr("--mover chooses another."));
}

void write_unchecked(Document& document, const HandTable& given) {
  std::set<std::string> texts;
  for (const SheetCell& cell : given.skipped) texts.insert(tr("\"{text}\"", as_typed(cell.text)));
  if (!texts.empty()) document.say(tr("Not checked: {list}.", joined({texts.begin(), texts.end()}, Joint::And)));
  const auto has_more = [](const Mark& mark) {
    return mark.cell.text.find_first_of("0123456789", 1) != std::string::npos && !number_in(mark.cell.text);
  };
  if (std::ranges::any_of(given.marks, has_more)) document.say(tr("A number that follows a mark was not checked."));
  for (const std::string& name : given.other_sheets)
    document.say(tr("The sheet \"{sheet}\" has no table.", as_typed(name)));
}

}  // namespace

void fill_mistakes(const CheckWorking& work, TableCheck& check) {
  check.columns = work.given.names;
  for (const SheetCell& cell : work.given.skipped) check.skipped.push_back(cell.text);
  check.skipped.insert(check.skipped.end(), work.given.other_sheets.begin(), work.given.other_sheets.end());
  for (const Mark& mark : work.given.marks) {
    const auto right = work.is_right(mark);
    ++(right ? check.checked : check.unknown);
    if (right != false) continue;
    const Row* row = work.row_of(mark);
    check.wrong.push_back({mark.position, work.truth.request.game->player_name(mark.mover), mark.cell.row + 1,
                           mark.cell.column + 1, mark.cell.text, row != nullptr ? expected_word(*row, mark) : "",
                           why_it_is_wrong(work, mark), mark.sheet});
  }
}

Document document_of(const TableCheck& check) {
  const i64 most_explained = Reader::current().is_on_page ? limits::kExplainedPositions : 50;  // a page has no --json
  const CheckWorking& work = *check.working;
  Document document = read_back(*work.truth.request.game, work.truth.request.bindings);
  document.section(Topic::Answer);
  const i64 wrong = std::ssize(check.wrong);
  document.headline(score_words(wrong, check.checked));
  if (check.stopped_by) {
    document.say(
        trn("{count} more cell could not be checked.", "{count} more cells could not be checked.", check.unknown));
    write_stop(document, *check.stopped_by);
  }
  write_reading(document, work);
  write_unchecked(document, work.given);
  if (wrong == 0) return document;
  if (check.columns.size() == 1) write_marked_strip(document, work);
  document.section(Topic::Why);
  i64 explained = 0;
  for (const Mark& mark : work.given.marks) {
    if (work.is_right(mark) == false && ++explained <= most_explained)
      document.item(sentences({mistake_words(work, mark), why_it_is_wrong(work, mark)}));
  }
  if (wrong > most_explained) {
    document.item(tr("… and {number} more.", grouped(wrong - most_explained)));
    document.tip(tr("--json lists them all."));
  }
  return document;
}

}  // namespace lastmove
