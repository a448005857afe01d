// The rules in plain words, with every default that matters, so that a misreading shows at once.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "expr/evaluate.hpp"
#include "wording/words.hpp"

namespace lastmove {
namespace {

bool offers_a_choice(const Expr& set) {
  return set->op == Op::Union && set->args.size() == 1 ? offers_a_choice(set->args[0]) : type_of(set) == Type::Set;
}

class RulesInWords {
 public:
  RulesInWords(const Game& game, const Bindings& bindings) : game_(game), bindings_(bindings) {
    const Expr players = tidy(with_parameters(game.player_count, bindings));
    if (players->op == Op::Constant) players_ = static_cast<int>(players->value.small());
  }

  std::vector<std::string> write() {
    sentences_.push_back(piles() + " " + turns() + values());
    for (const Memory& memory : game_.memories) {
      sentences_.push_back(
          fmt::format("The game also remembers {}, which starts as {}.", memory.name.text, to_string(memory.start)));
    }
    for (const MoveRule& rule : game_.moves) move(rule);
    for (const Expr& condition : game_.requirements)
      sentences_.push_back(fmt::format("At all times, {}.", to_string(condition)));
    for (const EndRule& end : game_.ends) {
      const std::string_view fate = end.wins ? "wins" : "loses";
      sentences_.push_back(
          end.seat
              ? fmt::format("{} {} at once by making {}.", game_.player_name(*end.seat), fate, to_string(end.condition))
              : fmt::format("{} makes {} {} at once.", &end == game_.ends.data() ? "Whoever" : "Otherwise, whoever",
                            to_string(end.condition), fate));
    }
    sentences_.push_back(ending());
    return std::move(sentences_);
  }

 private:
  [[nodiscard]] std::string piles() const {
    std::vector<std::string> names;
    for (const Name& pile : game_.piles) names.push_back(pile.text);
    if (names.size() == 1) return fmt::format("One pile of {} stones.", names[0]);
    return fmt::format("{} piles, of {} stones.", names.size() == 2 ? "Two" : std::to_string(names.size()),
                       joined(names, "and"));
  }

  [[nodiscard]] std::string turns() const {
    if (players_ == 0)
      return fmt::format("There are {} players: A, B, C and so on, in turn.", to_string(game_.player_count));
    if (players_ == 1) return "A plays alone.";
    if (players_ > 8)
      return fmt::format("{} players, {} to {}, take turns.", players_, game_.player_name(0),
                         game_.player_name(players_ - 1));
    std::vector<std::string> names;
    names.reserve(players_);
    for (int seat = 0; seat < players_; ++seat) names.push_back(game_.player_name(seat));
    return joined(names, "and") + (players_ > 2 ? " take turns, in that order." : " take turns.");
  }

  [[nodiscard]] std::string values() const {
    std::vector<std::string> parts;
    for (const auto& [name, least, declared] : game_.parameters) {
      const auto found = bindings_.find(name.text);
      if (found != bindings_.end() && !found->second) continue;  // it varies, and the answer says how
      parts.push_back(found != bindings_.end()
                          ? fmt::format("{} = {}", name.text, to_string(found->second))
                          : fmt::format("{} is a fixed whole number, at least {}", name.text, least.to_string()));
    }
    return parts.empty() ? "" : fmt::format(" Here {}.", joined(parts, "and"));
  }

  [[nodiscard]] std::string ending() const {
    std::string text =
        game_.misere ? "When a player cannot move, whoever made the last move loses" : "Whoever cannot move loses";
    if (players_ == 2 || players_ == 1) return text + ".";
    constexpr std::array kTies{
        "Of the moves that do not lose, a player picks the one that leaves the fewest stones.",
        "Of the moves that do not lose, a player picks the one that leaves the most stones.",
        "A player who can avoid losing makes the next player lose, or else the one after, and so on.",
        "A player who can avoid losing makes the previous player lose, or else the one before, and so on.",
        "Nothing is assumed about how the others choose: they may even gang up."};
    return fmt::format("{}, and all the others win. {}", text, kTies[static_cast<int>(game_.ties)]);
  }

  /// An expression with what is known filled in, if that leaves a plain number.
  [[nodiscard]] std::string value(const Expr& e) const {
    const Expr known = tidy(rewrite(with_parameters(e, bindings_), [&](const Expr& node) {
      if (node->op == Op::Seat && seat_) return constant(*seat_ + 1);
      return node->op == Op::Players && players_ > 0 ? constant(players_) : node;
    }));
    return known->op == Op::Constant && bit_length(known->value) < 64 ? to_string(known) : to_string(e);
  }

  [[nodiscard]] std::string set(const Expr& e) const {
    const std::vector<Expr>& args = e->args;
    switch (e->op) {
      case Op::Union: {
        std::vector<std::string> parts;
        for (const Expr& part : args) {
          if (parts.size() == 40) return fmt::format("{} and so on, as listed", fmt::join(parts, ", "));
          if (std::string words = set(part); std::ranges::find(parts, words) == parts.end())
            parts.push_back(std::move(words));
        }
        return joined(parts, "or");
      }
      case Op::Range:
        return args.size() == 1 ? value(args[0]) + " or more" : fmt::format("{} to {}", value(args[0]), value(args[1]));
      case Op::Except: return fmt::format("{} (but not {})", set(args[0]), set(args[1]));
      case Op::Squares: return "a square (1, 4, 9, …)";
      case Op::Primes: return "a prime (2, 3, 5, …)";
      case Op::Fibonacci: return "a Fibonacci number (1, 2, 3, 5, …)";
      case Op::Powers: return fmt::format("a power of {} (1 included)", value(args[0]));
      case Op::Multiples: return fmt::format("a multiple of {} (not 0)", value(args[0]));
      case Op::Divisors: return fmt::format("a divisor of {0}", value(args[0]));
      case Op::Digits: return fmt::format("a digit of {} (not 0)", value(args[0]));
      case Op::Run: return to_string(e);
      default: return value(e);
    }
  }

  [[nodiscard]] std::string pile(const Expr& e) const {
    if (!e) return "each pile";
    if (e->op == Op::Other) return "another pile";
    if (game_.piles.size() == 1 && (e->op == Op::Any || e->index == 0)) return "the pile";
    return e->op == Op::Any ? "any one pile" : (e->index < count(game_.piles) ? "pile " : "") + e->name;
  }

  [[nodiscard]] std::string change(const Assignment& assignment) const {
    const std::string target = pile(assignment.target);
    const std::string by = value(assignment.value);
    switch (assignment.operation.value_or(Op::Constant)) {
      case Op::Add: return fmt::format("add {} to {}", by, target);
      case Op::Subtract: return fmt::format("take {} from {}", by, target);
      case Op::Multiply: return fmt::format("multiply {} by {}", target, by);
      case Op::Divide: return fmt::format("divide {} by {} (only if it divides exactly)", target, by);
      default: return fmt::format("set {} to {}", target, by);
    }
  }

  static std::string octal(const std::vector<int>& digits) {
    constexpr std::array kLeaves{
        "",          "no heap (it must be empty)", "one heap",         "one heap or none",
        "two heaps", "two heaps or none",          "one or two heaps", "one or two heaps, or none"};
    std::vector<std::string> parts;
    for (int taken = 0; taken < count(digits); ++taken) {
      if (digits[taken] != 0)
        parts.push_back(fmt::format("take {} from a heap and leave the rest as {}",
                                    taken == 0 ? "nothing" : std::to_string(taken), kLeaves[digits[taken]]));
    }
    return fmt::to_string(fmt::join(parts, ", or "));
  }

  [[nodiscard]] std::string action(const MoveRule& rule) const {
    std::vector<std::string> parts;
    for (const Assignment& assignment : rule.assignments) parts.push_back(change(assignment));
    for (const Expr& heap : rule.heaps) parts.push_back(value(heap));
    const auto place = [&](std::string_view word) {
      const bool choice = !rule.pile && offers_a_choice(rule.amounts);
      return game_.piles.size() == 1
                 ? ""
                 : fmt::format(" {} {}{}", word, pile(rule.pile), choice ? " (the same amount for all)" : "");
    };
    switch (rule.kind) {
      case MoveRule::Kind::Take: return "take " + set(rule.amounts) + place("from");
      case MoveRule::Kind::Add: return "add " + set(rule.amounts) + place("to");
      case MoveRule::Kind::Move: return joined(parts, "and");
      case MoveRule::Kind::Split:
        return fmt::format("replace a heap of {} by heaps of {}", game_.piles[0].text, joined(parts, "and"));
      case MoveRule::Kind::Octal: return octal(rule.octal);
      default: return "pass";
    }
  }

  void sentence(const MoveRule& rule) {
    std::string text = fmt::format("{} may {}", seat_ ? game_.player_name(*seat_) : "A player", action(rule));
    for (const Loop& loop : rule.loops) {
      text +=
          fmt::format("{} {} is {}", &loop == rule.loops.data() ? ", where" : " and", loop.name.text, set(loop.set));
    }
    if (rule.guard->op != Op::True) text += ", if " + to_string(rule.guard);
    bool rounds = rule.amounts && !always_whole(rule.amounts);
    for (const Assignment& assignment : rule.assignments) rounds = rounds || !always_whole(assignment.value);
    sentences_.push_back(text + (rounds ? ". The move is legal only if the result is a whole number." : "."));
  }

  void move(const MoveRule& rule) {
    seat_ = rule.seat;
    if (seat_ || !rule.amounts || !find_node(rule.amounts, Op::Seat) || players_ == 0 || players_ > 8)
      return sentence(rule);
    for (seat_ = 0; *seat_ < players_; ++*seat_) sentence(rule);
  }

  std::vector<std::string> sentences_;
  const Game& game_;
  const Bindings& bindings_;
  int players_ = 0;  // 0 if it depends on a parameter without a value
  std::optional<int> seat_;
};

}  // namespace

std::vector<std::string> rule_sentences(const Game& game, const Bindings& bindings) {
  return RulesInWords(game, bindings).write();
}

Document read_back(const Game& game, const Bindings& bindings) {
  Document document;
  document.section("Rules");
  for (std::string& sentence : rule_sentences(game, bindings)) document.say(std::move(sentence));
  return document;
}

}  // namespace lastmove
