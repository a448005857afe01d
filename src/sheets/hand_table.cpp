// A table is blocks of lines: one or more lines of sizes, and under them lines of marks, each with a label before it.
// Lines are rows or columns. Both are tried, with each separator. Sizes headed by their name settle which it is;
// otherwise the way that reads most marks is taken.
#include "sheets/hand_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "sheets/table_words.hpp"

namespace lastmove {
namespace {

using Line = std::map<int, const SheetCell*>;  // by place along the line

bool is_a_number(const Line::value_type& each) { return size_in(each.second->text).has_value(); }

/// A title may stand before the heading.
bool has_row_numbers(const Line& line) {
  const auto first = std::ranges::find_if(line, is_a_number);
  return first != line.end() &&
         std::any_of(line.begin(), first, [](const auto& each) { return numbers_the_lines(each.second->text); });
}

class HandTableReader {
 public:
  HandTableReader(const TableSetting& setting, Budget& budget)
      : table{.names = setting.wanted}, setting_(setting), words_(setting.game, setting.players), budget_(budget) {}

  void read(const Sheet& sheet, bool across) {
    table.sheet = sheet.name;
    across_ = across;
    std::map<int, Line> lines;
    const Budget::Charge charge(budget_, 300 * std::ssize(sheet.cells));
    for (const SheetCell& cell : sheet.cells) {
      budget_.spend(100);
      if (!is_blank(cell.text)) lines[across ? cell.row : cell.column][across ? cell.column : cell.row] = &cell;
      has_result_line_ |= is_result_heading(cell.text);
      says_losers_ |= says_losers(cell.text);
    }
    const bool sizes_are_headed =
        std::ranges::any_of(lines, [&](const auto& each) { return heads_sizes(each.second); });
    for (const auto& [index, line] : lines) {
      budget_.spend(100 * std::ssize(line));
      if (sizes_are_headed && has_row_numbers(line)) continue;
      if (!read_sizes(line)) read_marks(line);
    }
    end_block();
    settle_lookalikes();
    refuse_disagreement();
    refuse_unclear_numbers();
  }

  /// A line of sizes that is headed by its name settles whether lines are rows or columns.
  [[nodiscard]] bool shows_the_way() const { return has_named_sizes_ && (fault || !table.marks.empty()); }

  HandTable table;
  std::optional<Error> fault;  ///< the first

 private:
  void complain(const SheetCell& cell, const std::string& message, const std::string& hint) {
    if (fault) return;
    const std::string name = cell_name(cell.row, cell.column);
    fault.emplace(table.sheet.empty()
                      ? tr("In cell {cell} of your table, {fault}", name, message)
                      : tr("In cell {cell} of the sheet \"{sheet}\", {fault}", name, table.sheet, message),
                  hint);
  }

  [[nodiscard]] static Phrase label_before(const Line& line, int place) {
    const auto next = line.lower_bound(place);
    return next == line.begin() ? Phrase() : words_of(std::prev(next)->second->text);
  }

  [[nodiscard]] std::optional<int> name_in(const Phrase& label) const {
    for (const std::string& word : label) {
      const auto found = std::ranges::find(table.names, word);
      if (found != table.names.end()) return found - table.names.begin();
    }
    return std::nullopt;
  }

  [[nodiscard]] bool heads_sizes(const Line& line) const {
    return !has_row_numbers(line) && std::ranges::any_of(line, [&](const auto& each) {
      return is_size_heading(each.second->text) || std::ranges::count(table.names, each.second->text) > 0;
    });
  }

  [[nodiscard]] std::optional<int> player_in(const SheetCell& cell) const {
    return words_.heading(words_of(cell.text)).starter;
  }
  [[nodiscard]] const std::map<int, Number>& first_sizes() const { return sizes_.begin()->second; }

  bool read_sizes(const Line& line) {
    std::map<int, Number> sizes;
    for (const auto& [place, cell] : line) {
      if (const auto size = size_in(cell->text)) sizes[place] = *size;
    }
    if (sizes.empty()) return false;
    const int first = sizes.begin()->first;
    const int last = sizes.rbegin()->first;
    if (std::distance(line.find(first), line.end()) >= 2 * std::ssize(sizes)) return false;
    const Phrase label = label_before(line, first);
    const Heading heading = words_.heading(label);
    const bool other_kind = heading.starter || heading.is_note || heading.about_losing;
    const bool is_the_pile =
        table.names.size() == 1 && sizes_.empty() && label.size() == 1 && is_size_heading(label[0]);
    const auto name = is_the_pile ? std::optional(0) : name_in(label);
    // A corner such as `a \ b` names a grid's rows and then its columns.
    const bool corner = table.names.size() == 2 && label.size() == 2 && name && name_in({label[1]});
    const bool named = name && !corner && (label.size() == 1 || !other_kind);
    const auto out_of_order = [](const auto& a, const auto& b) { return a.second >= b.second; };
    const bool rising =
        std::ranges::adjacent_find(sizes, out_of_order) == sizes.end() && sizes.size() >= (sizes_.empty() ? 2U : 3U);
    if (!named && !corner && (!rising || other_kind || table.names.size() > 2)) return false;
    // Values that happen to rise, between the named sizes and their marks.
    if (!named && !corner && has_named_sizes_ && !sizes_.empty() && !has_marks_ && !label.empty()) return false;
    has_named_sizes_ |= named && sizes.size() > 1;
    if (has_marks_ || !named) end_block();
    const int rows = corner ? *name : 0;
    grid_rows_ = table.names.size() == 2 && !named ? std::optional(across_ ? rows : 1 - rows) : std::nullopt;
    sizes_[grid_rows_ ? 1 - *grid_rows_ : name.value_or(0)] = std::move(sizes);
    for (const auto& [place, cell] : line) {
      if (place > first && place < last && !size_in(cell->text) && !name_in(words_of(cell->text)))
        complain(*cell, tr("`{text}` stands among the sizes.", cell->text), tr("Write a whole number there."));
    }
    return true;
  }

  /// Such as "B starts:", above a grid.
  void read_caption(const Phrase& words) {
    const Heading caption = words_.heading(words);
    if (!caption.starter || caption.is_note || words.size() > 4) return;
    caption_is_unclear_ = caption.about_another && caption.about_losing.has_value();
    if (caption.about_another) return;
    end_block();
    caption_ = caption.starter;
  }

  void read_marks(const Line& line) {
    const auto& [start, opening] = *line.begin();
    if (line.size() == 1 &&
        (sizes_.empty() || !first_sizes().contains(start) || !words_.reading(opening->text, {}, false))) {
      return read_caption(words_of(opening->text));
    }
    if (sizes_.empty()) return;
    const Phrase label = label_before(line, first_sizes().begin()->first);
    const auto is_player = [&](const auto& each) {
      return !first_sizes().contains(each.first) || player_in(*each.second);
    };
    Heading heading = grid_rows_ ? Heading() : words_.heading(label);
    heading.about_another |= caption_is_unclear_ && !heading.starter && !heading.about_losing && starters_.empty();
    const bool are_numbers = std::all_of(line.lower_bound(first_sizes().begin()->first), line.end(), is_a_number);
    heading.is_note |= has_result_line_ && heading.is_strange && are_numbers;  // such as a parity
    if (has_result_line_ && !heading.about_losing && std::ranges::none_of(label, is_result_heading) &&
        mentions(label, {"starter", "mover", "who", "player", "turn", "кто", "начинает", "игрок", "chi", "inizia",
                         "giocatore"}) &&
        !heading.starter && std::ranges::all_of(line, is_player)) {
      starters_ = line;
      return;
    }
    const bool has_a_win = std::ranges::any_of(line, [](const auto& each) { return is_win_sign(each.second->text); });
    const std::size_t before = table.marks.size();
    if (!heading.is_note || has_a_win)
      add_marks(line, heading, grid_rows_ && label.size() == 1 ? size_in(label[0]) : std::nullopt);
    if (table.marks.size() == before) return table.skipped.push_back(*opening);
    has_marks_ = true;
    if (heading.starter || caption_ || !starters_.empty()) return;
    table.movers_guessed = true;
    if (!grid_rows_) unnamed_.emplace_back(before, table.marks.size() - before);
    const bool starter_matters = !setting_.movers_are_alike || !table.marks.back().outcome;
    if (heading.is_strange && starter_matters && strange_heading_ == nullptr)
      strange_heading_ = std::prev(line.lower_bound(first_sizes().begin()->first))->second;
  }

  void add_marks(const Line& line, const Heading& heading, const std::optional<Number>& row_size) {
    const std::size_t before = table.marks.size();
    const SheetCell* unread = nullptr;
    for (auto at = line.lower_bound(first_sizes().begin()->first); at != line.end(); ++at) {
      budget_.spend(300);
      const auto& [place, cell] = *at;
      Mark mark{*cell, Fields(table.names.size())};
      int missing = count(table.names) - (row_size ? 1 : 0);
      if (row_size) mark.position[*grid_rows_] = *row_size;
      for (const auto& [name, sizes] : sizes_) {
        if (!sizes.contains(place)) continue;
        mark.position[name] = sizes.at(place);
        --missing;
      }
      const auto reading = words_.reading(cell->text, heading, says_losers_);
      const auto starter = starters_.contains(place) ? player_in(*starters_.at(place)) : std::nullopt;
      if (missing > 0 || !reading || (!starter && !starters_.empty())) {
        if (unread == nullptr && (missing == 0 || (reading && !player_in(*cell)))) unread = cell;
        continue;
      }
      note(*reading, heading, *cell);
      mark.mover = starter.value_or(heading.starter.value_or(caption_.value_or(setting_.mover)));
      mark.outcome = reading->outcome;
      mark.losers = reading->losers;
      if (reading->as_a_name) lookalikes_.emplace_back(table.marks.size(), *reading);
      if (!reading->as_a_name && reading->outcome != Outcome::Draw) (reading->outcome ? has_signs_ : has_names_) = true;
      table.marks.push_back(std::move(mark));
    }
    if (unread == nullptr || (table.marks.size() == before && !heading.starter)) return;
    words_.reading(unread->text, heading, false) ? complain(*unread, tr("there is a mark, but not its whole position."),
                                                            tr("Give every mark its size and its player."))
                                                 : complain(*unread, tr("I cannot read `{text}`.", unread->text),
                                                            tr("Write + or -, W or L, or a player's name."));
  }

  void note(const CellMeaning& reading, const Heading& heading, const SheetCell& cell) {
    table.names_winners |= reading.kind == CellMeaning::Kind::Winner;
    table.names_losers |= reading.kind == CellMeaning::Kind::Loser;
    table.yes_is_loss |= reading.kind == CellMeaning::Kind::YesIsLoss;
    if (reading.kind != CellMeaning::Kind::Ambiguous && (heading.starter || !heading.about_another)) return;
    complain(
        cell, tr("`{text}` under that heading could be read in two ways.", cell.text),
        tr("Head each line with the player who starts, and write + where that player wins and - where they lose."));
  }

  /// A mark that could be a sign or a name is of the same kind as the other marks.
  void settle_lookalikes() {
    for (const auto& [index, reading] : lookalikes_) {
      Mark& mark = table.marks[index];
      const auto [losers, kind] = *reading.as_a_name;
      const bool mover_loses = (losers >> mark.mover & 1) != 0;
      const bool agree = setting_.players == 2 && mover_loses == (mark.outcome == Outcome::Loss);
      if (has_names_ && !has_signs_) {
        note({kind}, {.starter = mark.mover}, mark.cell);
        mark.outcome.reset();
        mark.losers = losers;
      } else if (has_names_ == has_signs_ && !agree) {
        complain(mark.cell, tr("`{text}` could be a result, or a player's name.", mark.cell.text),
                 tr("Write + where the starter wins and - where they lose, or spell the names as the rules do."));
      }
    }
  }

  void end_block() {
    const int players = setting_.players;
    if (strange_heading_ != nullptr && (unnamed_.size() > 1 || !setting_.mover_is_given)) {
      complain(*strange_heading_,
               tr("the heading `{text}` names no player, so I cannot tell who starts.", strange_heading_->text),
               sentences({tr("Head each line with a player's name, such as {player}.", setting_.game.player_name(0)),
                          tr_shell("For a single line, --mover will do.")}));
    }
    strange_heading_ = nullptr;
    if (unnamed_.size() > 1 && count(unnamed_) != players)
      complain(table.marks[unnamed_[0].first].cell, tr("I cannot tell who starts."),
               tr("Put a player's name before each line of marks."));
    for (int seat = 0; seat < players && count(unnamed_) == players; ++seat) {
      for (Mark& mark : std::span(table.marks).subspan(unnamed_[seat].first, unnamed_[seat].second)) mark.mover = seat;
    }
    unnamed_.clear();
    sizes_.clear();
    starters_.clear();
    has_marks_ = false;
  }

  /// Two such cells most likely mean that a heading was misread.
  void refuse_disagreement() {
    std::map<std::tuple<Fields, int, bool>, const Mark*> seen;
    for (const Mark& mark : table.marks) {
      const Mark& other = *seen.try_emplace({mark.position, mark.mover, mark.outcome.has_value()}, &mark).first->second;
      if (other.outcome == mark.outcome && other.losers == mark.losers) continue;
      return complain(mark.cell,
                      tr("the mark disagrees with {cell}, for the same position and starter.",
                         cell_name(other.cell.row, other.cell.column)),
                      tr("Head each line of marks with the player who starts."));
    }
  }

  /// 1 and 2 are the starter and the other. Beside a 0, or where the second player starts, they may mean something
  /// else.
  void refuse_unclear_numbers() {
    const auto two = std::ranges::find_if(table.marks, [](const Mark& mark) {
      return mark.outcome && mentions(words_of(mark.cell.text), {"2"}) && mark.cell.text.starts_with('2');
    });
    const auto casts_doubt = [](const Mark& mark) { return mark.cell.text.starts_with('0') || mark.mover != 0; };
    if (two != table.marks.end() && std::ranges::any_of(table.marks, casts_doubt))
      complain(two->cell, tr("I cannot read `{text}`.", two->cell.text),
               tr("Write + or -, W or L, or a player's name."));
  }

  const TableSetting& setting_;
  TableWords words_;
  Budget& budget_;
  std::vector<std::pair<std::size_t, CellMeaning>> lookalikes_;  // by their place among the marks
  bool has_signs_ = false;                                       // among the other marks
  bool has_names_ = false;
  bool has_named_sizes_ = false;
  bool has_result_line_ = false;
  bool says_losers_ = false;
  bool across_ = true;
  bool caption_is_unclear_ = false;  // "player 2 wins" does not say who starts
  std::optional<int> caption_;
  // Of the block in hand.
  std::map<int, std::map<int, Number>> sizes_;  // for each name, by place along the line
  std::optional<int> grid_rows_;                // the name whose values label the lines
  Line starters_;
  std::vector<std::pair<std::size_t, std::size_t>> unnamed_;  // lines, as stretches of the marks
  const SheetCell* strange_heading_ = nullptr;
  bool has_marks_ = false;
};

}  // namespace

HandTable read_hand_table(const std::vector<Sheet>& sheets, const TableSetting& setting, Budget& budget) {
  HandTable best;
  std::optional<Error> fault;
  // Where nothing is read, a fault at least says why.
  const auto worth = [](const HandTable& table, bool faulty) {
    return std::pair(table.marks.size(), faulty == table.marks.empty());
  };
  for (const Sheet& sheet : sheets) {
    std::array readers{HandTableReader(setting, budget), HandTableReader(setting, budget)};
    readers[0].read(sheet, true);
    readers[1].read(sheet, false);
    const bool way_is_known = std::ranges::any_of(readers, &HandTableReader::shows_the_way);
    for (HandTableReader& reader : readers) {
      if (way_is_known && !reader.shows_the_way()) continue;
      if (worth(reader.table, reader.fault.has_value()) <= worth(best, fault.has_value())) continue;
      best = std::move(reader.table);
      fault = std::move(reader.fault);
    }
  }
  if (fault) throw Error(*fault);
  const auto has_grundy_values = [](const Sheet& sheet) {
    return std::ranges::any_of(sheet.cells, names_grundy_values, &SheetCell::text);
  };
  if (best.marks.empty() && std::ranges::any_of(sheets, has_grundy_values)) {
    throw Error(
        tr("Only results can be checked, not Grundy values."),
        sentences({tr("Write - where the value is 0, and + elsewhere."), tr_shell("--show grundy gives the values.")}));
  }
  if (best.marks.empty()) {
    throw Error(tr("I found no table with values of {list} in this file.", chained(setting.wanted, Joint::And)),
                tr("It needs a row or column of sizes, and beside it + and -, W and L, or players' names, each in its "
                   "own cell."));
  }
  return best;
}

}  // namespace lastmove
