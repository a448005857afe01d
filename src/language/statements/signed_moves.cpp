#include "language/statements/signed_moves.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace lastmove {
namespace {

constexpr std::string_view kMoveSigns = "+|-|*|/|//";

/// A number, or a range such as `1..3`. Its end may repeat the sign.
Expr read_sizes(Tokens& tokens, ExprParser& expr, const std::string& sign) {
  if (tokens.at_phrase("+|-")) tokens.unexpected(tr("a number"), tr("Give each move one sign, as in `+1, -2, *3`."));
  Expr first = expr.operand();
  if (!tokens.accept("..")) return first;
  tokens.accept(sign);
  if (tokens.at_statement_end() || tokens.at_phrase(",|or|vs|if|for")) return make(Op::Range, {first}, first->span);
  const Expr last = expr.operand();
  return make(Op::Range, {first, last}, first->span.through(last->span));
}

/// A comma may be left out where the spaces make it plain, as in `+1 *2`.
bool at_another_move(Tokens& tokens) {
  const bool has_comma = tokens.accept(",");
  if (tokens.accept("or") || (has_comma && !tokens.at_statement_end())) return true;
  if (!tokens.at_phrase(kMoveSigns)) return false;
  if (tokens.peek().spaced && !tokens.peek(1).spaced) return true;
  fail(tokens.peek().span, tr("This could be one move or two."),
       tr("Put a comma between two moves. Write one move like `+(k + 1)`, or like `move n = 2n + 1`."));
}

void add_amounts(std::vector<MoveRule>& rules, MoveRule::Kind kind, const Expr& amounts, const Expr& pile) {
  const auto earlier = std::ranges::find(rules, kind, &MoveRule::kind);
  if (earlier == rules.end()) {
    rules.push_back({.kind = kind, .amounts = make(Op::Union, {amounts}), .pile = pile, .names_pile = true});
    return;
  }
  std::vector<Expr> all = earlier->amounts->args;
  all.push_back(amounts);
  earlier->amounts = make(Op::Union, std::move(all));
}

MoveRule scaling(const std::string& sign, const Expr& factor, const Expr& pile) {
  if (type_of(factor) == Type::Set)
    fail(factor->span, tr("Only `+` and `-` take a range."), tr("Write it like `move n *= t for t in 2..9`."));
  const Assignment change{pile, sign == "*" ? Op::Multiply : Op::Divide, factor, sign == "//"};
  return {.kind = MoveRule::Kind::Move, .assignments = {change}};
}

/// Problems divide in both ways. After `if even(n)` and the like, the two are the same.
void expect_exact_division(Tokens& tokens, const Span& sign, const Expr& divisor) {
  if (tokens.accept("exactly")) return;
  for (std::size_t ahead = 1;
       tokens.at("if") && tokens.peek(ahead).kind != Token::Kind::End && !tokens.length_of(";|\n", ahead); ++ahead) {
    if (tokens.length_of("even|mod|multiple|divisible", ahead)) return;
  }
  fail(sign.through(divisor->span), tr("`/{number}` does not say what happens to a remainder.", divisor->span.text()),
       tr("Write `//{number}` to round down, or `/{number} exactly` if the move is only for multiples of {number}.",
          divisor->span.text()));
}

}  // namespace

bool at_signed_moves(const Tokens& tokens) { return tokens.at_phrase(kMoveSigns); }

std::vector<MoveRule> read_signed_moves(Tokens& tokens, ExprParser& expr) {
  std::vector<MoveRule> rules;
  int listed = 0;
  do {
    const Token& sign = tokens.peek();
    if (!tokens.accept_phrase(kMoveSigns))
      tokens.unexpected(tr("a sign"), tr("Give every move its sign, as in `+1, -2, *3, //4`."));
    if (++listed > limits::kMoveRules)
      fail(sign.span, tr("There are too many rules: the limit is {limit}.", limits::kMoveRules));
    const Expr sizes = read_sizes(tokens, expr, sign.key);
    const Expr pile = make(Op::Any, {}, sign.span);
    if (sign.key == "+" || sign.key == "-") {
      add_amounts(rules, sign.key == "+" ? MoveRule::Kind::Add : MoveRule::Kind::Take, sizes, pile);
    } else {
      rules.push_back(scaling(sign.key, sizes, pile));
    }
    if (sign.key == "/") expect_exact_division(tokens, sign.span, sizes);
  } while (at_another_move(tokens));
  return rules;
}

}  // namespace lastmove
