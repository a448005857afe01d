#include "expr/interval.hpp"

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "expr/evaluate.hpp"

namespace lastmove {
namespace {

using Bound = std::optional<Number>;

template <class Operation>
Bound both(const Bound& a, const Bound& b, Operation operation) {
  return a && b ? Bound(operation(*a, *b)) : std::nullopt;
}

template <class Operation>
Interval rising(const Interval& x, Operation operation) {
  return {x.least ? Bound(operation(*x.least)) : std::nullopt, x.most ? Bound(operation(*x.most)) : std::nullopt};
}

Number lesser(const Number& a, const Number& b) { return std::min(a, b); }
Number greater(const Number& a, const Number& b) { return std::max(a, b); }
bool at_least(const Interval& x, const Number& bound) { return x.least && *x.least >= bound; }

Interval negative(const Interval& x) { return rising({x.most, x.least}, std::negate<>()); }
Interval sum(const Interval& a, const Interval& b) {
  return {both(a.least, b.least, std::plus<>()), both(a.most, b.most, std::plus<>())};
}
Interval hull(const Interval& a, const Interval& b) {
  return {both(a.least, b.least, lesser), both(a.most, b.most, greater)};
}
Interval maximum(const Interval& a, const Interval& b) {
  return {std::max(a.least, b.least), both(a.most, b.most, greater)};
}

Interval magnitude(const Interval& x) { return maximum(Interval::point(0), maximum(x, negative(x))); }

Interval product(const Interval& a, const Interval& b) {
  if ((a.is_point() && a.least == 0) || (b.is_point() && b.least == 0)) return Interval::point(0);
  if (at_least(a, 0) && at_least(b, 0)) {
    return {both(a.least, b.least, std::multiplies<>()), both(a.most, b.most, std::multiplies<>())};
  }
  if (at_least(a, 0)) return product(b, a);
  if (at_least(negative(a), 0)) return negative(product(negative(a), b));
  return hull(product({a.least, 0}, b), product({0, a.most}, b));
}

Interval reciprocal(const Interval& x) {
  if (x.most && *x.most < 0) return negative(reciprocal(negative(x)));
  if (!x.least || *x.least <= 0) return {};
  return {x.most ? 1 / *x.most : 0, 1 / *x.least};
}

Interval raised(const Interval& base, const Interval& exponent) {
  if (exponent.is_point() && at_least(exponent, 1) && at_least(base, 0)) {
    return rising(base, [&](const Number& x) { return power(x, exponent.least.value_or(1)); });
  }
  if (!at_least(base, 1) || !at_least(exponent, 0)) return {};
  // A lower bound need not be sharp, so a huge exponent is cut down until the power can be computed.
  const Number least_base = base.least.value_or(1);
  const Number least_exponent = floor(exponent.least.value_or(0));
  const i64 affordable = 300'000 / bit_length(least_base);
  const Number used = least_exponent <= affordable ? least_exponent : std::min(affordable, bit_length(least_exponent));
  Interval result{power(least_base, used), {}};
  if (base.most && exponent.most && *exponent.most * bit_length(*base.most) < 300'000) {
    result.most = power(*base.most, ceil(*exponent.most));
  }
  return result;
}

Interval remainder(const Interval& x, const Interval& modulus, bool whole) {
  if (!modulus.least || *modulus.least <= 0) return {0, {}};
  if (modulus.is_point() && x.least && x.most && floor(*x.least / *modulus.least) == floor(*x.most / *modulus.least)) {
    return rising(x, [&](const Number& value) { return mod(value, modulus.least.value_or(1)); });
  }
  return {0, both(modulus.most, Number(whole ? 1 : 0), std::minus<>())};
}

Interval combine(const Expr& e, const Interval& a, const Interval& b) {
  if (e->op == Op::Union) return hull(a, b);
  switch (as<Binary>(e->op).value()) {
    case Binary::Add: return sum(a, b);
    case Binary::Subtract: return sum(a, negative(b));
    case Binary::Multiply: return product(a, b);
    case Binary::Divide: return product(a, reciprocal(b));
    case Binary::Mod: return remainder(a, b, always_whole(e));
    case Binary::Power: return raised(a, b);
    case Binary::Max: return maximum(a, b);
    case Binary::Min: return negative(maximum(negative(a), negative(b)));
    case Binary::Xor:
    case Binary::Gcd: return at_least(a, 0) && at_least(b, 0) ? Interval{0, sum(a, b).most} : Interval{};
  }
  unreachable();
}

Interval bounds_after(Unary op, const Interval& x) {
  switch (op) {
    case Unary::Negate: return negative(x);
    case Unary::Floor: return rising(x, floor);
    case Unary::Ceil: return rising(x, ceil);
    case Unary::Abs: return magnitude(x);
    case Unary::Isqrt: return rising(maximum(Interval::point(0), x), isqrt);
  }
  unreachable();
}

Interval bounds_of_members(NamedSet set, const Interval& argument) {
  switch (set) {
    case NamedSet::Primes: return {2, {}};
    case NamedSet::Squares:
    case NamedSet::Fibonacci:
    case NamedSet::Powers: return {1, {}};
    case NamedSet::Multiples: return {std::max(argument.least, Bound(1)), {}};
    case NamedSet::Divisors: return {1, magnitude(argument).most};
    case NamedSet::Digits: return {1, 9};
  }
  unreachable();
}

/// The values of the variables that `e` uses, if each is known exactly.
std::optional<std::vector<Number>> exact_slots(const Expr& e, Bounds box) {
  const auto vague = [&](const Node& node) {
    return (node.op == Op::Slot && !box[node.index].is_point()) || is_question(node.op);
  };
  if (find_node(e, vague)) return std::nullopt;
  std::vector<Number> slots;
  for (const Interval& side : box) slots.push_back(side.least.value_or(0));
  return slots;
}

Interval unguarded_bounds(const Expr& e, Bounds box) {
  const auto part = [&](std::size_t i) { return i < e->args.size() ? bounds(e->args[i], box) : Interval{}; };
  if (e->op == Op::Xor || e->op == Op::Gcd || e->op == Op::Power) {
    if (const auto slots = exact_slots(e, box)) return Interval::point(evaluate(e, *slots));
  }
  if (e->op == Op::Constant) return Interval::point(e->value);
  if (e->op == Op::Slot) return box[e->index];
  if (const auto op = as<Unary>(e->op)) return bounds_after(*op, part(0));
  if (const auto set = as<NamedSet>(e->op)) return bounds_of_members(*set, part(0));
  if (e->op == Op::Range) return {part(0).least, part(1).most};
  if (e->op == Op::Run) return {part(0).least, part(2).most};
  if (e->op == Op::Except) return part(0);
  if (e->op != Op::Union && !as<Binary>(e->op)) return {};
  Interval result = part(0);
  for (std::size_t i = 1; i < e->args.size(); ++i) result = combine(e, result, part(i));
  return result;
}

std::optional<bool> opposite(std::optional<bool> x) { return x ? std::optional(!*x) : std::nullopt; }

std::optional<bool> at_most(const Interval& a, const Interval& b) {
  if (a.most && b.least && *a.most <= *b.least) return true;
  if (a.least && b.most && *a.least > *b.most) return false;
  return std::nullopt;
}

std::optional<bool> compare(Comparison sign, const Interval& a, const Interval& b) {
  switch (sign) {
    case Comparison::LessEqual: return at_most(a, b);
    case Comparison::GreaterEqual: return at_most(b, a);
    case Comparison::Less: return opposite(at_most(b, a));
    case Comparison::Greater: return opposite(at_most(a, b));
    case Comparison::NotEqual: return opposite(compare(Comparison::Equal, a, b));
    case Comparison::Equal:
      if (at_most(a, b) == false || at_most(b, a) == false) return false;
      return a.is_point() && b.is_point() ? std::optional(true) : std::nullopt;
  }
  unreachable();
}

}  // namespace

Interval bounds(const Expr& e, Bounds box) {
  try {
    return unguarded_bounds(e, box);
  } catch (const std::runtime_error&) {  // undefined, or too large
    return {};
  }
}

std::vector<Interval> with_loops(std::vector<Interval> box, const std::vector<Expr>& sets) {
  for (const Expr& set : sets) box.push_back(bounds(set, box));
  return box;
}

std::optional<bool> decide(const Expr& condition, Bounds box) {
  const std::vector<Expr>& args = condition->args;
  if (const auto sign = as<Comparison>(condition->op))
    return compare(*sign, bounds(args[0], box), bounds(args[1], box));
  if (condition->op == Op::Not) return opposite(decide(args[0], box));
  if (condition->op == Op::And || condition->op == Op::Or) {
    const bool decisive = condition->op == Op::Or;
    std::optional<bool> result = !decisive;
    for (const Expr& part : args) {
      const auto value = decide(part, box);
      if (value == decisive) return decisive;
      if (!value) result.reset();
    }
    return result;
  }
  if (condition->op == Op::In && compare(Comparison::Equal, bounds(args[0], box), bounds(args[1], box)) == false)
    return false;
  try {
    const auto slots = exact_slots(condition, box);
    return slots ? std::optional(holds(condition, *slots)) : std::nullopt;
  } catch (const std::runtime_error&) {  // undefined, or too large
    return std::nullopt;
  }
}

std::optional<bool> satisfiable(const Expr& condition, std::vector<Interval> box) {
  i64 size = 0;
  find_node(condition, [&](const Node& node) {
    size += 1 + bit_length(node.value) / 64;
    return false;
  });
  std::vector<int> used;
  for (int slot = 0; slot < count(box); ++slot) {
    if (uses_slot(condition, slot)) used.push_back(slot);
  }
  constexpr i64 kWork = 60'000;  // a few milliseconds
  bool gave_up = false;
  std::deque<std::vector<Interval>> open{std::move(box)};
  for (i64 work = 0; !open.empty(); work += size) {
    if (work > kWork) return std::nullopt;
    box = std::move(open.front());
    open.pop_front();
    if (decide(condition, box) == false) continue;
    std::vector<Interval> corner = box;
    for (Interval& side : corner) side.most = side.least;
    if (decide(condition, corner) == true) return true;
    // An endless side counts as narrower the further out it starts, so that the other sides get their turn.
    const auto widest = std::ranges::max_element(used, {}, [&](int slot) {
      const Number least = box[slot].least.value_or(0);
      return box[slot].most ? *box[slot].most - least : Number(1 + 4096 / (1 + bit_length(least) * bit_length(least)));
    });
    if (widest == used.end() || box[*widest].is_point()) {
      gave_up = true;
      continue;
    }
    const Interval side = box[*widest];
    const Number least = side.least.value_or(0);
    const Number middle = side.most ? floor((least + *side.most) / 2) : 4 * abs(least) + 4;
    box[*widest] = {least, middle};
    open.push_back(box);
    box[*widest] = {middle + 1, side.most};
    open.push_back(box);
  }
  return gave_up ? std::nullopt : std::optional(false);
}

}  // namespace lastmove
