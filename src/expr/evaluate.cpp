#include "expr/evaluate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace lastmove {
namespace {

Number apply(Op op, const Number& a, const Number& b) {
  switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Mod: return mod(a, b);
    case Op::Power: return power(a, b);
    case Op::Xor: return bit_xor(a, b);
    case Op::Min: return std::min(a, b);
    case Op::Max: return std::max(a, b);
    case Op::Gcd: return gcd(a, b);
    default: throw std::logic_error("not an operation on two numbers");
  }
}

Number apply(Op op, const Number& x) {
  switch (op) {
    case Op::Negate: return -x;
    case Op::Floor: return floor(x);
    case Op::Ceil: return ceil(x);
    case Op::Abs: return abs(x);
    case Op::Isqrt: return isqrt(x);
    default: throw std::logic_error("not an operation on one number");
  }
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
    fail(set->span, fmt::format("`{}` needs a whole number, not {}.", set->span.text(), argument.to_string()));
  }
  if (!is_whole(x) || x < 1) return false;
  switch (set->op) {
    case Op::Squares: return is_square(x);
    case Op::Primes: return is_prime(x);
    case Op::Fibonacci: return is_square(5 * x * x + 4) || is_square(5 * x * x - 4);  // Gessel's test
    case Op::Powers: return is_power_of(x, argument);
    case Op::Multiples: return argument > 0 && mod(x, argument) == 0;
    case Op::Divisors: return argument != 0 && mod(argument, x) == 0;
    default: return x <= 9 && argument.to_string().find(x.to_string()) != std::string::npos;
  }
}

}  // namespace

Number evaluate(const Expr& number, Slots slots) {
  const Node& node = *number;
  if (node.op == Op::Constant) return node.value;
  if (node.op == Op::Slot) return slots[node.index];
  if (node.args.empty()) throw std::logic_error("an unbound name was evaluated");
  try {
    Number result = evaluate(node.args[0], slots);
    if (node.args.size() == 1) return apply(node.op, result);
    for (std::size_t i = 1; i < node.args.size(); ++i) result = apply(node.op, result, evaluate(node.args[i], slots));
    return result;
  } catch (const std::domain_error& error) {
    fail(node.span, fmt::format("This cannot be worked out: {}.", error.what()));
  }
}

bool holds(const Expr& condition, Slots slots) {
  const std::vector<Expr>& args = condition->args;
  const auto value = [&](int i) { return evaluate(args[i], slots); };
  const auto part = [&](const Expr& e) { return holds(e, slots); };
  switch (condition->op) {
    case Op::True: return true;
    case Op::False: return false;
    case Op::Equal: return value(0) == value(1);
    case Op::NotEqual: return value(0) != value(1);
    case Op::Less: return value(0) < value(1);
    case Op::LessEqual: return value(0) <= value(1);
    case Op::Greater: return value(0) > value(1);
    case Op::GreaterEqual: return value(0) >= value(1);
    case Op::Not: return !part(args[0]);
    case Op::And: return std::ranges::all_of(args, part);
    case Op::Or: return std::ranges::any_of(args, part);
    case Op::Implies: return !part(args[0]) || part(args[1]);
    case Op::Iff: return part(args[0]) == part(args[1]);
    case Op::In: return contains(args[1], value(0), slots);
    case Op::Even: return mod(value(0), 2) == 0;
    case Op::Odd: return mod(value(0), 2) == 1;
    default: throw std::logic_error("a question was evaluated as a plain condition");
  }
}

bool contains(const Expr& set, const Number& x, Slots slots) {
  if (type_of(set) == Type::Number) return evaluate(set, slots) == x;
  const std::vector<Expr>& args = set->args;
  const auto value = [&](int i) { return evaluate(args[i], slots); };
  switch (set->op) {
    case Op::Union: return std::ranges::any_of(args, [&](const Expr& part) { return contains(part, x, slots); });
    case Op::Except: return contains(args[0], x, slots) && !contains(args[1], x, slots);
    case Op::Range: return is_whole(x) && x >= value(0) && (args.size() == 1 || x <= value(1));
    case Op::Run:
      return value(1) > 0 && x >= value(0) && mod(x - value(0), value(1)) == 0 && (args.size() == 2 || x <= value(2));
    default: return in_named_set(set, x, slots);
  }
}

Number constant_value(const Expr& number) {
  if (!is_closed(number)) fail(number->span, fmt::format("`{}` must be a plain number here.", number->span.text()));
  try {
    return evaluate(number, {});
  } catch (const std::overflow_error&) {
    fail(number->span, "This number is too large: the limit is 100,000 digits.");
  }
}

}  // namespace lastmove
