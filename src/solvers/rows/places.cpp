#include "solvers/rows/places.hpp"

#include <algorithm>
#include <numeric>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"

namespace lastmove {
namespace {

constexpr i64 kLongestRepeat = 256;
constexpr int kMostSplits = 3;  // at a minimum, a maximum or a distance
// With these, no product along a row overflows.
constexpr i64 kSteepest = i64{1} << 40;
constexpr i64 kFarthest = i64{1} << 61;

/// After how many places it repeats; 0 if it is not seen to do so soon.
i64 repeat_of(const Expr& e, int slot) {
  if (!uses_slot(e, slot)) return 1;
  if (e->op == Op::Slot) return 0;
  if (e->op == Op::Mod && e->args[1]->op == Op::Constant && is_straight_in(e->args[0], slot) && always_whole(e)) {
    const Number& modulus = e->args[1]->value;
    return modulus >= 1 && modulus <= kLongestRepeat ? modulus.small() : 0;
  }
  i64 period = 1;
  for (const Expr& arg : e->args) period = period > kLongestRepeat ? 0 : std::lcm(period, repeat_of(arg, slot));
  return period > kLongestRepeat ? 0 : period;
}

/// The same test as two cases, in each of which a minimum, maximum or distance is one of its parts; or null.
Expr by_cases(const Expr& test, int slot) {
  Expr bend;
  rewrite(test, [&](const Expr& node) {
    const bool bends = node->op == Op::Abs || ((node->op == Op::Min || node->op == Op::Max) && node->args.size() == 2);
    if (!bend && bends && uses_slot(node, slot)) bend = node;
    return node;
  });
  if (!bend) return nullptr;
  const Expr one = bend->args[0];
  const Expr other = bend->op == Op::Abs ? make(Op::Negate, {one}) : bend->args[1];
  const Expr is_one = make(bend->op == Op::Min ? Op::LessEqual : Op::GreaterEqual, {one, other});
  const auto with = [&](const Expr& part) {
    return rewrite(test, [&](const Expr& node) { return same(node, bend) ? part : node; });
  };
  return any_of({all_of({is_one, with(one)}), all_of({negation(is_one), with(other)})});
}

/// Clears the bits outside the range, and moves its ends in to the bits that are set.
void trim(Places& places) {
  auto& [first, end, bits] = places;
  if (places.empty()) first = end = 0;
  i64 low = places.first_word();
  i64 high = places.end_word();
  std::fill(bits.begin(), bits.begin() + low, 0);
  std::fill(bits.begin() + high, bits.end(), 0);
  if (places.empty()) return;
  bits[low] &= ~low_bits(first - 64 * low);
  bits[high - 1] &= low_bits(end - 64 * (high - 1));
  while (low < high && bits[low] == 0) ++low;
  while (low < high && bits[high - 1] == 0) --high;
  first = low < high ? 64 * low + std::countr_zero(bits[low]) : 0;
  end = low < high ? 64 * high - std::countl_zero(bits[high - 1]) : 0;
}

void keep_not_negative(Slope value, Places& places) {
  if (value.slope > 0) places.first = std::max(places.first, -floor_div(value.offset, value.slope));
  if (value.slope < 0) places.end = std::min(places.end, floor_div(value.offset, -value.slope) + 1);
  if (value.slope == 0 && value.offset < 0) places.end = 0;
}

bool holds_at(const CompiledExpr& test, Segment& segment, i64 k) {
  i64& field = segment.fields[segment.along];
  const i64 start = std::exchange(field, field + k * segment.direction);
  const bool result = value_of(test, segment.fields) != 0;
  field = start;
  return result;
}

/// The words repeat with the same period as the cells.
void keep_repeating(const CompiledExpr& test, i64 period, Places& places, Segment& segment) {
  std::array<bool, kLongestRepeat> cells{};
  std::array<u64, kLongestRepeat> words;
  for (i64 k = 0; k < period; ++k) cells[k] = holds_at(test, segment, k);
  const i64 distinct = period / std::gcd<i64>(period, 64);
  for (i64 word = 0, phase = 0; word < std::min(distinct, places.end_word()); ++word) {
    words[word] = 0;
    for (int bit = 0; bit < 64; ++bit, phase = phase + 1 == period ? 0 : phase + 1)
      words[word] |= u64{cells[phase]} << bit;
  }
  for (i64 word = 0, phase = 0; word < places.end_word(); ++word, phase = phase + 1 == distinct ? 0 : phase + 1)
    places.bits[word] &= words[phase];
}

}  // namespace

Places Places::all_of(i64 length) {
  Places places{0, length, std::vector<u64>((length + 63) / 64, ~u64{0})};
  trim(places);
  return places;
}

i64 value_of(const CompiledExpr& number, const MachineFields& fields) {
  bool failed = false;
  const i64 value = number(fields.data(), failed);
  if (failed || value > kFarthest || value < -kFarthest) throw Misfit();
  return value;
}

Slope slope_of(const CompiledExpr& number, Segment& segment) {
  const i64 here = value_of(number, segment.fields);
  segment.fields[segment.along] += segment.direction;
  const i64 next = value_of(number, segment.fields);
  segment.fields[segment.along] -= segment.direction;
  if (std::abs(next - here) > kSteepest) throw Misfit();
  return {here, next - here};
}

bool is_straight_in(const Expr& number, int slot) {
  if (!uses_slot(number, slot) || number->op == Op::Slot) return true;
  const std::vector<Expr>& args = number->args;
  const auto is_straight = [&](const Expr& arg) { return is_straight_in(arg, slot); };
  const Op op = number->op;
  if (op == Op::Divide) return args[1]->op == Op::Constant && is_straight(args[0]);
  if (op == Op::Multiply && uses_slot(args[0], slot) && uses_slot(args[1], slot)) return false;
  return (op == Op::Add || op == Op::Subtract || op == Op::Negate || op == Op::Multiply) &&
         std::ranges::all_of(args, is_straight);
}

RowCondition::RowCondition(const Expr& condition, int along) : test_(test_of(tidy(condition), along, kMostSplits)) {}

RowCondition::Test RowCondition::comparison_of(const Expr& condition, int along) {
  const Op op = condition->op;
  if (op == Op::NotEqual || op == Op::Less || op == Op::Greater)
    return {.kind = Test::Kind::Not, .parts = {comparison_of(negation(condition), along)}};
  const bool is_mirrored = op == Op::LessEqual;
  i64 scale = 1;
  const Expr gap = make(Op::Subtract, {condition->args[is_mirrored ? 1 : 0], condition->args[is_mirrored ? 0 : 1]});
  return {op == Op::Equal ? Test::Kind::Zero : Test::Kind::NotNegative, CompiledExpr::scaled(gap, scale)};
}

RowCondition::Test RowCondition::test_of(const Expr& condition, int along, int splits_left) {
  using Kind = Test::Kind;
  const Op op = condition->op;
  if (!uses_slot(condition, along)) return {Kind::Fixed, CompiledExpr::condition(condition)};
  if (const i64 period = repeat_of(condition, along); period > 0)
    return {Kind::Repeating, CompiledExpr::condition(condition), period};
  if (op == Op::And || op == Op::Or || op == Op::Not) {
    Test test{op == Op::And ? Kind::All : (op == Op::Or ? Kind::Any : Kind::Not)};
    for (const Expr& part : condition->args) test.parts.push_back(test_of(part, along, splits_left));
    return test;
  }
  if (is_comparison(op)) {
    if (is_straight_in(make(Op::Subtract, condition->args), along)) return comparison_of(condition, along);
    if (const Expr cases = splits_left > 0 ? by_cases(condition, along) : nullptr)
      return test_of(cases, along, splits_left - 1);
  }
  return {Kind::EachCell, CompiledExpr::condition(condition)};
}

void RowCondition::keep_any(Test& test, Places& places, Segment& segment) {
  auto& [untried, part] = test.scratch;
  trim(places);
  untried = places;
  for (Test& each : test.parts) {
    keep(each, part = untried, segment);
    trim(part);
    for (i64 word = part.first_word(); word < part.end_word(); ++word) untried.bits[word] &= ~part.bits[word];
  }
  if (test.kind == Test::Kind::Not) return std::swap(places, untried);
  for (i64 word = places.first_word(); word < places.end_word(); ++word) places.bits[word] &= ~untried.bits[word];
}

void RowCondition::keep(Test& test, Places& places, Segment& segment) {
  if (places.empty()) return;
  switch (test.kind) {
    case Test::Kind::Fixed:
      if (value_of(test.value, segment.fields) == 0) places.end = 0;
      return;
    case Test::Kind::NotNegative:
    case Test::Kind::Zero: {
      const Slope value = slope_of(test.value, segment);
      keep_not_negative(value, places);
      if (test.kind == Test::Kind::Zero) keep_not_negative({-value.offset, -value.slope}, places);
      return;
    }
    case Test::Kind::Repeating: return keep_repeating(test.value, test.period, places, segment);
    case Test::Kind::EachCell:
      trim(places);
      return places.for_each([&](i64 k) {
        if (!holds_at(test.value, segment, k)) places.bits[k >> 6] ^= u64{1} << (k & 63);
      });
    case Test::Kind::All:
      for (Test& part : test.parts) keep(part, places, segment);
      return;
    case Test::Kind::Any:
    case Test::Kind::Not: return keep_any(test, places, segment);
  }
}

const Places& RowCondition::among(const Places& within, Segment& segment) {
  const bool never_holds = test_.kind == Test::Kind::Fixed && found_.empty() &&
                           found_.bits.size() == within.bits.size() &&
                           (within.empty() || value_of(test_.value, segment.fields) == 0);
  if (never_holds) return found_;
  keep(test_, found_ = within, segment);
  trim(found_);
  return found_;
}

}  // namespace lastmove
