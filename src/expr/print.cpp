// Expressions back to the rule language.
#include <fmt/format.h>

#include <algorithm>

#include "expr/expr.hpp"
#include "expr/vocabulary.hpp"

namespace lastmove {
namespace {

const Operator* operator_of(const Expr& e) {
  const auto found = std::ranges::find(kOperators, e->op, &Operator::op);
  return found == kOperators.end() ? nullptr : &*found;
}

Level level_of(const Expr& e) {
  if (const Operator* found = operator_of(e)) return found->level;
  if (e->op == Op::In) return Level::Comparison;
  if (e->op == Op::Not) return e->args[0]->op == Op::In ? Level::Comparison : Level::Not;
  if (e->op == Op::Constant && !is_whole(e->value)) return Level::Product;
  return e->op == Op::Negate || (e->op == Op::Constant && e->value < 0) ? Level::Sign : Level::Atom;
}

std::string bracketed(const Expr& e, bool needed) { return needed ? "(" + to_string(e) + ")" : to_string(e); }

/// A set, or a number that stands in one. There a bare `1 - 4` is refused, since people write ranges so.
std::string in_set(const Expr& e) {
  return bracketed(e, e->op == Op::Subtract && e->args[0]->op == Op::Constant && e->args[1]->op == Op::Constant);
}

std::string in_braces(const Expr& set) {
  const bool list = set->op == Op::Union || set->op == Op::Run || set->op == Op::Except || type_of(set) != Type::Set;
  return list ? "{" + in_set(set) + "}" : to_string(set);
}

std::string listed(const Expr& e) {
  std::string text;
  for (const Expr& arg : e->args) {
    const bool nested = arg->op == Op::Except || (arg->op == Op::Run && e->args.size() > 1);
    text +=
        (text.empty() ? "" : ", ") + (nested ? in_braces(arg) : (e->op == Op::Union ? in_set(arg) : to_string(arg)));
  }
  return text;
}

std::string infix(const Expr& e, const Operator& sign) {
  const bool tight = e->op == Op::Multiply || e->op == Op::Divide || e->op == Op::Power;
  const bool from_the_right = e->op == Op::Power || e->op == Op::Implies;
  std::string text;
  for (int i = 0; i < count(e->args); ++i) {
    const Expr& arg = e->args[i];
    const Level level = level_of(arg);
    // Brackets that the precedence would not need still help a reader: (a and b) or c, (n mod 2) + 1.
    const bool needed = level < sign.level || (level == sign.level && (i > 0) != from_the_right) ||
                        (e->op == Op::Or && arg->op == Op::And) || (e->op == Op::Iff && arg->op == Op::Implies) ||
                        (e->op == Op::Xor && level == Level::Sum) ||
                        (i > 0 && level == Level::Sign && sign.level > Level::Xor) ||
                        (arg->op == Op::Mod && sign.level > Level::Comparison) ||
                        (i > 0 && could_be_a_congruence(e->op, e->args[0], arg));
    if (i > 0) text += tight ? std::string(sign.key) : fmt::format(" {} ", sign.key);
    text += bracketed(arg, needed);
  }
  return text;
}

std::string run(const Expr& e) {
  const Expr& first = e->args[0];
  const Expr& step = e->args[1];
  const bool known = first->op == Op::Constant && step->op == Op::Constant;
  const Expr second = known ? constant(first->value + step->value) : make(Op::Add, {first, step});
  return fmt::format("{}, {}, ...{}", in_set(first), to_string(second),
                     e->args.size() == 3 ? ", " + to_string(e->args[2]) : "");
}

std::string set_text(SetForm form, const Expr& e) {
  switch (form) {
    case SetForm::Union: return listed(e);
    case SetForm::Range: return in_set(e->args[0]) + ".." + (e->args.size() == 2 ? to_string(e->args[1]) : "");
    case SetForm::Run: return run(e);
    case SetForm::Except: return in_set(e->args[0]) + " except " + in_braces(e->args[1]);
  }
  unreachable();
}

std::string negation_text(const Expr& inner) {
  if (inner->op == Op::In) return to_string(inner->args[0]) + " not in " + in_braces(inner->args[1]);
  return "not " + bracketed(inner, level_of(inner) < Level::Atom);
}

}  // namespace

std::string to_string(const Expr& e) {
  if (const Operator* sign = operator_of(e)) return infix(e, *sign);
  if (const auto function = std::ranges::find(kFunctions, e->op, &Function::op); function != kFunctions.end()) {
    return e->args.empty() ? std::string(function->word) : fmt::format("{}({})", function->word, listed(e));
  }
  if (const auto form = as<SetForm>(e->op)) return set_text(*form, e);
  if (e->op == Op::Constant) return e->value.to_string();
  if (e->op == Op::Negate) return "-" + bracketed(e->args[0], level_of(e->args[0]) <= Level::Sign);
  if (e->op == Op::Not) return negation_text(e->args[0]);
  if (e->op == Op::In) return to_string(e->args[0]) + " in " + in_braces(e->args[1]);
  if (names_a_player(e->op)) return (e->op == Op::Wins ? "wins(" : "loses(") + e->name + ")";
  if (e->op == Op::Call) return fmt::format("{}({})", e->name, listed(e));
  if (as<Leaf>(e->op)) return e->name;
  throw std::logic_error("an operator has no word in the vocabulary");
}

}  // namespace lastmove
