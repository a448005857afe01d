// `n ≡ 1 (mod 4)`, and the other ways in which people write it.

#include <fmt/format.h>

#include "language/expressions/expr_parser.hpp"

namespace lastmove {
namespace {

/// Its remainder has no span, which tells it from one that was typed.
Expr congruent(Op sign, const Expr& left, const Expr& right, const Expr& modulus, const Span& span) {
  const bool is_below = modulus->op == Op::Constant && right->value > 0 && right->value < modulus->value;
  const bool is_a_remainder = right->op == Op::Constant && (right->value == 0 || is_below);
  const Expr dividend = is_a_remainder ? left : make(Op::Subtract, {left, right});
  return make(sign, {make(Op::Mod, {dividend, modulus}), is_a_remainder ? right : constant(0)}, span);
}

bool is_an_equation(Op sign) { return sign == Op::Equal || sign == Op::NotEqual; }

}  // namespace

bool is_congruence(const Expr& e) {
  return is_an_equation(e->op) && e->span.text().find("mod") != std::string::npos && e->args[0]->op == Op::Mod &&
         !e->args[0]->span.source;
}

void refuse_shared_modulus(const Expr& before, const Expr& last) {
  if (!is_congruence(last) || last->span.text().find('=') == std::string::npos) return;
  if (before->op != last->op || before->args[0]->op == Op::Mod) return;
  fail(last->span, tr("I cannot tell whether this modulus is for the condition before it too."),
       tr("Give each congruence its own modulus, and the sign ≡, as in `n = 0 or n ≡ 2 (mod 5)`."));
}

void refuse_longer_modulus(const Expr& remainder, Op sign, const Expr& more) {
  const Expr modulus = make(sign, {remainder->args[1], more});
  if (is_closed(modulus)) return;
  two_readings(remainder->span.through(more->span), to_string(make(Op::Mod, {remainder->args[0], modulus})),
               to_string(make(sign, {remainder, more})));
}

/// For what has just been read. `%` is always a remainder.
bool ExprParser::ends_in_bare_remainder(const Expr& e) const {
  return e->op == Op::Mod && e->span.end == tokens_.previous().span.end &&
         e->span.text().find('%') == std::string::npos;
}

void ExprParser::refuse_unmarked_congruence(Op sign, const Expr& left, const Expr& right) const {
  if (!could_be_a_congruence(sign, left, right) || !ends_in_bare_remainder(right)) return;
  const std::string subject = to_string(left);
  const bool is_equal = sign == Op::Equal;
  two_readings(left->span.through(right->span),
               fmt::format("{} {} {} (mod {})", subject, is_equal ? "≡" : "≢", to_string(right->args[0]),
                           to_string(right->args[1])),
               fmt::format("{} {} ({})", subject, is_equal ? "=" : "!=", right->span.text()));
}

/// Null if none stands here.
Expr ExprParser::modulus_in_brackets() {
  if (!tokens_.accept_phrase("( mod")) return nullptr;
  Expr modulus = number();
  tokens_.expect(")", tr("Every ( needs its )."));
  return modulus;
}

/// From just after the sign. Nobody writes `1 mod 4` for 1, so that too makes a congruence.
Expr ExprParser::relation(Op sign, const Expr& left, const Span& start) {
  const Expr right = number();
  if (const Expr modulus = is_an_equation(sign) ? modulus_in_brackets() : nullptr)
    return congruent(sign, left, right, modulus, tokens_.since(start));
  const bool is_about_a_constant = right->op == Op::Mod && is_closed(right->args[0]) && left->op != Op::Mod;
  if (is_an_equation(sign) && is_about_a_constant && ends_in_bare_remainder(right))
    return congruent(sign, left, right->args[0], right->args[1], tokens_.since(start));
  refuse_unmarked_congruence(sign, left, right);
  return node(sign, {left, right}, start);
}

/// From the sign on: `≡ 1 (mod 4)`, `≡ 0, 2 mod 7`.
Expr ExprParser::congruence(const Expr& left, const Span& start) {
  const bool is_denied = tokens_.next().key == "≢";
  std::vector<Expr> residues;
  Expr modulus;
  do {
    residues.push_back(number());
    modulus = modulus_in_brackets();
    if (modulus || !ends_in_bare_remainder(residues.back())) continue;
    modulus = residues.back()->args[1];
    residues.back() = Expr(residues.back()->args[0]);
  } while (!modulus && (tokens_.accept_phrase(",? or") || tokens_.accept(",")));
  if (!modulus) tokens_.unexpected("`(mod ...)`", tr("Write it like `{example}`.", "n ≡ 1 (mod 4)"));
  std::vector<Expr> tests;
  for (const Expr& residue : residues)
    tests.push_back(congruent(is_denied ? Op::NotEqual : Op::Equal, left, residue, modulus, tokens_.since(start)));
  return tests.size() == 1 ? tests[0] : node(is_denied ? Op::And : Op::Or, std::move(tests), start);
}

}  // namespace lastmove
