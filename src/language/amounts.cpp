#include "language/amounts.hpp"

#include <algorithm>

#include "base/split.hpp"
#include "base/unicode.hpp"
#include "expr/evaluate.hpp"
#include "language/expr_parser.hpp"
#include "language/phrases.hpp"

namespace lastmove {
namespace {

bool is_a_name_in(const Game& game, const MoveRule& rule, const std::string& word) {
  return game.find_field(word) || game.find_parameter(word) ||
         std::ranges::any_of(rule.loops, [&](const Loop& loop) { return loop.name.text == word; });
}

/// "1, 4 or more", which was parsed as a list that ends in a name.
Expr with_or_more(const Expr& list) {
  std::vector<Expr> items = list->args;
  if (lower_case(items.back()->name) != "more") return list;
  items.pop_back();
  if (items.empty() || type_of(items.back()) != Type::Number) return list;
  items.back() = make(Op::Range, {items.back()}, items.back()->span);
  return items.size() == 1 ? items[0] : with_args(list, std::move(items));
}

/// Null for a move in all the piles.
Expr pile_of(const Game& game, const MoveRule& rule) {
  return rule.names_pile ? rule.pile : variable(Op::Name, 0, game.first_pile_name(), rule.span);
}

/// "at most 5", "at least 2" or "any number", as against "from 1 to 5" and `2..`.
bool is_a_bound(const Expr& e) {
  return e->op == Op::Range && (!e->args[0]->span.source || (e->args.size() == 1 && opens_with_a_word(e)));
}

bool is_any_number(const Expr& e) { return is_a_bound(e) && e->args.size() == 1 && same(e->args[0], constant(1)); }

/// Two rules that could be meant as one, for the same player and pile.
bool overlap(const MoveRule& a, const MoveRule& b) {
  const bool for_others =
      (a.label && b.label && a.label->text != b.label->text) || (a.seat && b.seat && a.seat != b.seat);
  const bool in_others = a.names_pile && b.names_pile && !same(a.pile, b.pile);
  return a.kind == b.kind && !for_others && !in_others;
}

}  // namespace

std::vector<Expr> items_of(const Expr& amounts) {
  return amounts->op == Op::Union ? amounts->args : std::vector{amounts};
}

bool opens_with_a_word(const Expr& range) {
  return !range->args[0]->span.source || range->span.begin != range->args[0]->span.begin;
}

bool may_narrow(const Expr& range, const Expr& other) {
  if (range->op != Op::Range) return false;
  if (is_a_bound(range) && range->args.size() == 2 && !is_closed(range)) return true;
  const bool is_a_pattern = is_any_number(other) || (type_of(other) == Type::Set && other->op != Op::Range);
  return is_a_pattern && (opens_with_a_word(range) || (other->op == Op::Run && opens_with_a_word(other)));
}

void warn_of_lone_bounds(Game& game) {
  const auto is_lone_bound = [&](const MoveRule& rule) {
    return rule.amounts && is_a_bound(rule.amounts) && !is_any_number(rule.amounts) && rule.guard->op == Op::True &&
           std::ranges::any_of(game.moves,
                               [&](const MoveRule& other) { return &other != &rule && overlap(rule, other); });
  };
  const auto rule = std::ranges::find_if(game.moves, is_lone_bound);
  if (rule == game.moves.end()) return;
  add_warning(game.warnings, [&] {
    return error_at(
        rule->amounts->span, tr("This is read as more moves, and not as a limit on the other moves."),
        tr("For a limit, write it like `take at least 2 and at most 5`, or `take t for t in 1..3 if t <= n/2`."));
  });
}

Expr with_numbers_for_words(const Game& game, const MoveRule& rule) {
  return rewrite(rule.amounts, [&](const Expr& node) {
    const auto is_a_word = [&](const Expr& e) { return e->op == Op::Name && !is_a_name_in(game, rule, e->name); };
    if (node->op == Op::Union && is_a_word(node->args.back())) return with_or_more(node);
    if (!is_a_word(node)) return node;
    const std::string word = lower_case(node->name);
    for (int i = 0; i < count(phrases::kSmallNumbers); ++i) {
      if (is_among(phrases::kSmallNumbers[i], word)) return constant(i + 1, node->span);
    }
    if (word != kHalfThePile && !is_among(phrases::kHalf, word)) return node;
    const Expr pile = pile_of(game, rule);
    if (!pile) fail(node->span, tr("Say which pile."), tr("Write it like `a/2`."));
    return make(Op::Divide, {pile, constant(2)}, node->span);
  });
}

/// In `1,4 / 2,3` the stroke was meant to part two players.
void warn_of_slips(const Expr& amounts, std::vector<Error>& warnings) {
  const std::vector<Expr> items = items_of(amounts);
  for (int i = 0; i < count(items); ++i) {
    const std::string text = items[i]->span.text();
    const bool is_inside = i > 0 && i + 1 < count(items) && !find_node(items[i], Op::Field);
    if (items[i]->op == Op::Divide && (is_closed(items[i]) || is_inside)) {
      add_warning(warnings, [&] {
        return error_at(items[i]->span, tr("`{text}` is read as a division, and is one amount.", text),
                        tr("To give each player their own amounts, write `1,4 vs 2,3`."));
      });
    }
    if (items[i]->op == Op::Negate && items[i]->args[0]->op == Op::Parameter) {
      add_warning(warnings, [&] {
        return error_at(items[i]->span, tr("`{text}` is read as an amount below zero.", text),
                        tr("To take that many, write `take {name}`.", items[i]->args[0]->name));
      });
    }
  }
}

void refuse_empty_amounts(const Expr& set) {
  if (set->op == Op::Union) {
    for (const Expr& item : set->args) refuse_empty_amounts(item);
    return;
  }
  if (set->op == Op::Except) {
    if (is_closed(set) && set->args[0]->op != Op::Range) refuse_empty_amounts(set->args[0]);
    return;
  }
  const bool range = set->op == Op::Range || set->op == Op::Run;
  const Expr& first = range ? set->args[0] : set;
  if (set->op == Op::Subtract && same(set->args[0], constant(1)) && set->args[1]->op == Op::Parameter) {
    fail(set->span, tr("This is a subtraction, and it never gives an amount above zero."),
         tr("For a range, write `1..{name}`.", set->args[1]->name));
  }
  if (type_of(first) != Type::Number || !is_closed(first)) return;
  const Number least = set->op == Op::Range ? ceil(constant_value(first)) : constant_value(first);
  if (least == 0)
    fail(first->span, tr("An amount of 0 would change nothing."), tr("To let a player skip a turn, write `pass`."));
  if (least < 0)
    fail(first->span, tr("An amount cannot be negative."),
         tr("Use `take` to remove stones, and `add` to put some on."));
  if (!is_whole(least)) {
    fail(first->span, tr("An amount must be a whole number."),
         first->op == Op::Divide
             ? tr("To give each player their own amounts, write `1,4 vs 2,3`. For half the pile, write `n/2`.")
             : tr("Separate amounts with commas. For half the pile, write `n/2`."));
  }
  if (set->op == Op::Range && set->args.size() == 2 && is_closed(set) && constant_value(set->args[1]) < least) {
    fail(set->span, tr("This range is empty."), tr("Put the smaller number first."));
  }
}

}  // namespace lastmove
