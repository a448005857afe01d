// Reads a printed answer back from its words, and holds each sentence and row against the plain solver.
#pragma once

#include <algorithm>
#include <regex>

#include "language/expr_parser.hpp"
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
      rank(text);
    }
  }

 private:
  /// With the names of the choices that it leaves open.
  struct Play {
    int mover = 0;
    std::map<int, Expr> next;
    Expr condition;  // null for "wherever it works"
    bool is_used = false;
  };

  [[nodiscard]] int seat(const std::string& name) const {
    return name.empty() ? 0 : instance_.game->seat_of({name}, instance_.players());
  }

  [[nodiscard]] Expr condition(std::string words) const {
    static const std::vector<std::pair<std::regex, std::string>> kForms{
        {std::regex("`([^`]+)` is (even|odd)"), "$2($1)"},
        {std::regex("`([^`]+)` is a multiple of `([^`]+)`"), "($1) mod ($2) = 0"},
        {std::regex(R"(`([^`]+)` is ((?:[\w *+-]+, )*?[\w *+-]+? or (?:(?! or )[\w *+-])+))"), "($1) in {$2}"},
        {std::regex("both piles are (even|odd)"), "($1(a) and $1(b))"},
        {std::regex("`([^`]+)`"), "($1)"},
        {std::regex("always|every position is hot"), "true"},
        {std::regex(", or "), " or "}};
    for (const auto& [pattern, form] : kForms) words = std::regex_replace(words, pattern, form);
    return truth_.condition(words);
  }

  /// A name that the game lacks is a choice: the first such gets the slot after the position's, and so on.
  [[nodiscard]] Expr number(const std::string& text, std::vector<std::string>& names) const {
    Tokens tokens(make_source("test", text));
    return rewrite(ExprParser(tokens).number(), [&](const Expr& node) {
      if (node->op != Op::Name) return node;
      if (std::ranges::count(names, node->name) == 0) names.push_back(node->name);
      return variable(Op::Slot, static_cast<int>(std::ranges::find(names, node->name) - names.begin()), node->name);
    });
  }

  [[nodiscard]] std::map<int, Expr> changes(const std::string& words) const {
    static const std::regex kChange("(take|add) `([^`]+)`(?: (?:from|to) `(\\w+)`)?|make `(\\w+)` equal to `([^`]+)`");
    std::vector<std::string> names = instance_.names;
    std::map<int, Expr> next;
    for (const std::smatch& change : matches(words, kChange)) {
      const int field = instance_.game->find_field(change[3].str() + change[4].str()).value_or(0);
      const Expr value = number(change[2].str() + change[5].str(), names);
      next[field] =
          change[1].matched ? make(change[1] == "add" ? Op::Add : Op::Subtract, {instance_.slot(field), value}) : value;
    }
    EXPECT_EQ(next.empty(), words.starts_with("pass")) << words;
    EXPECT_LE(count(names), instance_.width + 1) << words;
    return next;
  }

  [[nodiscard]] static Fields after(const Play& play, const Fields& state, i64 choice = 0) {
    Fields slots = state;
    slots.emplace_back(choice);
    Fields next = state;
    for (const auto& [field, value] : play.next) next[field] = evaluate(value, slots);
    return next;
  }

  void for_each_live(Outcome outcome, FunctionRef<void(const Fields&, int mover)> visit) {
    truth_.for_each([&](const Fields& state) {
      for (int mover = 0; mover < instance_.kind.movers; ++mover) {
        SCOPED_TRACE(describe(instance_, state));
        if (truth_.is_live(state, mover) && truth_.outcome(state, mover) == outcome) visit(state, mover);
      }
    });
  }
  [[nodiscard]] int rival(int mover) const { return instance_.after(mover); }

  void table(const std::vector<Line>& rows, const std::string& lead) {
    if (rows[0][0].text == "When") return law(rows);
    const std::size_t first = rows[0][0].text == "Player" ? 1 : 0;
    std::vector<Play> plays;
    for (const Line& row : std::span(rows).subspan(1)) {
      const std::string& when = row[first + 1].text;
      plays.push_back({first == 0 ? 0 : seat(row[0].text), changes(row[first].text),
                       when.starts_with("it is legal") ? nullptr : condition(when)});
      ++checked_["rows of " + rows[0][first].text];
    }
    if (rows[0][first].text == "Move") return exits(plays);
    const bool draws = lead.starts_with("From a drawn");
    replies(plays, draws ? Outcome::Draw : Outcome::Win, draws ? Outcome::Draw : Outcome::Loss);
    if (!draws) replies_ = plays;
  }

  void exits(std::vector<Play>& plays) {
    for_each_live(Outcome::Loss, [&](const Fields& state, int mover) {
      for (const Fields& next : truth_.moves(state, mover)) {
        bool is_listed = false;
        for (Play& play : plays) {
          for (i64 choice = 0; play.mover == mover && choice <= std::ranges::max(state) + 20; ++choice) {
            if (after(play, state, choice) != next || !holds(play.condition, next)) continue;
            is_listed = play.is_used = true;
            break;
          }
        }
        EXPECT_TRUE(is_listed) << "no row for the move to " << describe(instance_, next);
      }
    });
    for (const Play& play : plays) {
      EXPECT_TRUE(play.is_used) << "no such move: row " << &play - plays.data();
      truth_.for_each([&](const Fields& state) {
        EXPECT_TRUE(!holds(play.condition, state) || truth_.outcome(state, rival(play.mover)) == Outcome::Win)
            << describe(instance_, state);
      });
    }
  }

  void replies(const std::vector<Play>& plays, Outcome from, Outcome to) {
    for_each_live(from, [&](const Fields& state, int mover) {
      const std::set<Fields> legal = truth_.moves(state, mover);
      bool is_covered = legal.empty();
      for (const Play& play : plays) {
        if (play.mover != mover || (play.condition && !holds(play.condition, state))) continue;
        const Fields next = after(play, state);
        const bool works = legal.contains(next) && truth_.outcome(next, rival(mover)) == to;
        EXPECT_TRUE(works || !play.condition) << "row " << &play - plays.data();
        is_covered = is_covered || works;
      }
      EXPECT_TRUE(is_covered);
    });
  }

  void law(const std::vector<Line>& rows) {
    truth_.for_each([&](const Fields& state) {
      int covering = 0;
      for (const Line& row : std::span(rows).subspan(1)) {
        if (!holds(condition(row[0].text), state)) continue;
        ++covering;
        std::vector<std::string> names = instance_.names;
        const Number from = evaluate(number(without_backticks(row[1].text), names), state);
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
    std::vector<std::string> names = instance_.names;
    const Expr rank = number(said[1], names);
    const auto falls = [&](const Fields& state, const Fields& later, int mover) {
      EXPECT_GE(evaluate(rank, state), 0);
      EXPECT_TRUE(!truth_.is_live(later, mover) || evaluate(rank, later) < evaluate(rank, state))
          << describe(instance_, later);
    };
    const auto every_move = [&](const Fields& state, int mover) {
      for (const Fields& next : truth_.moves(state, mover)) falls(state, next, rival(mover));
    };
    const auto reply_and_answer = [&](const Fields& state, int mover) {
      for (const Play& play : replies_) {
        if (play.mover != mover || !play.condition || !holds(play.condition, state)) continue;
        for (const Fields& later : truth_.moves(after(play, state), rival(mover))) falls(state, later, mover);
      }
    };
    if (text.find("together with any answer") != std::string::npos) {
      for_each_live(Outcome::Win, reply_and_answer);
    } else {
      for (const Outcome outcome : {Outcome::Win, Outcome::Loss, Outcome::Draw}) for_each_live(outcome, every_move);
    }
    ++checked_["ranks"];
  }

  PlainTruth& truth_;
  const Instance& instance_;
  std::map<std::string, int>& checked_;
  std::vector<Play> replies_;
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
