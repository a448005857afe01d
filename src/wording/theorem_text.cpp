#include "wording/theorem_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "proof/formulas/polish.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

using Aim = Reply::Aim;
constexpr std::size_t kMostLines = 24;

std::string formula(const Expr& e) { return "`" + to_string(e) + "`"; }

std::string condition_words(const Instance& instance, const Expr& e) {
  const std::vector<Expr>& args = e->args;
  if (e->op == Op::True) return "always";
  if (e->op == Op::Even || e->op == Op::Odd) return formula(args[0]) + (e->op == Op::Even ? " is even" : " is odd");
  if (e->op == Op::Equal && args[0]->op == Op::Mod && args[1]->op == Op::Constant && args[1]->value == 0) {
    return fmt::format("{} is a multiple of {}", formula(args[0]->args[0]), formula(args[0]->args[1]));
  }
  if (e->op == Op::GreaterEqual && args[1]->op == Op::Add && same(args[1]->args[1], constant(1)) && always_whole(e))
    return formula(make(Op::Less, {args[1]->args[0], args[0]}));
  if (e->op != Op::And && e->op != Op::Or) return formula(e);
  const auto same_parity = [&](const Expr& part) {
    return part->op == args[0]->op && (part->op == Op::Even || part->op == Op::Odd) && part->args[0]->op == Op::Slot &&
           part->args[0]->index < instance.piles;
  };
  const auto names_pile = [&](int pile) { return uses_slot(e, pile); };
  if (e->op == Op::And && instance.piles > 1 && std::ranges::all_of(args, same_parity) &&
      std::ranges::all_of(std::views::iota(0, instance.piles), names_pile)) {
    return fmt::format("{} piles are {}", instance.piles == 2 ? "both" : "all",
                       args[0]->op == Op::Even ? "even" : "odd");
  }
  const auto same_subject = [&](const Expr& part) {
    return part->op == Op::Equal && same(part->args[0], args[0]->args[0]);
  };
  const bool values = e->op == Op::Or && args[0]->op == Op::Equal && std::ranges::all_of(args, same_subject);
  std::vector<std::string> parts;
  for (const Expr& part : args) {
    const bool nested = part->op == Op::And || part->op == Op::Or;
    parts.push_back(values ? to_string(part->args[1])
                           : (nested ? "(" + condition_words(instance, part) + ")" : condition_words(instance, part)));
  }
  return values ? fmt::format("{} is {}", formula(args[0]->args[0]), joined(parts, "or"))
                : fmt::to_string(fmt::join(parts, e->op == Op::And ? " and " : " or "));
}

/// `lead` and then the condition: in the sentence if it is short, and otherwise as a list of cases.
void state(Document& document, const Instance& instance, const std::string& lead, const Expr& condition) {
  std::vector<Expr> cases = condition->op == Op::Or ? condition->args : std::vector{condition};
  const auto is_value = [&](const Expr& part) {
    return part->op == Op::Equal && part->args[1]->op == Op::Constant && part->args[0]->op == Op::Slot &&
           instance.width == 1;
  };
  const auto rest = std::ranges::stable_partition(cases, is_value).begin();
  if (rest != cases.begin()) {
    const Expr values = any_of({cases.begin(), rest});
    cases.erase(cases.begin() + 1, rest);
    cases[0] = values;
  }
  std::vector<std::string> parts;
  for (const Expr& part : cases) parts.push_back(condition_words(instance, part));
  const std::string sentence = fmt::to_string(fmt::join(parts, ", or "));
  if (parts.size() == 1 || (parts.size() == 2 && sentence.size() < 70))
    return document.headline(fmt::format("{} exactly when {}.", lead, sentence));
  document.headline(lead + " exactly when one of these holds:");
  for (std::size_t i = 0; i < std::min(parts.size(), kMostLines); ++i) document.item(parts[i]);
  if (parts.size() > kMostLines)
    document.item(fmt::format("… or one of {} more, which --json gives.", parts.size() - kMostLines));
}

std::string move_phrase(const Instance& instance, const Move& move, const std::vector<Expr>& choices) {
  std::vector<std::string> parts;
  std::vector<std::pair<int, Expr>> changes;
  for (int field = 0; field < instance.fields; ++field) {
    const Expr next = tidy(substitute(move.next[field], choices, instance.width));
    const Linear change = difference(next, instance.slot(field));
    if (change.terms.empty() && change.constant == 0) continue;
    changes.emplace_back(field, next);
    const std::string name = "`" + instance.names[field] + "`";
    const auto all_terms = [&](int sign) {
      return std::ranges::all_of(change.terms, [&](const Linear::Term& term) { return term.factor * sign > 0; });
    };
    const bool relative =
        field < instance.piles && change.factor_of(field) != Number(-1) && change.factor_of(field).value_or(0) == 0;
    if (relative && all_terms(-1) && (change.constant <= 0 || !change.terms.empty())) {
      parts.push_back(
          fmt::format("take {}{}", formula(change.times(-1).to_expr()), instance.piles == 1 ? "" : " from " + name));
    } else if (relative && all_terms(1)) {
      parts.push_back(fmt::format("add {}{}", formula(change.to_expr()), instance.piles == 1 ? "" : " to " + name));
    } else {
      parts.push_back(fmt::format("make {} equal to {}", name, formula(next)));
    }
  }
  std::ranges::stable_partition(parts, [](const std::string& part) { return part.starts_with("take"); });
  const auto is_read_by_another = [&](const auto& change) {
    return std::ranges::any_of(changes, [&](const auto& other) {
      return other.first != change.first && uses_slot(other.second, change.first);
    });
  };
  if (parts.empty()) return "pass";
  return joined(parts, "and") +
         (std::ranges::any_of(changes, is_read_by_another) ? ", going by the values before the move" : "");
}

class ProofWriter {
 public:
  ProofWriter(Document& document, const Theorem& theorem)
      : document_(document),
        theorem_(theorem),
        instance_(*theorem.instance),
        movers_(count(theorem.formulas)),
        draws_(instance_.players() == 2 &&
               std::ranges::any_of(theorem.formulas, [](const auto& list) { return list[kDrawn]->op != Op::False; })) {}

  /// Returns false if some cases were summarised.
  bool write() {
    if (instance_.players() != 2) {
      document_.step(
          "At every position, the loser named above is the one that the rules give from the losers one move ahead: "
          "the mover escapes if any move allows it, and the tie rule picks among such moves.");
      document_.step(
          fmt::format("Every move {}lowers {}, which is never below zero while play goes on. So, by induction on it, "
                      "the loser is named rightly everywhere.",
                      or_ends(), formula(theorem_.rank.value)));
      return false;
    }
    document_.say(
        fmt::format("Call a position cold if the theorem says that the player to move loses it, {}and hot otherwise.{}",
                    draws_ ? "drawn if it says so, " : "",
                    instance_.has_ends() ? " Where an end condition stops the game, these names agree with who has "
                                           "won. The steps are about the other positions."
                                         : ""));
    exits();
    replies(Aim::Win, instance_.misere
                          ? "From a hot position, either there is no move, which wins, or some move leaves a cold one"
                          : "From a hot position, some move leaves a cold one");
    if (draws_)
      replies(
          Aim::Draw,
          "From a drawn position no move leaves a cold one, so nobody can force a win; and some move keeps the draw");
    ending();
    return whole_;
  }

 private:
  [[nodiscard]] const Move& move(int mover, int index) const { return instance_.seats[mover].simple_moves[index]; }

  [[nodiscard]] std::string_view or_ends() const { return instance_.has_ends() ? "either ends the game or " : ""; }

  void add_table(Cells headings, std::vector<std::pair<int, Cells>> lines) {
    if (movers_ > 1) headings.insert(headings.begin(), "Player");
    std::vector<Cells> rows{std::move(headings)};
    for (auto& [mover, line] : lines) {
      if (movers_ > 1) line.insert(line.begin(), instance_.seats[mover].name);
      rows.push_back(std::move(line));
    }
    document_.table(rows);
  }

  void exits() {
    std::size_t moves = 0;
    for (int mover = 0; mover < movers_; ++mover) moves += instance_.seats[mover].simple_moves.size();
    std::vector<std::pair<int, Cells>> lines;
    for (const auto& [mover, index, afterwards, witness] : theorem_.exits) {
      if (afterwards->op == Op::False) continue;
      const std::string_view choice = move(mover, index).loops.empty() ? "" : ", for any choice that the rules allow";
      lines.emplace_back(
          mover, Cells{fmt::format("{}{}", move_phrase(instance_, move(mover, index), {}), choice),
                       afterwards->op == Op::True ? "every position is hot" : condition_words(instance_, afterwards)});
    }
    const bool all_explained = theorem_.exits.size() == moves;
    const bool listed = all_explained && !lines.empty();
    const std::string_view how = all_explained ? (listed ? ":" : ". In fact no cold position has a move.")
                                               : ". This was checked for each move, against each case of the theorem.";
    document_.step(fmt::format("From a cold position, {}every move leaves a hot one{}",
                               instance_.misere ? "there is always a move, and " : "", how));
    whole_ = whole_ && all_explained;
    if (listed) add_table({"Move", "Afterwards"}, std::move(lines));
  }

  [[nodiscard]] std::string wherever_it_works(Aim aim) const {
    if (aim == Aim::Draw) return "it is legal, and leaves a drawn position";
    return theorem_.rank.every_move_lowers ? "it is legal, and leaves a cold position"
                                           : "it is legal, leaves a cold position, and makes the progress of step 3";
  }

  /// A move that keeps the win may not be good enough, and a reader who tries one should be told why.
  void idle_move(const IdleMove& idle) {
    std::vector<std::string> values;
    std::vector<Expr> known;
    for (const Number& value : idle.witness) known.push_back(constant(value));
    for (int slot = 0; slot < instance_.width; ++slot)
      values.push_back(formula(make(Op::Equal, {instance_.slot(slot), known[slot]})));
    document_.say(
        fmt::format("At {}, {} could also {}, and leave a cold position. That is not the strategy: it does not lower "
                    "{} enough for step 3.",
                    joined(values, "and"), movers_ > 1 ? instance_.seats[idle.mover].name : "a player",
                    move_phrase(instance_, move(idle.mover, idle.move), {known.begin() + instance_.width, known.end()}),
                    formula(theorem_.rank.value)));
  }

  void replies(Aim aim, const std::string& lead) {
    std::vector<std::pair<int, Cells>> lines;
    for (int mover = 0; mover < movers_; ++mover) {
      for (const Reply& reply : theorem_.replies[mover]) {
        if (reply.aim != aim) continue;
        const std::string when = reply.when ? condition_words(instance_, reply.when) : wherever_it_works(aim);
        whole_ = whole_ && reply.when;
        lines.emplace_back(mover, Cells{move_phrase(instance_, move(mover, reply.move), reply.choices), when});
      }
    }
    const bool shown = !lines.empty() && lines.size() <= kMostLines;
    whole_ = whole_ && lines.size() <= kMostLines;
    const std::string text = lead + (shown ? ". These cover every case:"
                                           : (lines.empty() ? ". In fact no such position has a move."
                                                            : fmt::format(". It takes {} cases.", lines.size())));
    aim == Aim::Win ? document_.step(text) : document_.say(text);
    if (shown) add_table({"Play", "When"}, std::move(lines));
  }

  void ending() {
    const Rank& rank = theorem_.rank;
    document_.step(
        rank.every_move_lowers
            ? fmt::format("The game ends: every move {}lowers {}, which is never below zero while play goes on.",
                          or_ends(), formula(rank.value))
            : fmt::format("From a hot position the game ends: a move from step 2, together with any answer to it, "
                          "{}lowers {}, which is never below zero while play goes on.",
                          or_ends(), formula(rank.value)));
    if (!theorem_.idle_moves.empty()) idle_move(theorem_.idle_moves[0]);
    document_.say(
        "So a player who starts hot keeps handing the rival cold positions, and never gets one. The game ends, and the "
        "rival loses.");
  }

  Document& document_;
  const Theorem& theorem_;
  const Instance& instance_;
  int movers_;
  bool draws_;
  bool whole_ = true;
};

void write_formulas(Document& document, const Proved<Theorem>& theorem) {
  const Instance& instance = *theorem->instance;
  const Formulas& formulas = theorem->formulas;
  const std::vector<Settling>& law = theorem->law;
  const bool two = instance.players() == 2;
  const std::string loses = !two && instance.ties == Ties::Hostile ? " can be made to lose" : " loses";
  if (!law.empty()) {
    document.headline("The game settles, and from there on this holds whoever starts:");
    std::vector<Cells> rows{{"When", "Settles at", "Then"}};
    for (const auto& [when, from, loser, witness] : law) {
      rows.push_back({when->op == Op::True ? "always" : formula(when), formula(from),
                      two ? instance.seats[1 - loser].name + " wins" : instance.seats[loser].name + loses});
    }
    document.table(rows);
  }
  for (int mover = 0; mover < count(formulas); ++mover) {
    const bool shared = count(formulas) < instance.players();
    const std::string who =
        shared ? "The player to move" : fmt::format("With {0} to move, {0}", instance.seats[mover].name);
    const Expr& losing = formulas[mover][two ? kLosing : mover];
    if (losing->op == Op::True || losing->op == Op::False) {
      document.headline(who + (losing->op == Op::True ? loses + " everywhere." : " never loses."));
    } else {
      state(document, instance, who + loses, losing);
    }
    for (int i = 0; i < count(formulas[mover]); ++i) {
      const Expr& other = formulas[mover][i];
      if (i == (two ? kLosing : mover) || other->op == Op::False) continue;
      const std::string lead =
          two ? "It is a draw"
              : fmt::format("With {} to move, {}{}", instance.seats[mover].name, instance.seats[i].name, loses);
      other->op == Op::True ? document.headline(lead + " everywhere.") : state(document, instance, lead, other);
    }
  }
}

}  // namespace

void write_theorem(Document& document, const ProofWorking& work) {
  const Instance& instance = *work.instance;
  write_formulas(document, *work.theorem);
  if (const Number share = work.density ? (*work.density)->share : 0; share > 0 && share < 1) {
    const bool hostile = instance.players() != 2 && instance.ties == Ties::Hostile;
    document.say(fmt::format("Of the large starts, with {0} to move, {0} {1} {2} in every {3}.", instance.seats[0].name,
                             hostile ? "can be made to lose" : "loses", grouped(share * denominator(share)),
                             grouped(denominator(share))));
  }
  const std::vector<std::string> parameters(instance.names.begin() + instance.fields, instance.names.end());
  document.say(fmt::format("Proved for every pile size{}{}.",
                           parameters.empty() ? "" : " and every " + joined(parameters, "and"),
                           instance.game->requirements.empty() ? "" : " that the rules allow"));
}

void write_proof(Document& document, const Proved<Theorem>& theorem) {
  document.section("Proof");
  if (ProofWriter(document, *theorem).write()) return;
  document.say("This is a summary, which does not write out every case. Each was checked by machine.");
  document.tip("`prove --certificate FILE` writes them all, for another solver to check.");
}

}  // namespace lastmove
