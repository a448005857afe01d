#include "language/amounts.hpp"

#include <algorithm>
#include <ranges>

#include "base/unicode.hpp"
#include "expr/evaluate.hpp"
#include "language/expr_parser.hpp"
#include "language/phrases.hpp"

namespace lastmove {
namespace {

bool is_among(std::string_view choices, const std::string& word) {
  return std::ranges::any_of(std::views::split(choices, '|'),
                             [&](const auto& choice) { return std::ranges::equal(choice, word); });
}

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

}  // namespace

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
  const std::vector<Expr> items = amounts->op == Op::Union ? amounts->args : std::vector{amounts};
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
