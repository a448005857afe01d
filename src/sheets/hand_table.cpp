// A table is lines, all across or all down, each after its heading. A line holds the values of a name, or starters, or
// marks, or notes. In a grid, each line of marks is headed by its own value instead. A row of one cell is a title, and
// speaks for the rows below it.

#include "sheets/hand_table.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/lists.hpp"
#include "base/split.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

using Cells = std::map<int, const SheetCell*>;  // by place along the line

struct Line {
  const SheetCell* label = nullptr;
  Heading heading;
  Cells cells;

  [[nodiscard]] const SheetCell& first() const { return label != nullptr ? *label : *cells.begin()->second; }
};

std::optional<Number> size_in(const SheetCell& cell) {
  return cell.text[0] >= '0' && cell.text[0] <= '9' ? number_in(cell.text) : std::nullopt;
}

bool is_a_size(const Cells::value_type& each) { return size_in(*each.second).has_value(); }

/// No line of marks looks so.
bool are_rising_sizes(const Cells& cells) {
  const auto falls = [](const auto& a, const auto& b) { return size_in(*a.second) >= size_in(*b.second); };
  return cells.size() > 2 && std::ranges::all_of(cells, is_a_size) &&
         std::ranges::adjacent_find(cells, falls) == cells.end();
}

[[noreturn]] void refuse_missing_table(const TableSetting& setting) {
  throw Error(
      tr("I found no table with values of {list} in this file.", chained(setting.names, Joint::And)),
      tr("It needs a row or column of sizes, headed `{name}`, and beside it + and -, W and L, or players' names, each "
         "in its own cell.",
         setting.names[0]));
}

class SheetReader {
 public:
  SheetReader(const Sheet& sheet, const TableSetting& setting, HandTable& table, Budget& budget)
      : sheet_(sheet), setting_(setting), words_(setting.instance, setting.names), table_(table), budget_(budget) {}

  /// Nothing if no row has two cells.
  std::optional<std::vector<Mark>> read() {
    std::map<int, Cells> rows;
    for (const SheetCell& cell : sheet_.cells) {
      budget_.spend(kWorkOfACell);
      if (!is_blank(cell.text)) rows[cell.row][cell.column] = &cell;
    }
    if (std::ranges::none_of(rows, [](const auto& row) { return row.second.size() > 1; })) return std::nullopt;
    if (const Heading name = words_.heading(sheet_.name); name.is_understood && name.meaning != Meaning::Note)
      titles_[-1] = name;
    std::erase_if(rows,
                  [&](const auto& row) { return row.second.size() == 1 && take_title(*row.second.begin()->second); });
    const std::vector<Line> lines = lines_of(rows);
    for (auto first = lines.begin(); first != lines.end();) {
      const auto end = std::find_if(first + 1, lines.end(), [&](const Line& line) { return repeats(line, *first); });
      read_block({first, end});
      first = end;
    }
    if (unused_title_ != nullptr && setting_.told == Meaning::Unstated) refuse_heading(*unused_title_);
    read_marks();
    return std::move(marks_);
  }

 private:
  static constexpr i64 kWorkOfACell = 500;

  [[noreturn]] void refuse(const SheetCell& cell, const std::string& fault, const std::string& hint) const {
    const std::string name = cell_name(cell.row, cell.column);
    throw Error(sheet_.name.empty() ? tr("In cell {cell} of your table, {fault}", name, fault)
                                    : tr("In cell {cell} of the sheet \"{sheet}\", {fault}", name, sheet_.name, fault),
                hint);
  }

  [[noreturn]] void refuse_heading(const SheetCell& cell) const {
    refuse(cell, tr("I do not know what `{text}` says of the marks.", cell.text.substr(0, 200)),
           sentences({setting_.told == Meaning::Unstated ? marks_hint() : "", starter_hint(setting_.instance),
                      tr("Leave out anything else.")}));
  }

  /// --marks stands in for a heading, but cannot say who starts, nor go against one.
  void refuse_unless_explained(const Heading& heading, const SheetCell& cell) const {
    const auto is_of_losing = [](Meaning each) { return each == Meaning::Loss || each == Meaning::Loser; };
    const auto is_of_winning = [](Meaning each) { return each == Meaning::Win || each == Meaning::Winner; };
    const bool hides_the_starter = heading.names_a_player && !heading.seat && !setting_.instance.two_alike();
    if (!heading.is_understood && (setting_.told == Meaning::Unstated || hides_the_starter)) refuse_heading(cell);
    if ((is_of_losing(heading.meaning) && is_of_winning(setting_.told)) ||
        (is_of_winning(heading.meaning) && is_of_losing(setting_.told)))
      refuse(cell, tr("`{text}` says the opposite of what you said that the marks mean.", cell.text.substr(0, 200)),
             tr("Keep one."));
  }

  [[nodiscard]] bool is_own_text(std::string text) const {
    for (const std::string& own : setting_.own_texts) {
      if (const std::size_t at = text.find(own); at != std::string::npos) text.erase(at, own.size());
    }
    return text.find_first_not_of(" ,.") == std::string::npos;
  }

  /// False for a size whose marks are not filled in.
  bool take_title(const SheetCell& cell) {
    if (size_in(cell)) return false;
    Heading title = words_.heading(cell.text);
    if (is_own_text(cell.text) || title.meaning == Meaning::Note) return true;
    if (words_.as_sign(cell.text, Meaning::Unstated, false)) refuse_stray(cell);
    refuse_unless_explained(title, cell);
    if (!title.is_understood) table_.skipped.push_back(cell);
    if (title.meaning != Meaning::Unstated) unused_title_ = &cell;
    const Heading before = title_above(cell.row);
    if (title.meaning == Meaning::Unstated) title.meaning = before.meaning;
    if (!title.seat) std::tie(title.seat, title.says_starts) = std::tie(before.seat, before.says_starts);
    titles_[cell.row] = title;
    return true;
  }

  [[nodiscard]] Heading title_above(int row) const {
    const auto next = titles_.lower_bound(row);
    return next == titles_.begin() ? Heading() : std::prev(next)->second;
  }

  [[noreturn]] void refuse_stray(const SheetCell& cell) const {
    refuse(cell, tr("`{text}` stands where the table gives no whole position.", cell.text.substr(0, 200)),
           tr("Give every mark its size and its player, and leave out anything else."));
  }

  /// The lines go the way of the sizes. Without a heading, those are the first line.
  std::vector<Line> lines_of(const std::map<int, Cells>& rows) {
    std::map<int, Cells> columns;
    for (const auto& [row, cells] : rows) {
      for (const auto& [column, cell] : cells) columns[column][row] = cell;
    }
    const SheetCell* corner = rows.begin()->second.begin()->second;
    const auto heads_sizes = [&](const Cells::value_type& each) {
      const bool may_be_a_mark = each.second != corner && each.second->text == "N";  // as well as the pile n
      return !may_be_a_mark && !words_.heading(each.second->text).names.empty();
    };
    const Cells& top = rows.begin()->second;
    const Cells& left = columns.begin()->second;
    const bool is_on_top = std::ranges::any_of(top, heads_sizes);
    const bool has_headed_sizes = is_on_top || std::ranges::any_of(left, heads_sizes);
    const bool across =
        has_headed_sizes ? !is_on_top || std::ranges::any_of(top, is_a_size)
                         : are_rising_sizes(is_a_size(*top.begin()) ? top : Cells(std::next(top.begin()), top.end()));
    const int edge = across ? columns.begin()->first : rows.begin()->first;
    const Cells& first = across ? top : left;
    const bool has_labels = has_headed_sizes || !first.contains(edge) || !size_in(*first.at(edge));
    std::vector<Line> lines;
    for (const auto& [index, cells] : across ? rows : columns) {
      Line& line = lines.emplace_back(Line{.cells = cells});
      if (has_labels && cells.contains(edge)) line.label = line.cells.extract(edge).mapped();
      if (line.label != nullptr) line.heading = words_.heading(line.label->text);
      const bool is_plain =
          line.heading.is_understood && line.heading.meaning == Meaning::Unstated && !line.heading.seat;
      if (!has_headed_sizes && is_plain && setting_.names.size() <= 2 && are_rising_sizes(line.cells))
        line.heading.names = setting_.names.size() == 1 ? std::vector{0} : std::vector{0, 1};
      if (!across && line.heading.names.size() == 2) std::swap(line.heading.names[0], line.heading.names[1]);
    }
    return lines;
  }

  /// A long table goes on in another block, which opens as the first did.
  static bool repeats(const Line& line, const Line& first) {
    if (!first.heading.names.empty()) return line.heading.names == first.heading.names;
    return line.label != nullptr && first.label != nullptr && line.label->text == first.label->text;
  }

  void read_sizes(const Line& line) {
    const int name = line.heading.names.back();
    if (sizes_.contains(name) || line.heading.names.size() > 2) refuse_heading(line.first());
    if (line.heading.names.size() == 2) grid_name_ = line.heading.names[0];
    has_slanted_corner_ = line.label != nullptr && line.label->text.find('\\') != std::string::npos;
    sizes_[name] = {};
    for (const auto& [place, cell] : line.cells) {
      if (line.label != nullptr && cell->text == line.label->text) continue;  // the headings, once more
      if (!size_in(*cell))
        refuse(*cell, tr("`{text}` stands among the sizes.", cell->text.substr(0, 200)),
               tr("Write a whole number there."));
      sizes_[name][place] = size_in(*cell).value_or(0);
    }
  }

  [[nodiscard]] bool holds_starters(const Line& line) const {
    const auto names_a_seat = [&](const Cells::value_type& each) {
      return words_.seat_named(each.second->text) || each.second->text == line.label->text;
    };
    return line.heading.is_understood && line.heading.says_starts && !line.heading.seat &&
           line.heading.meaning == Meaning::Unstated && std::ranges::all_of(line.cells, names_a_seat);
  }

  void read_block(std::span<const Line> lines) {
    sizes_.clear();
    starters_.clear();
    grid_name_.reset();
    std::vector<const Line*> others;
    for (const Line& line : lines) {
      if (!line.heading.names.empty()) {
        read_sizes(line);
      } else if (holds_starters(line)) {
        starters_ = line.cells;
      } else {
        others.push_back(&line);
      }
    }
    if (count(sizes_) + (grid_name_ ? 1 : 0) < count(setting_.names)) refuse_missing_table(setting_);
    const auto is_unheaded = [](const Line* line) { return line->label == nullptr; };
    const bool are_in_turn = count(others) == setting_.instance.players() && !setting_.instance.two_alike() &&
                             std::ranges::all_of(others, is_unheaded);
    const auto is_of_marks = [](const Line* line) { return line->heading.meaning != Meaning::Note; };
    const bool has_several = !grid_name_ && std::ranges::count_if(others, is_of_marks) > 1;
    for (int i = 0; i < count(others); ++i) {
      // --marks can explain one line, or one for each starter.
      if (has_several && !others[i]->heading.is_understood && !others[i]->heading.seat)
        refuse_heading(others[i]->first());
      // A lead that names nobody belongs to the line above it.
      const bool follows = i > 0 && others[i]->heading.meaning == Meaning::Score && !marks_.empty();
      read_line(*others[i], follows ? marks_.back().mover : (are_in_turn ? i : setting_.mover));
    }
  }

  void read_line(const Line& line, int assumed_mover) {
    if (grid_name_ && (line.label == nullptr || !size_in(*line.label))) refuse_stray(line.first());
    const Heading heading = grid_name_ ? Heading() : line.heading;
    refuse_unless_explained(heading, line.first());
    if (heading.meaning == Meaning::Note) return pass_over_notes(line);
    for (const auto& [place, cell] : line.cells) {
      budget_.spend(kWorkOfACell);
      Mark mark{*cell, sheet_.name, Fields(setting_.names.size())};
      if (grid_name_) mark.position[*grid_name_] = size_in(*line.label).value_or(0);
      bool is_whole = starters_.empty() || starters_.contains(place);
      for (const auto& [name, sizes] : sizes_) {
        is_whole = is_whole && sizes.contains(place);
        if (is_whole) mark.position[name] = sizes.at(place);
      }
      if (!is_whole && line.label != nullptr && cell->text == line.label->text) continue;
      if (!is_whole) refuse_stray(*cell);
      mark.may_be_transposed = grid_name_ && !has_slanted_corner_;
      settle(mark, heading, starters_.empty() ? nullptr : starters_.at(place), assumed_mover);
      marks_.push_back(std::move(mark));
    }
  }

  void pass_over_notes(const Line& line) {
    const auto says_a_win = [&](const Cells::value_type& each) {
      const auto reading = words_.as_sign(each.second->text, Meaning::Unstated, false);
      return reading && reading->outcome == Outcome::Win && (!reading->is_by_custom || each.second->text == "+");
    };
    if (std::ranges::any_of(line.cells, says_a_win)) refuse_heading(line.first());
    table_.skipped.push_back(line.first());
  }

  /// What the mark means, and who starts: by its line, or else by the titles above it.
  void settle(Mark& mark, const Heading& heading, const SheetCell* starter, int assumed_mover) {
    const Heading title = title_above(mark.cell.row);
    if (unused_title_ != nullptr && unused_title_->row < mark.cell.row) unused_title_ = nullptr;
    mark.meaning = heading.meaning != Meaning::Unstated ? heading.meaning : title.meaning;
    const bool is_open =
        mark.meaning == Meaning::Unstated || mark.meaning == Meaning::Win || mark.meaning == Meaning::Loss;
    if (setting_.told != Meaning::Unstated && is_open) mark.meaning = setting_.told;
    if (heading.seat && title.seat && heading.seat != title.seat)
      refuse(mark.cell, tr("the title is about one player, and the line about another."),
             starter_hint(setting_.instance));
    const Heading& says = heading.seat ? heading : title;
    mark.mover = says.seat.value_or(assumed_mover);
    mark.starter =
        !says.seat ? Mark::Starter::Assumed : (says.says_starts ? Mark::Starter::Stated : Mark::Starter::Named);
    if (starter == nullptr || heading.seat) return;
    mark.mover = words_.seat_named(starter->text).value_or(0);
    mark.starter = Mark::Starter::Stated;
  }

  [[nodiscard]] std::optional<Reading> reading_of(const Mark& mark, bool as_a_name) const {
    const std::string letter = lower_case(mark.cell.text);
    const std::string text =
        has_y_ && !as_a_name && is_among("y|n", letter) ? (letter == "y" ? "yes" : "no") : mark.cell.text;
    if (mark.meaning == Meaning::Grundy || mark.meaning == Meaning::Score)
      return number_in(text) ? std::optional(Reading{.number = number_in(text)}) : std::nullopt;
    const bool is_told = setting_.told != Meaning::Unstated;
    const bool asks_who = mark.meaning == Meaning::Winner || mark.meaning == Meaning::Loser;
    if (asks_who || (as_a_name && !is_told)) return words_.as_name(text, mark.meaning, mark.mover);
    // With scores, a bare 0 or 1 could be a lead.
    if (setting_.instance.kind.scores && mark.meaning == Meaning::Unstated && number_in(text)) return std::nullopt;
    return words_.as_sign(text, mark.meaning, is_told);
  }

  /// A sheet uses signs or names. Some letters are both, so the choice is made for all its marks together.
  void read_marks() {
    has_y_ = std::ranges::any_of(marks_, [](const Mark& mark) { return is_among("y|Y", mark.cell.text); });
    const auto first_unread = [&](bool as_a_name) {
      return std::ranges::find_if(marks_, [&](const Mark& mark) {
        budget_.spend(4 * kWorkOfACell);
        return !reading_of(mark, as_a_name);
      });
    };
    const auto by_signs = first_unread(false);
    const auto by_names = first_unread(true);
    if (const auto unread = std::max(by_signs, by_names); unread != marks_.end()) {
      refuse(unread->cell, tr("I cannot tell what `{text}` means there.", unread->cell.text.substr(0, 200)),
             sentences({tr("Write + or -, W or L, or a player's name."),
                        setting_.told == Meaning::Unstated ? marks_hint() : ""}));
    }
    for (Mark& mark : marks_) {
      mark.reading = reading_of(mark, by_signs != marks_.end()).value();
      const auto as_a_name = reading_of(mark, true);
      const bool may_be_a_name = by_signs == by_names || !words_.seat_named(mark.cell.text);
      if (may_be_a_name && as_a_name && as_a_name->outcome != mark.reading.outcome)
        refuse(mark.cell, tr("`{text}` could be a result, or a player's name.", mark.cell.text), marks_hint());
    }
    refuse_disagreement();
  }

  /// Two such cells most likely mean that their lines are about different things.
  void refuse_disagreement() const {
    std::map<std::tuple<Fields, int, bool, bool>, const Mark*> seen;
    for (const Mark& mark : marks_) {
      const auto& [outcome, number, losers, is_by_custom] = mark.reading;
      const Mark& other =
          *seen.try_emplace({mark.position, mark.mover, outcome.has_value(), number.has_value()}, &mark).first->second;
      if (other.reading.outcome == outcome && other.reading.number == number && other.reading.losers == losers)
        continue;
      refuse(mark.cell,
             tr("the mark disagrees with {cell}, for the same position and starter.",
                cell_name(other.cell.row, other.cell.column)),
             starter_hint(setting_.instance));
    }
  }

  const Sheet& sheet_;
  const TableSetting& setting_;
  TableWords words_;
  HandTable& table_;
  Budget& budget_;
  std::vector<Mark> marks_;
  std::map<int, Heading> titles_;            // by row, each with what those above it say
  const SheetCell* unused_title_ = nullptr;  // it gives a meaning, and no mark has come below it
  bool has_y_ = false;                       // then N is no, and not a win for the next player
  // Of the block in hand.
  std::map<int, std::map<int, Number>> sizes_;  // for each name, by place
  Cells starters_;
  bool has_slanted_corner_ = false;
  std::optional<int> grid_name_;  // the name whose values head the lines
};

}  // namespace

std::string marks_hint() {
  return sentences(
      {tr("Say what the marks mean."),
       tr_shell("Add --marks win if +, 1 and yes are wins for the starter, or --marks loss if they are losses; "
                "--marks winner or --marks loser if the cells name a player; or --marks grundy.")});
}

std::string starter_hint(const Instance& instance) {
  return tr("Head each line of marks with who starts, as in `{heading}`.",
            tr("{player} starts", instance.seats[0].name));
}

HandTable read_hand_table(const std::vector<Sheet>& sheets, const TableSetting& setting, Budget& budget) {
  HandTable table{setting.names};
  std::set<std::tuple<Fields, int, std::optional<Outcome>, std::optional<Number>, Players>> said;
  for (const Sheet& sheet : sheets) {
    const Budget::Charge charge(budget, 4 * static_cast<i64>(sizeof(Mark)) * std::ssize(sheet.cells));
    auto marks = SheetReader(sheet, setting, table, budget).read();
    if (!marks) table.other_sheets.push_back(sheet.name);
    for (Mark& mark : marks.value_or(std::vector<Mark>())) {
      const Reading& reading = mark.reading;
      if (said.emplace(mark.position, mark.mover, reading.outcome, reading.number, reading.losers).second)
        table.marks.push_back(std::move(mark));
    }
  }
  if (table.marks.empty()) refuse_missing_table(setting);
  return table;
}

}  // namespace lastmove
