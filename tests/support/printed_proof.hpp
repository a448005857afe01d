// Reads a printed answer back from its words, and holds each sentence and row against the plain solver.
#pragma once

#include <algorithm>
#include <regex>

#include "plain_truth.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// For each match, its groups.
inline std::vector<std::smatch> matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator()};
}

class PrintedProof {
 public:
  PrintedProof(PlainTruth& truth, std::map<std::string, int>& checked)
      : truth_(truth), instance_(truth.instance), checked_(checked) {}

  void check(const Document& document) {
    const std::vector<Block>& blocks = document.blocks();
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      SCOPED_TRACE(blocks[i].text);
      if (blocks[i].kind == Block::Kind::Table) table(blocks[i].rows, blocks[i - 1].text);
      std::string text = blocks[i].text;
      for (std::size_t item = i + 1; item < blocks.size() && blocks[item].kind == Block::Kind::Item; ++item)
        text += (item == i + 1 ? " (" : " or (") + blocks[item].text + ")";
      statement(text);
      conclusion(text);
      note_like_piles(text);
    }
    for (const Block& block : blocks) rank(block.text);
  }

 private:
  /// "take 1 → row 2 or 3". Its fields are empty where it leaves a choice open.
  struct Arrow {
    std::optional<std::map<int, Expr>> next;
    std::vector<std::string> rows;
  };
  struct PrintedRow {
    std::string number;
    int mover = 0;
    Expr where;
    Outcome result = Outcome::Unknown;
    std::vector<Arrow> arrows;
  };
  using Rows = std::vector<PrintedRow>;

  [[nodiscard]] int seat(const std::string& name) const {
    return name.empty() ? 0 : instance_.game->seat_of({name}, instance_.players());
  }
  [[nodiscard]] int rival(int mover) const { return instance_.after(mover) % instance_.movers(); }

  /// The product must be able to read what it prints.
  [[nodiscard]] Expr condition(const std::string& words) const {
    return truth_.condition(words == "any" ? "true" : words);
  }
  [[nodiscard]] Expr number(const std::string& text) const { return truth_.condition(text + " = 0")->args[0]; }

  [[nodiscard]] std::map<int, Expr> changes(const std::string& words) const {
    static const std::regex kChange("(take|add) `([^`]+)`(?: (?:from|to) `(\\w+)`)?|make `(\\w+)` equal to `([^`]+)`");
    std::map<int, Expr> next;
    if (words.starts_with("move to ")) {
      const Expr sizes = number("max" + without_backticks(words.substr(words.find('`'))));
      for (const Expr& size : sizes->args) next.emplace(count(next), size);
    }
    for (const std::smatch& change : matches(words, kChange)) {
      const int field = instance_.game->find_field(change[3].str() + change[4].str()).value_or(0);
      const Expr value = number("(" + change[2].str() + change[5].str() + ")");
      next[field] =
          change[1].matched ? make(change[1] == "add" ? Op::Add : Op::Subtract, {instance_.slot(field), value}) : value;
    }
    EXPECT_EQ(next.empty(), words.starts_with("pass")) << words;
    return next;
  }

  [[nodiscard]] Arrow arrow(const std::string& words) const {
    static const std::regex kRun(R"((\d+)(?: to (\d+))?)");
    const std::string move = words.substr(0, words.find(" →"));
    const std::string rows = words.substr(move.size());
    Arrow read{move.ends_with("(any choice)") ? std::nullopt : std::optional(changes(move))};
    for (const std::smatch& run : matches(rows, kRun)) {
      for (int row = std::stoi(run[1]); row <= std::stoi(run[run[2].matched ? 2 : 1]); ++row)
        read.rows.push_back(std::to_string(row));
    }
    return read;
  }

  [[nodiscard]] static Fields after(const Arrow& arrow, const Fields& state) {
    Fields next = state;
    for (const auto& [field, value] : arrow.next.value()) next[field] = evaluate(value, state);
    return next;
  }

  void for_each_live(Outcome outcome, FunctionRef<void(const Fields&, int mover)> visit) {
    truth_.for_each([&](const Fields& state) {
      for (int mover = 0; mover < instance_.movers(); ++mover) {
        SCOPED_TRACE(describe(instance_, state));
        if (truth_.is_live(state, mover) && truth_.outcome(state, mover) == outcome) visit(state, mover);
      }
    });
  }

  void note_like_piles(const std::string& text) {
    static const std::regex kAlike("The rules treat (.*) alike");
    static const std::regex kName("`(\\w+)`");
    std::smatch said;
    const std::string piles = std::regex_search(text, said, kAlike) ? said[1].str() : "";
    for (const std::smatch& pile : matches(piles, kName))
      alike_.push_back(instance_.game->find_field(pile.str(1)).value());
  }

  /// With its like piles in any order.
  [[nodiscard]] bool is_in(const PrintedRow& row, const Fields& state) const {
    std::vector<int> order = alike_;
    do {
      Fields image = state;
      for (int i = 0; i < count(order); ++i) image[alike_[i]] = state[order[i]];
      if (holds(row.where, image)) return true;
    } while (std::ranges::next_permutation(order).found);
    return false;
  }

  void table(const std::vector<Line>& lines, const std::string& lead) {
    if (lines[0][0].text == "Row")
      return cases(lines, condition(lead.starts_with("When ") ? lead.substr(5, lead.size() - 6) : "true"));
    if (lines[0][1].text == "Sizes") return losses(lines, lead.starts_with("With ") ? seat(lead.substr(5, 1)) : 0);
    if (lines[0][0].text == "When") law(lines);
  }

  void losses(const std::vector<Line>& lines, int mover) {
    std::vector<Expr> ways;
    Expr group;
    for (const Line& line : std::span(lines).subspan(1)) {
      if (!line[0].text.empty()) group = condition(line[0].text);
      ways.push_back(all_of({group, condition(line[1].text)}));
    }
    truth_.for_each([&](const Fields& state) {
      EXPECT_EQ(holds(any_of(ways), state), truth_.outcome(state, mover) == Outcome::Loss)
          << describe(instance_, state);
    });
    ++checked_["losses by group"];
  }

  [[nodiscard]] Rows rows_of(const std::vector<Line>& lines, const Expr& group) const {
    Rows rows;
    Expr band = truth(true);
    for (const Line& line : std::span(lines).subspan(1)) {
      const auto cell = [&](std::size_t from_the_end) { return line[line.size() - from_the_end].text; };
      if (lines[0][1].text == "Band" && !line[1].text.empty()) band = condition(line[1].text);
      if (!line[0].text.empty()) {
        const std::string result = cell(2);
        rows.push_back(
            {line[0].text, instance_.two_alike() ? 0 : seat(result.substr(0, 1)),
             all_of({group, band, condition(cell(3))}),
             result.ends_with("wins") ? Outcome::Win : (result.ends_with("loses") ? Outcome::Loss : Outcome::Draw)});
      }
      if (cell(1).find(" →") != std::string::npos) rows.back().arrows.push_back(arrow(cell(1)));
    }
    return rows;
  }

  void check_arrows(const Rows& rows, const PrintedRow& row, const Fields& state) {
    const std::set<Fields> legal = truth_.moves(state, row.mover);
    const auto leads_to = [&](const Arrow& each, const Fields& next) {
      return std::ranges::any_of(rows, [&](const PrintedRow& later) {
        return std::ranges::count(each.rows, later.number) > 0 && later.mover == rival(row.mover) && is_in(later, next);
      });
    };
    if (row.result != Outcome::Loss && !legal.empty()) {
      const Fields next = after(row.arrows.at(0), state);
      EXPECT_TRUE(legal.contains(next) && leads_to(row.arrows[0], next));
      EXPECT_EQ(truth_.outcome(next, rival(row.mover)), row.result == Outcome::Win ? Outcome::Loss : Outcome::Draw);
      if (row.result == Outcome::Win) replies_.emplace_back(state, next, row.mover);
    }
    for (const Fields& next : row.result == Outcome::Win ? std::set<Fields>() : legal) {
      const auto is_it = [&](const Arrow& each) {
        return (!each.next || !alike_.empty() || after(each, state) == next) && leads_to(each, next);
      };
      EXPECT_TRUE(std::ranges::any_of(row.arrows, is_it)) << "no arrow to " << describe(instance_, next);
    }
  }

  void cases(const std::vector<Line>& lines, const Expr& group) {
    const Rows rows = rows_of(lines, group);
    truth_.for_each([&](const Fields& state) {
      for (int mover = 0; mover < instance_.movers() && holds(group, state); ++mover) {
        const auto has_it = [&](const PrintedRow& row) { return row.mover == mover && is_in(row, state); };
        EXPECT_TRUE(std::ranges::any_of(rows, has_it)) << "no row for " << describe(instance_, state);
      }
      for (const PrintedRow& row : rows) {
        if (!holds(row.where, state)) continue;
        SCOPED_TRACE("row " + row.number + " at " + describe(instance_, state));
        EXPECT_EQ(truth_.outcome(state, row.mover), row.result);
        check_arrows(rows, row, state);
      }
    });
    checked_["rows of cases"] += count(rows);
  }

  void conclusion(const std::string& text) {
    static const std::regex kWins(
        R"(^So, with A starting, B wins if ([^;]*); (?:it is a draw if ([^;]*); )?otherwise A.*)");
    std::smatch said;
    if (text.size() > 1500 || !std::regex_match(text, said, kWins)) return;
    const Expr loses = condition(said[1]);
    const Expr draws = condition(said[2].matched ? said[2].str() : "false");
    truth_.for_each([&](const Fields& state) {
      if (start_state(instance_, state) != state) return;
      EXPECT_EQ(holds(loses, state), truth_.outcome(state, 0) == Outcome::Loss) << describe(instance_, state);
      EXPECT_EQ(holds(draws, state), truth_.outcome(state, 0) == Outcome::Draw) << describe(instance_, state);
    });
    ++checked_["conclusions"];
  }

  void law(const std::vector<Line>& rows) {
    truth_.for_each([&](const Fields& state) {
      int covering = 0;
      for (const Line& row : std::span(rows).subspan(1)) {
        if (!holds(condition(row[0].text), state)) continue;
        ++covering;
        const Number from = evaluate(number(row[1].text), state);
        const int winner = seat(row[2].text.substr(0, 1));
        const bool wins =
            truth_.at(state, 0).outcome(winner) == Outcome::Win && truth_.at(state, 1).outcome(winner) == Outcome::Win;
        EXPECT_TRUE(from >= 0 && (state[0] < from - 1 || wins == (state[0] >= from))) << describe(instance_, state);
      }
      EXPECT_EQ(covering, 1) << describe(instance_, state);
    });
    ++checked_["laws"];
  }

  void statement(const std::string& text) {
    static const std::regex kLoses(
        R"(^(?:The player to move|With (\w) to move, (\w)) (?:loses|can be made to lose) exactly when (?:one of these holds: )?(.*?)\.?$)");
    std::smatch said;
    if (text.size() > 1500 || text.find("…") != std::string::npos || !std::regex_match(text, said, kLoses)) return;
    const Expr loses = condition(said[3]);
    truth_.for_each([&](const Fields& state) {
      EXPECT_EQ(holds(loses, state), truth_.at(state, seat(said[1])).outcome(seat(said[2])) == Outcome::Loss)
          << describe(instance_, state);
    });
    ++checked_["statements"];
  }

  void rank(const std::string& text) {
    static const std::regex kLowers("lowers `([^`]+)`, which is never below zero");
    std::smatch said;
    if (!std::regex_search(text, said, kLowers)) return;
    const Expr rank = number(said[1]);
    const auto falls = [&](const Fields& state, const Fields& later, int mover) {
      EXPECT_GE(evaluate(rank, state), 0);
      EXPECT_TRUE(!truth_.is_live(later, mover) || evaluate(rank, later) < evaluate(rank, state))
          << describe(instance_, later);
    };
    const auto every_move = [&](const Fields& state, int mover) {
      for (const Fields& next : truth_.moves(state, mover)) falls(state, next, instance_.after(mover));
    };
    if (text.find("together with any answer") != std::string::npos) {
      for (const auto& [state, next, mover] : replies_) {
        for (const Fields& later : truth_.moves(next, rival(mover))) falls(state, later, mover);
      }
    } else {
      for (const Outcome outcome : {Outcome::Win, Outcome::Loss, Outcome::Draw}) for_each_live(outcome, every_move);
    }
    ++checked_["ranks"];
  }

  PlainTruth& truth_;
  const Instance& instance_;
  std::map<std::string, int>& checked_;
  std::vector<int> alike_;
  std::vector<std::tuple<Fields, Fields, int>> replies_;  // from, to and by whom
};

/// Whether a size is among "0, 3 to 6, or any odd size from 9 on".
inline bool is_among(i64 n, const std::string& words) {
  static const std::regex kLate(
      R"(any (?:(even|odd) size|size|multiple of ([\d,]+))(?: from ([\d,]+) on)?(?: that leaves remainder (.*) when divided by (\d+))?$)");
  static const std::regex kRun(R"((\d+)(?: to (\d+))?)");
  const auto number = [](std::string digits) {
    return std::erase(digits, ','), digits.empty() ? 0 : std::stoll(digits);
  };
  std::smatch late;
  if (!std::regex_search(words, late, kLate)) {
    return std::ranges::any_of(matches(words, kRun), [&](const std::smatch& run) {
      return n >= number(run[1]) && n <= number(run[run[2].matched ? 2 : 1]);
    });
  }
  if (is_among(n, late.prefix())) return true;
  if (n < number(late[3])) return false;
  if (late[1].matched) return n % 2 == (late[1] == "odd" ? 1 : 0);
  if (late[2].matched) return n % number(late[2]) == 0;
  return !late[4].matched || is_among(n % number(late[5]), late[4]);
}

/// The sentences of `solve` that say at which sizes a starter loses, and that they win at the rest.
inline void check_sizes_in_words(const Document& document, PlainTruth& truth, std::map<std::string, int>& checked) {
  static const std::regex kSizes(
      R"(^(?:The player who starts|(\w), starting,) (?:never loses|(?:loses|can be made to lose) at (?:no size below (\d+).*|(.*), and wins (?:otherwise|at every other size(?: below (\d+))?(.*))))\.$)");
  for (const Block& block : document.blocks()) {
    std::smatch said;
    if (!std::regex_match(block.text, said, kSizes)) continue;
    const int mover = said[1].matched ? said[1].str()[0] - 'A' : 0;
    const std::string below = said[2].str() + said[4].str();
    const bool only_live = block.text.find("not already over") != std::string::npos;
    truth.for_each([&](const Fields& state) {
      if (state[0] > 300 || (!below.empty() && state[0] >= std::stoll(below)) ||
          (only_live && !truth.is_live(state, mover)))
        return;
      const Outcome outcome = truth.outcome(state, mover);
      EXPECT_EQ(outcome == Outcome::Loss, is_among(state[0].small(), said[3]))
          << block.text << " at " << state[0].small();
      EXPECT_FALSE(said[3].matched && outcome == Outcome::Draw) << block.text;
    });
    ++checked["sizes in words"];
  }
}

}  // namespace lastmove
