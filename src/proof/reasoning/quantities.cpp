#include "proof/reasoning/quantities.hpp"

#include <algorithm>

#include "expr/linear.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/reasoning/labels.hpp"
#include "proof/samples.hpp"

namespace lastmove {
namespace {

constexpr i64 kNoBound = i64{1} << 60;
constexpr i64 kLargestListedModulus = 64;

bool is_small_remainder(const Expr& e) {
  return e->op == Op::Mod && always_whole(e) && e->args[1]->op == Op::Constant && e->args[1]->value > 0 &&
         e->args[1]->value <= kLargestListedModulus;
}

/// (n - 1) mod 3 tells the same positions apart as n mod 3.
Quantity remainder_quantity(const Expr& remainder) {
  const Number& modulus = remainder->args[1]->value;
  Linear form = Linear::of(remainder->args[0]);
  form.constant = 0;
  if (!form.terms.empty() && form.terms[0].factor < 0) form = form.times(-1);
  Quantity quantity{make(Op::Mod, {form.to_expr(), remainder->args[1]}), {0, modulus - 1}};
  for (Number each; each < modulus; each = each + 1) quantity.tests.push_back({each, each});
  return quantity;
}

std::optional<Quantity> quantity_of(const Node& test, const Instance& instance) {
  Linear form = difference(test.args[0], test.args[1]);
  const Number bound = -std::exchange(form.constant, 0);
  const Expr value = form.to_expr();
  if (form.terms.empty() || !always_whole(value) || abs(bound) >= kNoBound || first_unused_slot(value) > instance.width)
    return std::nullopt;
  if (is_small_remainder(value)) return remainder_quantity(value);
  const bool is_natural = value->op == Op::Mod || (value->op == Op::Slot && value->index < instance.fields);
  Quantity quantity{value, {is_natural ? 0 : -kNoBound, kNoBound}};
  if (test.op != Op::LessEqual) quantity.tests.push_back({bound, kNoBound});
  if (test.op != Op::GreaterEqual) quantity.tests.push_back({bound + 1, kNoBound});
  if (test.op == Op::Equal || test.op == Op::NotEqual) quantity.tests.push_back({bound, bound});
  return quantity;
}

}  // namespace

Expr Quantity::is_among(const Runs& values) const {
  if (is_small_remainder(value)) {
    std::vector<i64> remainders;
    for (const auto& [first, last] : values) {
      for (i64 each = first.small(); each <= last; ++each) remainders.push_back(each);
    }
    return has_remainder_among(value->args[0], value->args[1]->value.small(), remainders);
  }
  const auto test = [&](Op op, const Number& bound) { return tidy(compare_to(value, op, bound)); };
  const auto within = [&](const Number& first, const Number& last) {
    if (first == last) return test(Op::Equal, first);
    return all_of({first > range.first ? test(Op::GreaterEqual, first) : truth(true),
                   last < range.last ? test(Op::LessEqual, last) : truth(true)});
  };
  if (values.size() == 2 && values[0].last + 2 == values[1].first && size_of(values) > 2)
    return all_of({within(values[0].first, values[1].last), test(Op::NotEqual, values[0].last + 1)});
  return any_of(mapped(values, [&](const Run& run) { return within(run.first, run.last); }));
}

std::vector<Quantity> quantities_in(const std::vector<Expr>& tidy_conditions, const Instance& instance) {
  constexpr i64 kFewSizes = 6;
  std::vector<Quantity> all;
  for (int field = 0; field < instance.fields; ++field) {
    const i64 cap = cap_of(instance, field).value_or(kNoBound);
    Quantity& size = all.emplace_back(Quantity{instance.slot(field), {0, cap}, {}, 0, cap < kFewSizes});
    for (i64 value = 0; value < cap && size.is_capped; ++value) size.tests.push_back({value, value});
  }
  for (int obscurity = 0; obscurity < count(tidy_conditions); ++obscurity) {
    for_each_node(tidy_conditions[obscurity], [&](const Node& node) {
      auto found = is_comparison(node.op) ? quantity_of(node, instance) : std::nullopt;
      if (!found) return;
      auto old = std::ranges::find_if(all, [&](const Quantity& each) { return same(each.value, found->value); });
      if (old == all.end()) old = all.insert(old, {found->value, found->range, {}, obscurity});
      for (const Run& stretch : found->tests) {
        if (std::ranges::count(old->tests, stretch) == 0) old->tests.push_back(stretch);
      }
    });
  }
  return all;
}

Runs part_of(const Runs& values, const Run& stretch, bool inside) {
  Runs part;
  const auto add = [&](const Number& first, const Number& last) {
    if (first <= last) part.push_back({first, last});
  };
  for (const auto& [first, last] : values) {
    if (inside) {
      add(std::max(first, stretch.first), std::min(last, stretch.last));
    } else {
      add(first, std::min(last, stretch.first - 1));
      add(std::max(first, stretch.last + 1), last);
    }
  }
  return part;
}

}  // namespace lastmove
