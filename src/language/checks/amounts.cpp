#include "language/checks/amounts.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "language/expressions/expr_parser.hpp"
#include "language/expressions/list.hpp"

namespace lastmove {
namespace {

/// Two rules that could be meant as one, for the same player and pile.
bool overlap(const MoveRule& a, const MoveRule& b) {
  const bool for_others =
      (a.label && b.label && a.label->text != b.label->text) || (a.seat && b.seat && a.seat != b.seat);
  const bool in_others = a.names_pile && b.names_pile && !same(a.pile, b.pile);
  return a.kind == b.kind && !for_others && !in_others;
}

/// In `1,4 / 2,3` and `1,4 - 2,3` the sign was meant to part two players.
bool may_part_players(const Expr& item, bool is_inside) {
  if (item->op != Op::Divide && item->op != Op::Subtract && item->op != Op::Add) return false;
  const bool is_of_two_numbers = item->args[0]->op == Op::Constant && item->args[1]->op == Op::Constant;
  if (item->op != Op::Divide) return is_inside && is_of_two_numbers;
  return is_of_two_numbers ||
         (is_inside && !find_node(item, Op::Field) && item->span.text().find(" / ") != std::string::npos);
}

std::vector<Expr> items_of(const Expr& amounts) {
  return amounts->op == Op::Union ? amounts->args : std::vector{amounts};
}

/// `1-k`, `1-n/2` and `2-n` are nearly always meant as ranges.
void refuse_dash_for_a_range(const Expr& amount) {
  if (amount->op != Op::Subtract || amount->args[0]->op != Op::Constant) return;
  const bool is_tight = amount->span.text().find(' ') == std::string::npos;
  const bool is_from_one = amount->args[0]->value == 1 && amount->args[1]->op == Op::Parameter;
  if (!is_from_one && !(is_tight && find_node(amount, Op::Field))) return;
  const std::string first = to_string(amount->args[0]);
  const std::string last = to_string(amount->args[1]);
  fail(amount->span, tr("`{text}` is a subtraction.", amount->span.text()),
       sentences({tr("For all the numbers from {first} to {last}, write `{first}..{last}`.", first, last),
                  is_from_one ? "" : tr("For their difference, write `{first} - {last}`.", first, last)}));
}

bool is_a_list_of_numbers(const Expr& e) {
  return e->op == Op::Union && e->args.size() > 1 &&
         std::ranges::all_of(e->args, [](const Expr& item) { return type_of(item) == Type::Number; });
}

}  // namespace

void refuse_lone_limits(const Game& game) {
  for (const MoveRule& rule : game.moves) {
    const auto overlaps = [&](const MoveRule& other) { return &other != &rule && overlap(rule, other); };
    if (!rule.amounts || !is_a_limit(rule.amounts) || rule.guard->op != Op::True ||
        std::ranges::none_of(game.moves, overlaps))
      continue;
    fail(rule.amounts->span, tr("This could give more moves, or be a limit on the other moves."),
         tr("For more moves, write a range, as in `take 1..5`. For a limit, write it like `take at least 2 and at most "
            "5`, "
            "or `take t for t in 1..3 if t <= n/2`."));
  }
}

Expr with_halves(const Game& game, const MoveRule& rule) {
  return rewrite(rule.amounts, [&](const Expr& node) {
    if (node->op != Op::Name || node->name != kHalfThePile) return node;
    // It is null for a move in all the piles.
    const Expr pile = rule.names_pile ? rule.pile : variable(Op::Name, 0, game.first_pile_name(), rule.span);
    if (!pile) fail(node->span, tr("Say which pile."), tr("Write it like `a/2`."));
    return make(Op::Divide, {pile, constant(2)}, node->span);
  });
}

void refuse_unclear_condition(const Tokens& tokens, const MoveRule& rule) {
  const auto is_a_part = [](const Expr& item) {
    return type_of(item) == Type::Number &&
           find_node(item, [](const Node& node) { return node.op == Op::Divide || node.name == kHalfThePile; });
  };
  if (!tokens.at("if") || !rule.loops.empty() || !rule.amounts || rule.amounts->op != Op::Union ||
      is_a_part(rule.amounts->args[0]) || !is_a_part(rule.amounts->args.back()))
    return;
  fail(tokens.peek().span, tr("It is unclear which of these moves the condition is for."),
       tr("For the last alone, write it like `take 1; take n/2 if even(n)`. For them all, put a comma before `if`."));
}

void refuse_sizes_without_a_verb(const Game& game, const Expr& amounts) {
  const auto is_a_pile = [&](const Node& node) {
    return node.op == Op::Name && (node.name == game.first_pile_name() || game.find_field(node.name));
  };
  const auto is_a_size = [&](const Expr& item) { return type_of(item) == Type::Number && find_node(item, is_a_pile); };
  if (!std::ranges::all_of(items_of(amounts), is_a_size)) return;
  fail(amounts->span, tr("These could be amounts to take, or the sizes that a move leaves."),
       tr("For amounts, write `take` before them. For sizes, write signed moves, as in `-2, -5, //3`."));
}

void refuse_amounts_of_two_players(const Expr& amounts) {
  const std::vector<Expr> items = items_of(amounts);
  for (int i = 0; i < count(items); ++i) {
    if (i > 0 && is_a_list_of_numbers(items[i]) && is_a_list_of_numbers(items[i - 1]))
      fail(items[i]->span, tr("I cannot tell whether this goes on with the list before it."),
           tr("To give each player their own amounts, write `1,4 vs 2,3`."));
    if (!may_part_players(items[i], i > 0 && i + 1 < count(items))) continue;
    fail(items[i]->span, tr("`{text}` could be one amount, or part the amounts of two players.", items[i]->span.text()),
         tr("For one amount, write `{amount}`. To give each player their own amounts, write `1,4 vs 2,3`.",
            to_string(tidy(items[i]))));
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
  refuse_dash_for_a_range(set);
  if (first->op == Op::Negate && first->args[0]->op == Op::Parameter && !range)
    fail(first->span, tr("An amount cannot be negative."),
         tr("To take that many, write `take {name}`.", first->args[0]->name));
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
