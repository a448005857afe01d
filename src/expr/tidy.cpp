// The canonical form that every analysis and every fast path starts from.
#include <algorithm>
#include <stdexcept>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"

namespace lastmove {
namespace {

/// `form op 0`, with whole coprime factors. Between whole numbers, < and > become <= and >=.
Expr comparison(Op op, Linear form) {
  if (form.terms.empty()) return truth(holds(make(op, {constant(form.constant), constant(0)}), {}));
  form = form.times(form.common_denominator());
  Number common;
  for (const Linear::Term& term : form.terms) common = gcd(common, term.factor);
  if (form.terms[0].factor < 0) {
    common = -common;
    op = mirrored(as<Comparison>(op).value());
  }
  form = form.times(1 / common);
  Number bound = -form.constant;
  if (std::ranges::all_of(form.terms, always_whole, &Linear::Term::atom)) {
    if (op == Op::Equal || op == Op::NotEqual) {
      if (!is_whole(bound)) return truth(op == Op::NotEqual);
    } else if (op == Op::Less || op == Op::LessEqual) {
      bound = op == Op::Less ? ceil(bound) - 1 : floor(bound);
      op = Op::LessEqual;
    } else {
      bound = op == Op::Greater ? floor(bound) + 1 : ceil(bound);
      op = Op::GreaterEqual;
    }
  }
  Linear left;
  Linear right{.constant = bound};
  for (const auto& [atom, factor] : form.terms) (factor > 0 ? left : right).terms.push_back({atom, abs(factor)});
  return make(op, {left.to_expr(), right.to_expr()});
}

Expr compare(Op op, const Expr& a, const Expr& b) { return comparison(op, difference(a, b)); }

Expr remainder_is(const Expr& x, const Expr& modulus, int remainder) {
  return tidy(make(Op::Equal, {make(Op::Mod, {x, modulus}), constant(remainder)}));
}

Expr membership(const Expr& x, const Expr& set) {
  if (type_of(set) == Type::Number) return compare(Op::Equal, x, set);
  const std::vector<Expr>& args = set->args;
  const auto up_to = [&](std::size_t i) { return i < args.size() ? compare(Op::LessEqual, x, args[i]) : truth(true); };
  if (set->op == Op::Multiples && always_whole(args[0])) {
    return all_of({compare(Op::Greater, args[0], constant(0)), compare(Op::Greater, x, constant(0)),
                   remainder_is(x, args[0], 0)});
  }
  if (as<NamedSet>(set->op)) return make(Op::In, {x, set});
  switch (as<SetForm>(set->op).value()) {
    case SetForm::Union: {
      std::vector<Expr> parts;
      parts.reserve(args.size());
      for (const Expr& part : args) parts.push_back(membership(x, part));
      return any_of(parts);
    }
    case SetForm::Except: return all_of({membership(x, args[0]), negation(membership(x, args[1]))});
    case SetForm::Range:
      return all_of({always_whole(x) ? truth(true) : remainder_is(x, constant(1), 0),
                     compare(Op::GreaterEqual, x, args[0]), up_to(1)});
    case SetForm::Run:
      return all_of({compare(Op::Greater, args[1], constant(0)), compare(Op::GreaterEqual, x, args[0]), up_to(2),
                     remainder_is(make(Op::Subtract, {x, args[0]}), args[1], 0)});
  }
  unreachable();
}

Expr negated(const Expr& condition) {
  Expr opposite = negation(condition);
  return is_comparison(opposite->op) ? compare(opposite->op, opposite->args[0], opposite->args[1]) : opposite;
}

/// Tidies one node whose arguments are tidy.
Expr tidy_node(const Expr& e) {
  const std::vector<Expr>& args = e->args;
  if (args.empty() || type_of(e) == Type::Set || is_question(e->op)) return e;
  if (std::ranges::all_of(args, [](const Expr& arg) { return arg->op == Op::Constant; })) {
    return type_of(e) == Type::Number ? constant(evaluate(e, {}), e->span) : truth(holds(e, {}));
  }
  if (is_comparison(e->op)) return compare(e->op, args[0], args[1]);
  if (e->op == Op::And) return all_of(args);
  if (e->op == Op::Or) return any_of(args);
  if (e->op == Op::Not) return negated(args[0]);
  if (e->op == Op::Implies) return any_of({negated(args[0]), args[1]});
  if (e->op == Op::Even || e->op == Op::Odd) return remainder_is(args[0], constant(2), e->op == Op::Odd ? 1 : 0);
  if (e->op == Op::In) return is_closed(e) ? truth(holds(e, {})) : membership(args[0], args[1]);
  if (e->op == Op::Floor || e->op == Op::Ceil) return always_whole(args[0]) ? args[0] : e;
  return type_of(e) == Type::Number ? Linear::of(e).to_expr() : e;
}

}  // namespace

Expr tidy(const Expr& e) {
  // A part that is undefined or too large is left as it is, to fail only if play reaches it.
  return rewrite(e, [](const Expr& node) {
    try {
      return tidy_node(node);
    } catch (const std::runtime_error&) {
      return node;
    }
  });
}

}  // namespace lastmove
