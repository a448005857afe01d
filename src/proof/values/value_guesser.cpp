#include "proof/values/value_guesser.hpp"

#include <cmath>
#include <map>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/ranks.hpp"
#include "proof/samples.hpp"

namespace lastmove {
namespace {

constexpr i64 kShortestLine = 200;
constexpr i64 kLongestLine = 1500;
constexpr double kBoxPositions = 2000;
constexpr int kMostSmallCases = 150;
constexpr i64 kTurnsSeen = 4;  // of a period, before it is believed

using Point = std::vector<i64>;
using Values = std::map<Point, Number>;

/// The values of a part's positions with no field above `side`. The other parts stay at some position of theirs, whose
/// value is taken off again: a game that ends has a position of value 0, and it is likely to be the first.
Values table_of(const ProofTask& task, const Part& part, i64 side) {
  const Instance& instance = *task.instance;
  constexpr i64 kLatestStart = 3;
  std::optional<Fields> first;
  for_each_combination(std::vector<Runs>(instance.fields, {{0, kLatestStart}}), [&](const Fields& fields) {
    task.budget.spend(10);
    if (exists(instance, fields)) first = fields;
    return !first;
  });
  if (!first) return {};
  Region region = Region::point(*first);
  for (const int field : part.fields) region.axes[field] = {{0, side}};
  const auto oracle = task.solve(instance, {.region = region, .grundy = true}, task.budget);
  Values values;
  region.for_each(instance, task.budget, [&](const Fields& fields) {
    const auto value = oracle->at(fields, 0).grundy;
    if (!value) throw Unsupported(Obstacle::NoFormula);
    Point point;
    for (const int field : part.fields) point.push_back(fields[field].small());
    values[point] = *value;
  });
  return values;
}

class ValueGuesser {
 public:
  ValueGuesser(const ProofTask& task, const Part& part) : instance_(*task.instance), budget_(task.budget) {
    for (const int field : part.fields) slots_.push_back(instance_.slot(field));
    constexpr i64 kSizesForEachUnit = 40;
    side_ = slots_.size() == 1
                ? std::clamp(kSizesForEachUnit * largest_constant(instance_), kShortestLine, kLongestLine)
                : std::llround(std::pow(kBoxPositions, 1.0 / count(slots_))) - 1;
    values_ = table_of(task, part, side_);
  }

  std::vector<ValueCases> guesses() {
    std::vector<ValueCases> found;
    if (values_.empty()) return found;
    std::optional<ValueCases> by_classes;
    for (i64 period = 1; period * kTurnsSeen <= side_ && !by_classes; ++period) {
      by_classes = linear_by_classes(period);
      if (!by_classes) continue;
      for (const Expr& form : short_forms(period)) add_if_it_fits(form, found);
      found.push_back(*by_classes);
    }
    if (slots_.size() > 1) add_if_it_fits(make(Op::Xor, slots_), found);
    return found;
  }

 private:
  [[nodiscard]] Fields position(const Point& point) const {
    Fields fields(instance_.width);
    for (int i = 0; i < count(point); ++i) fields[slots_[i]->index] = point[i];
    return fields;
  }

  void add_if_it_fits(const Expr& value, std::vector<ValueCases>& found) const {
    const auto fits = [&](const auto& entry) {
      budget_.spend(value->size);
      return evaluate(value, position(entry.first)) == entry.second;
    };
    if (std::ranges::all_of(values_, fits)) found.push_back({{truth(true), value}});
  }

  /// What a person would write in place of a list of cases.
  [[nodiscard]] std::vector<Expr> short_forms(i64 period) const {
    const Expr sum = tidy(sum_of(slots_));
    const Expr remainder = make(Op::Mod, {sum, constant(period)});
    const auto share = [](const Expr& x, i64 by) {
      return tidy(make(Op::Floor, {make(Op::Divide, {x, constant(by)})}));
    };
    std::vector<Expr> forms{share(sum, period), make(Op::Ceil, {make(Op::Divide, {sum, constant(period)})})};
    for (i64 by = 1; by < period; ++by) forms.push_back(share(remainder, by));
    return forms;
  }

  /// From the far corner of its class, where early oddities are over; 0 if the positions there do not exist.
  [[nodiscard]] Expr linear_form(const Point& remainders, i64 period) const {
    Point corner;
    for (const i64 remainder : remainders) corner.push_back(side_ - (side_ - remainder) % period);
    if (!values_.contains(corner)) return constant(0);
    Linear form{.constant = values_.at(corner)};
    for (int i = 0; i < count(slots_); ++i) {
      Point before = corner;
      before[i] -= period;
      if (!values_.contains(before)) return constant(0);
      form.add(difference(slots_[i], constant(corner[i])), (values_.at(corner) - values_.at(before)) / period);
    }
    return form.to_expr();
  }

  /// Joins cases that have the same value.
  static void add_case(ValueCases& cases, const Expr& when, const Expr& value) {
    const auto old = std::ranges::find_if(cases, [&](const ValueCase& each) { return same(each.value, value); });
    if (old == cases.end()) return cases.push_back({when, value});
    old->when = any_of({old->when, when});
  }

  [[nodiscard]] Expr in_class(const Point& remainders, i64 period) const {
    std::vector<Expr> parts;
    for (int i = 0; i < count(slots_) && period > 1; ++i)
      parts.push_back(has_remainder(slots_[i], period, remainders[i]));
    return all_of(parts);
  }

  /// Only a single pile may have early values of its own.
  [[nodiscard]] std::optional<ValueCases> linear_by_classes(i64 period) const {
    std::map<Point, Expr> forms;
    i64 from = 0;
    for (const auto& [point, value] : values_) {
      budget_.spend(15);
      Point remainders = point;
      for (i64& remainder : remainders) remainder %= period;
      if (!forms.contains(remainders)) forms[remainders] = linear_form(remainders, period);
      if (evaluate(forms[remainders], position(point)) == value) continue;
      from = point[0] + 1;
      if (slots_.size() > 1 || from > kMostSmallCases || from + kTurnsSeen * period > side_ + 1) return std::nullopt;
    }
    ValueCases cases;
    for (const auto& [point, value] : values_) {
      if (point[0] < from) add_case(cases, compare_to(slots_[0], Op::Equal, point[0]), constant(value));
    }
    ValueCases late;
    for (const auto& [remainders, form] : forms) add_case(late, in_class(remainders, period), form);
    const Expr is_late = from == 0 ? truth(true) : compare_to(slots_[0], Op::GreaterEqual, from);
    for (const auto& [when, value] : late) cases.push_back({all_of({is_late, when}), value});
    return cases;
  }

  const Instance& instance_;
  Budget& budget_;
  std::vector<Expr> slots_;
  i64 side_ = 0;
  Values values_;
};

}  // namespace

std::vector<ValueCases> guess_values(const ProofTask& task, const Part& part) {
  return ValueGuesser(task, part).guesses();
}

}  // namespace lastmove
