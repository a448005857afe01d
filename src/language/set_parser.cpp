// Sets, in all the ways that people write lists.
#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "expr/evaluate.hpp"
#include "language/expr_parser.hpp"
#include "language/sentence_parser.hpp"

namespace lastmove {
namespace {

/// `1-3` is nearly always meant as a range, and `1 -1` as two numbers.
void refuse_dash_between_numbers(const Expr& e) {
  if (e->op != Op::Subtract || e->args[0]->op != Op::Constant || e->args[1]->op != Op::Constant) return;
  const std::string first = e->args[0]->span.text();
  const std::string last = e->args[1]->span.text();
  const std::u32string text = to_code_points(e->span.text());
  const bool space_before = is_space(text[e->args[0]->span.end - e->span.begin]);
  const char32_t before_last = text[e->args[1]->span.begin - e->span.begin - 1];
  if (space_before && !is_space(before_last) && before_last != U'(') {
    fail(e->span, tr("`{text}` could be one number or two.", e->span.text()),
         tr("Write `{first}, -{last}` for two, or `{first} - {last}` for their difference.", first, last));
  }
  if (e->args[0]->value >= 0 && e->args[0]->value < e->args[1]->value) {
    fail(e->span,
         tr("`{text}` is a subtraction, which gives {value}.", e->span.text(),
            (e->args[0]->value - e->args[1]->value).to_string()),
         tr("For all the numbers from {first} to {last}, write `{first}..{last}`.", first, last));
  }
}

}  // namespace

bool ExprParser::at_value(std::size_t ahead) const {
  const Token& token = tokens_.peek(ahead);
  if (token.kind == Token::Kind::Number || token.key == "(" || token.key == "{") return true;
  if (token.key == "-" || token.key == "+") return true;
  if (token.kind != Token::Kind::Word) return false;
  return !is_keyword(token.key) || std::ranges::find(kFunctions, token.key, &Function::word) != kFunctions.end();
}

Expr ExprParser::set() {
  const Span start = tokens_.peek().span;
  Expr result = list(false);
  while (tokens_.accept("except")) result = node(Op::Except, {result, list(false)}, start);
  return result;
}

Expr ExprParser::set_in_condition() {
  const Span start = tokens_.peek().span;
  Expr result = list_item();
  while (tokens_.accept("except")) result = node(Op::Except, {result, list_item()}, start);
  if (tokens_.at(",") || tokens_.peek().kind == Token::Kind::Number) {
    fail(start.through(tokens_.peek().span), tr("In a condition, a list needs braces."),
         tr("Write it like `n in {1, 2}`."));
  }
  return result;
}

bool ExprParser::list_continues(bool in_braces) {
  const auto dots = [&] { return tokens_.at("...") || tokens_.at(".."); };
  if (tokens_.accept(",")) {
    tokens_.accept("or");
    return at_value() || dots();  // a trailing comma is allowed
  }
  if (tokens_.accept("or")) return true;
  const Token& ahead = tokens_.peek(1);
  if (tokens_.at(";")) {
    const bool letter = ahead.kind == Token::Kind::Word && to_code_points(ahead.text).size() == 1 &&
                        tokens_.peek(2).key != ":" && !tokens_.peek(2).key.ends_with("=") && !at_sentence(tokens_, 1);
    if (!in_braces && ahead.kind != Token::Kind::Number && ahead.key != "..." && !letter) return false;
    tokens_.next();
    return !tokens_.at("}");
  }
  if (tokens_.peek().kind == Token::Kind::Number && tokens_.peek().spaced) return true;
  if (tokens_.previous().kind == Token::Kind::Number && at_value() && !tokens_.at("{")) {
    const Token& word = tokens_.peek();
    if (word.key != "(" && to_code_points(word.text).size() > 1) return false;
    const std::string number = tokens_.previous().text;
    fail(tokens_.previous().span.through(word.span), tr("This could be one amount or two."),
         tr("Write `{number}, {word}` for two amounts, or `{number}*{word}` for their product.", number,
            word.key == "(" ? "(...)" : word.text));
  }
  return dots();
}

Expr ExprParser::list(bool in_braces) {
  const Span start = tokens_.peek().span;
  std::vector<Expr> items;
  do {
    Expr item = !items.empty() && (tokens_.at("...") || tokens_.at("..")) ? run(items) : list_item();
    items.push_back(std::move(item));
  } while (list_continues(in_braces));
  return items.size() == 1 ? items[0] : node(Op::Union, std::move(items), start);
}

Expr ExprParser::list_item() {
  const Nested nested(*this);
  const Span start = tokens_.peek().span;
  if (tokens_.accept("{")) {
    if (tokens_.at("}"))
      fail(start.through(tokens_.peek().span), tr("This set is empty."), tr("List its members, as in {1, 2}."));
    Expr inner = list(true);
    while (tokens_.accept("except")) inner = node(Op::Except, {inner, list(true)}, start);
    tokens_.expect("}", tr("Every { needs its }."));
    return inner->op == Op::Except || inner->op == Op::Union ? inner : node(Op::Union, {inner}, start);
  }
  if ((tokens_.at("odd") || tokens_.at("even")) && tokens_.peek(1).key != "(") {
    tokens_.unexpected(tr("a number or a set"), tokens_.at("odd") ? tr("Write the odd numbers as `1, 3, ...`.")
                                                                  : tr("Write the even numbers as `2, 4, ...`."));
  }
  if (!at_value()) tokens_.unexpected(tr("a number or a set"), tr("Write amounts like `1, 3, 4` or `1..10`."));
  Expr first = at_level(Level::Xor);
  if (type_of(first) == Type::Set) return first;
  expect_type(first, Type::Number);
  if (first->span.begin == start.begin && first->span.end == tokens_.previous().span.end) {
    refuse_dash_between_numbers(first);
  }
  if (!tokens_.accept("..")) return first;
  if (!at_value()) return node(Op::Range, {first}, start);
  return node(Op::Range, {first, number()}, start);
}

/// Reads the dots and what follows them. The terms that set the step are taken out of `before`.
Expr ExprParser::run(std::vector<Expr>& before) {
  const Span dots = tokens_.next().span;
  std::vector<Expr> terms;
  while (!before.empty() && type_of(before.back()) == Type::Number) {
    terms.insert(terms.begin(), before.back());
    before.pop_back();
  }
  if (terms.empty()) fail(dots, tr("The dots need a number before them."), tr("Write a run like `2, 4, ..., 12`."));
  if ((tokens_.at(",") || tokens_.at(";")) && at_value(1) &&
      (tokens_.at(",") || tokens_.peek(1).kind == Token::Kind::Number)) {
    tokens_.next();
  }
  const Expr last = at_value() ? number() : nullptr;
  const Span whole = terms[0]->span.through(tokens_.previous().span);
  const auto gap = [](const Expr& from, const Expr& to) { return tidy(make(Op::Subtract, {to, from}, to->span)); };
  const Expr step = terms.size() == 1 ? constant(1) : gap(terms[0], terms[1]);
  for (std::size_t i = 2; i < terms.size(); ++i) {
    if (same(gap(terms[i - 1], terms[i]), step)) continue;
    fail(whole, tr("These numbers do not go up in equal steps, so I cannot tell how they go on."),
         tr("List them all, or use a named set: `powers(2)`, `squares`, `primes`, `fibonacci`."));
  }
  if (step->op == Op::Constant) {
    if (step->value <= 0)
      fail(whole, tr("A run must go upwards."), tr("Start with the smallest, as in `2, 4, ..., 12`."));
    const Expr length = last ? gap(terms.back(), last) : constant(0);
    if (length->op == Op::Constant && (length->value < 0 || mod(length->value, step->value) != 0)) {
      fail(whole, tr("Steps of {step} do not land on {last}.", to_string(step), to_string(last)),
           tr("Check the last number, or list them all."));
    }
  }
  std::vector<Expr> args{terms[0]};
  const bool by_ones = step->op == Op::Constant && step->value == 1 && always_whole(terms[0]);
  if (!by_ones) args.push_back(step);
  if (last) args.push_back(last);
  return node(by_ones ? Op::Range : Op::Run, std::move(args), terms[0]->span);
}

}  // namespace lastmove
