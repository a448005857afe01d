#include "proof/automata/plain_form.hpp"

#include <set>

#include "automata/operations.hpp"
#include "expr/interval.hpp"
#include "expr/linear.hpp"
#include "expr/sets.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/obligations.hpp"

namespace lastmove {
namespace {

constexpr i64 kMostListedMembers = 64;

Expr minus(const Expr& a, const Expr& b) { return make(Op::Subtract, {a, b}); }
Expr scaled(const Number& factor, const Expr& x) { return make(Op::Multiply, {constant(factor), x}); }
/// -1 - x: it swaps the numbers below zero with the others, and flips every binary digit.
Expr flipped(const Expr& x) { return minus(constant(-1), x); }

std::vector<Interval> naturals_for(const Expr& e) { return std::vector<Interval>(first_unused_slot(e), {0, {}}); }

/// The first part of the number that is neither a slot nor a constant; or null.
Expr curved_part(const Expr& number) {
  for (const Linear::Term& term : Linear::of(number).terms) {
    if (term.atom->op != Op::Slot || term.atom->fractional) return term.atom;
  }
  return nullptr;
}

bool is_congruence(const Expr& test) {
  const Expr& left = test->args[0];
  return (test->op == Op::Equal || test->op == Op::NotEqual) && left->op == Op::Mod && always_whole(test) &&
         test->args[1]->op == Op::Constant && left->args[1]->op == Op::Constant && left->args[1]->value > 0;
}

void add_xor_operands(const Expr& number, std::vector<Expr>& operands) {
  if (number->op != Op::Xor) return operands.push_back(number);
  for (const Expr& arg : number->args) add_xor_operands(arg, operands);
}

/// Says a test in another way, without one of its curved parts.
class Straightener {
 public:
  Straightener(Expr test, Expr part, const NumberSystem& system, Budget& budget)
      : test_(std::move(test)), part_(std::move(part)), system_(system), budget_(budget) {}

  /// Whatever is not named here is refused.
  [[nodiscard]] Expr straighter() const {
    const Op op = part_->op;
    const std::vector<Expr>& args = part_->args;
    if (op == Op::Abs) return with(make(Op::Max, {args[0], make(Op::Negate, {args[0]})}));
    if (op == Op::Ceil) return with(make(Op::Negate, {make(Op::Floor, {make(Op::Negate, {args[0]})})}));
    if (op == Op::Min || op == Op::Max) return without_extreme();
    if (op == Op::Floor) return without_floor();
    if (op == Op::Xor && &system_ == &binary() && always_whole(part_)) return without_xor();
    if (op == Op::Isqrt) return without_root();
    if (op != Op::Mod || args[1]->op != Op::Constant || args[1]->value == 0) throw Unsupported();
    const Number modulus = abs(args[1]->value);
    return with(minus(args[0], scaled(modulus, make(Op::Floor, {scaled(1 / modulus, args[0])}))));
  }

 private:
  [[nodiscard]] Expr with(const Expr& value) const {
    return rewrite(test_, [&](const Expr& node) { return same(node, part_) ? value : node; });
  }
  [[nodiscard]] Expr fresh(int number = 0) const { return variable(Op::Slot, first_unused_slot(test_) + number, "u"); }

  [[nodiscard]] Expr without_extreme() const {
    const std::vector<Expr>& args = part_->args;
    if (args.size() == 1) return with(args[0]);
    const Expr rest = args.size() == 2 ? args[1] : make(part_->op, {args.begin() + 1, args.end()});
    return either(compare(args[0], part_->op == Op::Min ? Op::LessEqual : Op::GreaterEqual, rest), with(args[0]),
                  with(rest));
  }

  [[nodiscard]] Expr without_floor() const {
    const Expr rest = minus(part_->args[0], fresh());
    return for_some({fresh()},
                    all_of({compare_to(rest, Op::GreaterEqual, 0), compare_to(rest, Op::Less, 1), with(fresh())}));
  }

  [[nodiscard]] Expr without_xor() const {
    std::vector<Expr> operands;
    add_xor_operands(part_, operands);
    for (Expr& operand : operands) {
      if (bounds(operand, naturals_for(operand)).least >= 0) continue;
      const Expr signed_operand = operand;
      const auto xor_with = [&](const Expr& natural) {
        operand = make(Op::Max, {natural, constant(0)});
        return make(Op::Xor, operands);
      };
      const Expr as_it_is = with(xor_with(signed_operand));
      return either(compare_to(signed_operand, Op::GreaterEqual, 0), as_it_is,
                    with(flipped(xor_with(flipped(signed_operand)))));
    }
    operands.push_back(fresh());
    return for_some({fresh()},
                    all_of({compare_to(fresh(), Op::GreaterEqual, 0),
                            accepted_by(column_sums(system_, count(operands), 2, budget_), operands), with(fresh())}));
  }

  /// The square root of c x^2, where c or 4c is a square times D = p^2 + 4. By Fraenkel (1982), the pairs (a, b) in
  /// which a ends in an even number of zeros, and b has one more, are a = floor(k r) and b = a + p k for k = 1, 2, ...,
  /// where 2r = 2 - p + sqrt(D). For k = 2y, a is (2 - p) y + floor(y sqrt(D)).
  [[nodiscard]] Expr without_root() const {
    const auto ratio = beatty_ratio(system_);
    const Linear form = Linear::of(part_->args[0]);
    if (!ratio || form.terms.size() != 1 || form.constant != 0) throw Unsupported();
    const auto& [square, factor] = form.terms[0];
    const Number times = 4 * factor / ratio->discriminant();
    const bool is_square = square->op == Op::Power && same(square->args[1], constant(2)) && always_whole(square);
    if (!is_square || times < 0 || power(isqrt(times), 2) != times) throw Unsupported();
    const int divisor = mod(isqrt(times), 2) == 0 ? 1 : 2;
    const Expr y = scaled(isqrt(times) * divisor / 2, make(Op::Abs, {square->args[0]}));
    const Expr a = fresh(0);
    const Expr b = fresh(1);
    const Expr pair =
        accepted_by(combine(even_zeros(system_, budget_), Gate::And, shifted(system_, budget_), budget_), {a, b});
    const Expr root = make(Op::Floor, {scaled(Number(1) / divisor, minus(a, scaled(2 - ratio->p, y)))});
    return for_some({a, b}, all_of({compare_to(a, Op::GreaterEqual, 0), compare_to(b, Op::GreaterEqual, 0),
                                    any_of({pair, compare_to(sum_of({a, b}), Op::Equal, 0)}),
                                    compare(minus(b, a), Op::Equal, scaled(i64{2} * ratio->p, y)), with(root)}));
  }

  Expr test_;
  Expr part_;
  const NumberSystem& system_;
  Budget& budget_;
};

/// If a part of the condition gives this slot's value as a sum, that sum; or null. It is not worth putting into an
/// automaton, nor safe under a quantifier.
Expr solved_for(const Expr& slot, const Expr& condition) {
  const auto is_a_barrier = [&](const Node& node) {
    return (node.op == Op::Accepts || node.op == Op::Exists) &&
           std::ranges::any_of(node.args, [&](const Expr& arg) { return uses_slot(arg, slot->index); });
  };
  if (find_node(condition, is_a_barrier)) return nullptr;
  for (const Expr& part : conjuncts(condition)) {
    if (part->op != Op::Equal) continue;
    const Linear gap = difference(part->args[0], part->args[1]);
    const Number factor = gap.factor_of(slot->index).value_or(0);
    if (factor == 0) continue;
    Expr value = gap.without(slot->index).times(-1 / factor).to_expr();
    if (always_whole(value) && !curved_part(value)) return value;
  }
  return nullptr;
}

bool binds_again(const Expr& body, const std::vector<Expr>& slots) {
  return nullptr != find_node(body, [&](const Node& node) {
           return node.op == Op::Exists && std::ranges::find_first_of(node.args, slots, same) != node.args.end();
         });
}

class PlainWriter {
 public:
  PlainWriter(const NumberSystem& system, Budget& budget) : system_(system), budget_(budget) {}

  Expr of_untidy(const Expr& condition) {
    constexpr i64 kWorkToTidyANode = 60;
    afford_nodes(budget_, condition->size);
    budget_.spend(kWorkToTidyANode * condition->size);
    return of(tidy(condition));
  }

 private:
  Expr of(const Expr& condition) {
    const Op op = condition->op;
    const std::vector<Expr>& args = condition->args;
    if (op == Op::True || op == Op::False) return condition;
    if (op == Op::Exists) return of_exists({args.begin(), args.end() - 1}, args.back());
    if (op == Op::In) return of_untidy(in_named_set(args[0], args[1]));
    if (op == Op::Accepts) return of_accepts(condition);
    if (is_comparison(op)) return of_comparison(condition);
    if (!is_connective(op) || op == Op::Implies) throw Unsupported();
    return rejoined(condition, mapped(args, [&](const Expr& part) { return of(part); }));
  }

  Expr of_comparison(const Expr& test) {
    Expr part = curved_part(is_congruence(test) ? test->args[0]->args[0] : make(Op::Subtract, test->args));
    return part ? of_untidy(Straightener(test, std::move(part), system_, budget_).straighter()) : test;
  }

  Expr of_accepts(const Expr& test) {
    if (test->automaton->system != &system_) throw Unsupported();
    std::vector<Expr> numbers = test->args;
    std::vector<Expr> slots;
    std::vector<Expr> parts;
    for (Expr& number : numbers) {
      if (number->op == Op::Slot) continue;
      slots.push_back(variable(Op::Slot, first_unused_slot(test) + count(slots), "u"));
      parts.push_back(of_untidy(compare(std::exchange(number, slots.back()), Op::Equal, slots.back())));
    }
    parts.push_back(with_args(test, std::move(numbers)));
    return for_some(slots, all_of(parts));
  }

  Expr in_named_set(const Expr& x, const Expr& set) {
    if (const auto members = few_members(set, kMostListedMembers)) return equals_one_of(x, *members);
    if (set->op == Op::Fibonacci && is_fibonacci(system_)) return accepted_by(place_values(system_, 1, budget_), {x});
    if (set->op != Op::Powers || !system_.is_base() || set->args[0]->op != Op::Constant) throw Unsupported();
    int stride = 1;
    while (system_.place_value(stride) < set->args[0]->value) ++stride;
    if (system_.place_value(stride) != set->args[0]->value) throw Unsupported();
    return accepted_by(place_values(system_, stride, budget_), {x});
  }

  /// These slots may be below zero. Each is solved for, or seen to be >= 0, or taken once with each sign.
  Expr of_exists(std::vector<Expr> slots, const Expr& body, std::vector<Expr> naturals = {}) {
    budget_.spend(10 * body->size);
    std::erase_if(slots, [&](const Expr& slot) { return !uses_slot(body, slot->index); });
    if (slots.empty()) return for_some(naturals, of(body));
    if (binds_again(body, slots)) throw std::logic_error("a slot is bound twice over");
    if (body->op == Op::Or)
      return any_of(mapped(body->args, [&](const Expr& part) { return of_exists(slots, part, naturals); }));
    const auto without = [&](const Expr& slot) {
      std::vector<Expr> rest = slots;
      std::erase(rest, slot);
      return rest;
    };
    const auto with = [&](const Expr& slot, const Expr& value) { return tidy(substitute(body, {value}, slot->index)); };
    for (const Expr& slot : slots) {
      if (const Expr value = solved_for(slot, body)) return of_exists(without(slot), with(slot, value), naturals);
    }
    const auto natural =
        std::ranges::find_if(slots, [&](const Expr& slot) { return is_never_negative(slot, slots, body); });
    const Expr slot = natural != slots.end() ? *natural : slots[0];
    naturals.push_back(slot);
    Expr if_natural = of_exists(without(slot), body, naturals);
    if (natural != slots.end()) return if_natural;
    return any_of({if_natural, of_exists(without(slot), with(slot, flipped(slot)), naturals)});
  }

  static bool is_never_negative(const Expr& slot, const std::vector<Expr>& signed_slots, const Expr& body) {
    std::vector<Interval> box = naturals_for(body);
    for (const Expr& other : signed_slots) box[other->index] = {};
    box[slot->index] = {{}, -1};
    return decide(body, box) == false;
  }

  const NumberSystem& system_;
  Budget& budget_;
};

void add_free_slots(const Expr& e, std::set<int>& slots) {
  if (e->op == Op::Slot) slots.insert(e->index);
  if (e->op != Op::Exists) {
    for (const Expr& arg : e->args) add_free_slots(arg, slots);
    return;
  }
  std::set<int> inner;
  add_free_slots(e->args.back(), inner);
  for (std::size_t i = 0; i + 1 < e->args.size(); ++i) inner.erase(e->args[i]->index);
  slots.merge(inner);
}

}  // namespace

Expr plain_form(const Expr& condition, const NumberSystem& system, Budget& budget) {
  return PlainWriter(system, budget).of_untidy(condition);
}

Expr closed_off(const Expr& condition, FunctionRef<bool(int slot)> stays_free) {
  std::set<int> free;
  add_free_slots(condition, free);
  std::vector<Expr> bound;
  for (const int slot : free) {
    if (!stays_free(slot)) bound.push_back(variable(Op::Slot, slot, "t"));
  }
  return for_some(std::move(bound), condition);
}

PlainTest::PlainTest(const Expr& comparison) : sign(as<Comparison>(comparison->op).value()) {
  const std::vector<Expr>& args = comparison->args;
  Linear form = is_congruence(comparison) ? Linear::of(args[0]->args[0]) : difference(args[0], args[1]);
  form = form.times(form.common_denominator());
  for (const auto& [slot, factor] : form.terms) sum[slot->index] = factor;
  bound = -form.constant;
  if (!is_congruence(comparison)) return;
  modulus = args[0]->args[1]->value;
  const Number& remainder = args[1]->value;
  bound = remainder >= 0 && remainder < modulus ? mod(bound + remainder, modulus) : modulus;
}

}  // namespace lastmove
