// A table is blocks of lines: one or more lines of sizes, and under them lines of marks, each with a label before it.
// Lines are rows or columns. Both are tried, with each separator, and the way that reads most marks is taken.
#include "rules/hand_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/unicode.hpp"

namespace lastmove {
namespace {

using Line = std::map<int, const SheetCell*>;  // by place along the line
using Words = std::vector<std::string>;

std::optional<Number> number_in(std::string_view text) {
  if (text.ends_with(".0") || text.ends_with(",0")) text.remove_suffix(2);
  if (text.empty() || text.size() > 1000 || text.find_first_not_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  return from_digits(text);
}

Words words_of(std::string_view text) {
  Words words{""};
  for (const char32_t c : to_code_points(text)) {
    if (is_letter(c) || is_mark(c) || (c >= U'0' && c <= U'9') || c == U'_') {
      words.back() += to_utf8({&c, 1});
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, lower_case(word)) != choices.end();
}

bool mentions(const Words& words, std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, choices); });
}

bool is_blank(std::string_view text) {
  return is_one_of(text, {"?", "│", "…", "...", "unknown"}) ||
         (text.size() > 2 && text.find_first_not_of("-:") == std::string_view::npos);
}

std::optional<Outcome> outcome_in(std::string_view text) {
  if (is_one_of(text, {"+", "w", "win", "wins", "won", "n", "1", "true", "в", "✓"})) return Outcome::Win;
  if (is_one_of(text, {"-", "−", "–", "—", "l", "loss", "lose", "loses", "lost", "p", "0", "false", "п", "✗"}))
    return Outcome::Loss;
  return is_one_of(text, {"=", "d", "draw"}) ? std::optional(Outcome::Draw) : std::nullopt;
}

class Reader {
 public:
  Reader(const Game& game, int players, const Words& wanted, int mover, bool names_losers)
      : table{.names = wanted, .names_losers = names_losers}, game_(game), players_(players), mover_(mover) {}

  void read(const Sheet& cells, bool across) {
    std::map<int, Line> lines;
    for (const SheetCell& cell : cells) {
      if (!is_blank(cell.text)) lines[across ? cell.row : cell.column][across ? cell.column : cell.row] = &cell;
    }
    has_outcome_line_ =
        std::ranges::any_of(cells, [](const SheetCell& cell) { return is_one_of(cell.text, {"outcome", "result"}); });
    for (const auto& [index, line] : lines) {
      if (!read_sizes(line)) read_marks(line);
    }
    end_block();
  }

  HandTable table;
  std::optional<Error> fault;  ///< the first

 private:
  void complain(const SheetCell& cell, const std::string& message, const std::string& hint) {
    if (!fault)
      fault.emplace(fmt::format("In cell {} of your table, {}", cell_name(cell.row, cell.column), message), hint);
  }

  [[nodiscard]] std::optional<int> seat_named(const std::string& word, bool exactly) const {
    for (int seat = 0; seat < players_; ++seat) {
      const std::string name = game_.player_name(seat);
      if (exactly ? name == word : look_of(name) == look_of(word)) return seat;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<int> seat_in(const Words& label) const {
    for (const bool exactly : {true, false}) {
      for (const std::string& word : label) {
        const bool article = word == "a" && label.size() > 2;
        if (const auto seat = seat_named(word, exactly); seat && !article) return seat;
      }
    }
    if (mentions(label, {"first", "1st"})) return 0;
    return players_ > 1 && mentions(label, {"second", "2nd"}) ? std::optional(1) : std::nullopt;
  }

  [[nodiscard]] static Words label_before(const Line& line, int place) {
    const auto next = line.lower_bound(place);
    return next == line.begin() ? Words() : words_of(std::prev(next)->second->text);
  }

  [[nodiscard]] static bool is_note(const Words& label) {
    return mentions(label, {"take", "takes", "taken", "plays", "leaves", "depth", "grundy", "why", "reason", "note",
                            "notes"}) ||
           (mentions(label, {"move", "moves"}) && !mentions(label, {"to", "first"}));
  }

  [[nodiscard]] std::optional<int> name_in(const Words& label) const {
    for (const std::string& word : label) {
      const auto found = std::ranges::find(table.names, word);
      if (found != table.names.end()) return found - table.names.begin();
    }
    return std::nullopt;
  }

  bool read_sizes(const Line& line) {
    std::map<int, Number> sizes;
    for (const auto& [place, cell] : line) {
      if (const auto size = number_in(cell->text)) sizes[place] = *size;
    }
    if (sizes.empty()) return false;
    const int first = sizes.begin()->first;
    const Words label = label_before(line, first);
    const auto name = name_in(label);
    const auto texts =
        std::count_if(line.find(first), line.end(), [](const auto& each) { return !number_in(each.second->text); });
    // A corner such as `a \ b` names a grid's rows and then its columns.
    const bool corner = table.names.size() == 2 && label.size() == 2 && name && name_in({label[1]});
    const bool named = name && !corner && (label.size() == 1 || !(seat_in(label) || is_note(label)));
    const auto out_of_order = [](const auto& a, const auto& b) { return a.second >= b.second; };
    const bool rising =
        std::ranges::adjacent_find(sizes, out_of_order) == sizes.end() && sizes.size() >= (sizes_.empty() ? 2U : 3U);
    if (texts >= std::ssize(sizes) ||
        (!named && !corner && (!rising || is_note(label) || seat_in(label) || table.names.size() > 2)))
      return false;
    if (has_marks_ || !named) end_block();
    grid_rows_ = table.names.size() == 2 && !named ? std::optional(corner ? *name : 0) : std::nullopt;
    sizes_[grid_rows_ ? 1 - *grid_rows_ : name.value_or(0)] = std::move(sizes);
    for (const auto& [place, cell] : line) {
      const bool between = place > first && place < sizes_.begin()->second.rbegin()->first;
      if (between && !number_in(cell->text) && !name_in(words_of(cell->text)))
        complain(*cell, fmt::format("`{}` stands among the sizes.", cell->text), "Write a whole number there.");
    }
    return true;
  }

  /// "+", "W", "Ann", "A+C"; perhaps with a move after it, as in "+4" or "C (4)".
  [[nodiscard]] std::optional<Mark> mark_in(const SheetCell& cell) const {
    std::string text = cell.text;
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) text = text.substr(2, text.size() - 3);
    if (text.starts_with('\'')) text.erase(0, 1);
    for (const std::string& part :
         {text, text.substr(0, text.find_first_of(" (,:/")), text.substr(0, text.find_first_of("0123456789"))}) {
      Mark mark{cell};
      const auto seats = [&](bool exactly) {
        const Words names = words_of(part);
        mark.losers = 0;
        for (const std::string& name : names) {
          const auto seat = seat_named(name, exactly);
          if (!seat) return false;
          mark.losers |= u64{1} << *seat;
        }
        if (!table.names_losers) mark.losers ^= 3;
        return names.size() == 1 || (!names.empty() && players_ != 2);
      };
      if (seats(true)) return mark;
      mark.outcome = outcome_in(part);
      if (mark.outcome || seats(false)) return mark;
    }
    return std::nullopt;
  }

  void read_marks(const Line& line) {
    const SheetCell& opening = *line.begin()->second;
    const int first = sizes_.empty() ? 0 : sizes_.begin()->second.begin()->first;
    const Words label = sizes_.empty() || line.size() == 1 ? words_of(opening.text) : label_before(line, first);
    if (line.size() == 1 &&
        (sizes_.empty() || !sizes_.begin()->second.contains(line.begin()->first) || !mark_in(opening))) {
      if (!seat_in(label) || label.size() > 4) return;
      end_block();
      heading_ = seat_in(label);  // such as "B starts:", above a grid
      return;
    }
    if (sizes_.empty() || is_note(label)) return;
    if (has_outcome_line_ && label.size() == 1 && mentions(label, {"starter", "mover"})) {
      starters_ = line;
      return;
    }
    std::vector<Mark> marks = marks_along(line, label);
    has_marks_ = has_marks_ || !marks.empty();
    if (marks.empty()) return;
    const auto seat = grid_rows_ ? std::nullopt : seat_in(label);
    for (Mark& mark : marks) {
      if (starters_.empty()) mark.mover = seat.value_or(heading_.value_or(mover_));
    }
    table.movers_guessed |= !seat && !heading_ && starters_.empty();
    if (!seat && !grid_rows_ && starters_.empty()) unnamed_.emplace_back(table.marks.size(), marks.size());
    table.marks.insert(table.marks.end(), marks.begin(), marks.end());
  }

  std::vector<Mark> marks_along(const Line& line, const Words& label) {
    std::vector<Mark> marks;
    const SheetCell* unread = nullptr;
    const auto row_size = grid_rows_ && label.size() == 1 ? number_in(label[0]) : std::nullopt;
    for (const auto& [place, cell] : line) {
      State position(table.names.size());
      int given = row_size ? 1 : 0;
      if (row_size) position[*grid_rows_] = *row_size;
      for (const auto& [name, sizes] : sizes_) {
        if (!sizes.contains(place)) continue;
        position[name] = sizes.at(place);
        ++given;
      }
      if (place < sizes_.begin()->second.begin()->first) continue;
      auto mark = mark_in(*cell);
      const auto starter = starters_.contains(place) ? seat_in(words_of(starters_.at(place)->text)) : std::nullopt;
      if (given == count(table.names) && mark && (starter || starters_.empty())) {
        mark->position = std::move(position);
        mark->mover = starter.value_or(0);
        marks.push_back(std::move(*mark));
      } else if (unread == nullptr && (given == count(table.names) || (mark && !seat_in(words_of(cell->text))))) {
        unread = cell;
      }
    }
    if (unread != nullptr && marks.empty() && !seat_in(label)) {
      table.skipped.push_back(*line.begin()->second);
    } else if (unread != nullptr && mark_in(*unread)) {
      complain(*unread, "there is a mark, but not its whole position.", "Give every mark its size and its player.");
    } else if (unread != nullptr) {
      complain(*unread, fmt::format("I cannot read `{}`.", unread->text), "Write + or -, W or L, or a player's name.");
    }
    return marks;
  }

  void end_block() {
    if (unnamed_.size() > 1 && count(unnamed_) != players_)
      complain(table.marks[unnamed_[0].first].cell, "I cannot tell who starts.",
               "Put a player's name before each line of marks.");
    for (int seat = 0; seat < players_ && count(unnamed_) == players_; ++seat) {
      for (Mark& mark : std::span(table.marks).subspan(unnamed_[seat].first, unnamed_[seat].second)) mark.mover = seat;
    }
    unnamed_.clear();
    sizes_.clear();
    starters_.clear();
    has_marks_ = false;
  }

  const Game& game_;
  int players_;
  int mover_;
  bool has_outcome_line_ = false;
  std::optional<int> heading_;
  // Of the block in hand.
  std::map<int, std::map<int, Number>> sizes_;  // for each name, by place along the line
  std::optional<int> grid_rows_;                // the name whose values label the lines
  Line starters_;
  std::vector<std::pair<std::size_t, std::size_t>> unnamed_;  // lines, as stretches of the marks
  bool has_marks_ = false;
};

}  // namespace

HandTable read_hand_table(std::string_view bytes, const Game& game, int players, const Words& wanted, int mover) {
  HandTable best;
  std::optional<Error> fault;
  const auto speaks_of_losers = [](const SheetCell& cell) {
    const std::string text = lower_case(cell.text);
    return text.find("loser") != std::string::npos || text.find("who loses") != std::string::npos;
  };
  for (const Sheet& cells : read_sheet(bytes)) {
    for (const bool across : {true, false}) {
      Reader reader(game, players, wanted, mover, players != 2 || std::ranges::any_of(cells, speaks_of_losers));
      reader.read(cells, across);
      // Where nothing is read, a fault at least says why.
      const auto worth = [](const HandTable& table, bool faulty) {
        return std::pair(table.marks.size(), faulty == table.marks.empty());
      };
      if (worth(reader.table, reader.fault.has_value()) <= worth(best, fault.has_value())) continue;
      best = std::move(reader.table);
      fault = std::move(reader.fault);
    }
  }
  if (fault) throw Error(*fault);
  if (best.marks.empty()) {
    throw Error(
        fmt::format("I found no table with values of {} in this file.", fmt::join(wanted, " and ")),
        "It needs a row or column of sizes, and beside it + and -, W and L, or players' names, each in its own cell.");
  }
  return best;
}

}  // namespace lastmove
