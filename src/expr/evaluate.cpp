#include "expr/evaluate.hpp"

#include <algorithm>
#include <stdexcept>

#include "automata/automaton.hpp"

namespace lastmove {
namespace {

Number apply(Binary op, const Number& a, const Number& b) {
  switch (op) {
    case Binary::Add: return a + b;
    case Binary::Subtract: return a - b;
    case Binary::Multiply: return a * b;
    case Binary::Divide: return a / b;
    case Binary::Mod: return mod(a, b);
    case Binary::Power: return power(a, b);
    case Binary::Xor: return bit_xor(a, b);
    case Binary::Min: return std::min(a, b);
    case Binary::Max: return std::max(a, b);
    case Binary::Gcd: return gcd(a, b);
  }
  unreachable();
}

Number apply(Unary op, const Number& x) {
  switch (op) {
    case Unary::Negate: return -x;
    case Unary::Floor: return floor(x);
    case Unary::Ceil: return ceil(x);
    case Unary::Abs: return abs(x);
    case Unary::Isqrt: return isqrt(x);
  }
  unreachable();
}

bool holds_by(Comparison sign, const std::vector<Expr>& args, Slots slots) {
  const Number left = evaluate(args[0], slots);
  const std::strong_ordering order = left <=> evaluate(args[1], slots);
  switch (sign) {
    case Comparison::Equal: return std::is_eq(order);
    case Comparison::NotEqual: return std::is_neq(order);
    case Comparison::Less: return std::is_lt(order);
    case Comparison::LessEqual: return std::is_lteq(order);
    case Comparison::Greater: return std::is_gt(order);
    case Comparison::GreaterEqual: return std::is_gteq(order);
  }
  unreachable();
}

bool holds_by(Connective op, const std::vector<Expr>& args, Slots slots) {
  const auto part = [&](const Expr& e) { return holds(e, slots); };
  switch (op) {
    case Connective::Not: return !part(args[0]);
    case Connective::And: return std::ranges::all_of(args, part);
    case Connective::Or: return std::ranges::any_of(args, part);
    case Connective::Implies: return !part(args[0]) || part(args[1]);
    case Connective::Iff: return part(args[0]) == part(args[1]);
  }
  unreachable();
}

bool is_accepted(const Node& node, Slots slots) {
  Tuple numbers;
  for (const Expr& arg : node.args) numbers.push_back(evaluate(arg, slots));
  return node.automaton->accepts(numbers);
}

bool holds_by(Predicate test, const Node& node, Slots slots) {
  const std::vector<Expr>& args = node.args;
  switch (test) {
    case Predicate::True: return true;
    case Predicate::False: return false;
    case Predicate::In: return contains(args[1], evaluate(args[0], slots), slots);
    case Predicate::Even: return mod(evaluate(args[0], slots), 2) == 0;
    case Predicate::Odd: return mod(evaluate(args[0], slots), 2) == 1;
    case Predicate::Accepts: return is_accepted(node, slots);
  }
  unreachable();
}

bool is_square(const Number& x) {
  const Number root = isqrt(x);
  return root * root == x;
}

bool is_power_of(Number x, const Number& base) {
  while (base > 1 && x > 1 && is_whole(x)) x = x / base;
  return x == 1;
}

bool in_named_set(const Expr& set, const Number& x, Slots slots) {
  const Number argument = set->args.empty() ? Number() : evaluate(set->args[0], slots);
  if (!is_whole(argument)) {
    fail(set->span, tr("`{text}` needs a whole number, not {argument}.", set->span.text(), argument.to_string()));
  }
  if (!is_whole(x) || x < 1) return false;
  switch (as<NamedSet>(set->op).value()) {
    case NamedSet::Squares: return is_square(x);
    case NamedSet::Primes: return is_prime(x);
    case NamedSet::Fibonacci: return is_square(5 * x * x + 4) || is_square(5 * x * x - 4);  // Gessel's test
    case NamedSet::Powers: return is_power_of(x, argument);
    case NamedSet::Multiples: return argument > 0 && mod(x, argument) == 0;
    case NamedSet::Divisors: return argument != 0 && mod(argument, x) == 0;
    case NamedSet::Digits: return x <= 9 && argument.to_string().find(x.to_string()) != std::string::npos;
  }
  unreachable();
}

}  // namespace

Number evaluate(const Expr& number, Slots slots) {
  const Node& node = *number;
  if (node.op == Op::Constant) return node.value;
  if (node.op == Op::Slot) return slots[node.index];
  if (node.args.empty()) throw std::logic_error("an unbound name was evaluated");
  try {
    Number result = evaluate(node.args[0], slots);
    if (const auto op = as<Unary>(node.op)) return apply(*op, result);
    const Binary op = as<Binary>(node.op).value();
    for (std::size_t i = 1; i < node.args.size(); ++i) result = apply(op, result, evaluate(node.args[i], slots));
    return result;
  } catch (const std::domain_error& error) {
    fail(node.span, tr("This cannot be worked out: {reason}.", error.what()));
  }
}

bool holds(const Expr& condition, Slots slots) {
  if (const auto sign = as<Comparison>(condition->op)) return holds_by(*sign, condition->args, slots);
  if (const auto op = as<Connective>(condition->op)) return holds_by(*op, condition->args, slots);
  if (const auto test = as<Predicate>(condition->op)) return holds_by(*test, *condition, slots);
  throw std::logic_error("a question was evaluated as a plain condition");
}

bool contains(const Expr& set, const Number& x, Slots slots) {
  if (type_of(set) == Type::Number) return evaluate(set, slots) == x;
  if (as<NamedSet>(set->op)) return in_named_set(set, x, slots);
  const std::vector<Expr>& args = set->args;
  const auto value = [&](int i) { return evaluate(args[i], slots); };
  switch (as<SetForm>(set->op).value()) {
    case SetForm::Union: return std::ranges::any_of(args, [&](const Expr& part) { return contains(part, x, slots); });
    case SetForm::Except: return contains(args[0], x, slots) && !contains(args[1], x, slots);
    case SetForm::Range: return is_whole(x) && x >= value(0) && (args.size() == 1 || x <= value(1));
    case SetForm::Run:
      return value(1) > 0 && x >= value(0) && mod(x - value(0), value(1)) == 0 && (args.size() == 2 || x <= value(2));
  }
  unreachable();
}

Number constant_value(const Expr& number) {
  if (!is_closed(number)) fail(number->span, tr("`{text}` must be a plain number here.", number->span.text()));
  try {
    return evaluate(number, {});
  } catch (const std::overflow_error&) {
    fail(number->span, tr("This number is too large: the limit is 100,000 digits."));
  }
}

}  // namespace lastmove
