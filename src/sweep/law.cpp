#include "sweep/law.hpp"

#include <algorithm>
#include <map>

#include "expr/evaluate.hpp"

namespace lastmove {
namespace {

constexpr int kHighestDegree = 4;
constexpr i64 kLargestModulus = 24;

struct Point {
  i64 x;
  const SweepRow* row;
};

/// The polynomial through the first points, by Newton's divided differences; null unless all the rest lie on it.
Expr fit(std::span<const Point> points, i64 (*field)(const SweepRow&), const std::string& name) {
  const auto y = [&](const Point& point) { return Number(field(*point.row)); };
  std::vector<Number> coefficients;
  std::vector<Number> basis{1};  // the product of (x - x_i) so far
  const auto value = [](const std::vector<Number>& polynomial, i64 x) {
    Number sum;
    for (std::size_t i = polynomial.size(); i-- > 0;) sum = sum * x + polynomial[i];
    return sum;
  };
  for (int degree = 0; degree <= kHighestDegree && std::max(2 * degree + 2, degree + 3) <= count(points); ++degree) {
    const i64 x = points[degree].x;
    const Number factor = (y(points[degree]) - value(coefficients, x)) / value(basis, x);
    coefficients.emplace_back(0);
    for (int i = 0; i <= degree; ++i) coefficients[i] = coefficients[i] + factor * basis[i];
    basis.insert(basis.begin(), 0);
    for (int i = 0; i <= degree; ++i) basis[i] = basis[i] - basis[i + 1] * x;
    if (std::ranges::any_of(points, [&](const Point& point) { return value(coefficients, point.x) != y(point); }))
      continue;
    Linear form{.constant = coefficients[0]};
    const Expr k = variable(Op::Slot, 0, name);
    for (int i = degree; i > 0; --i) {
      if (coefficients[i] != 0) form.terms.push_back({i == 1 ? k : make(Op::Power, {k, constant(i)}), coefficients[i]});
    }
    return form.to_expr();
  }
  return nullptr;
}

Law::Case fit_case(std::span<const Point> points, const std::string& name) {
  const SweepRow& first = *points[0].row;
  Law::Case result{.players = first.players};
  result.preperiod = fit(points, [](const SweepRow& row) { return row.finding.preperiod; }, name);
  result.period = fit(points, [](const SweepRow& row) { return row.finding.period; }, name);
  if (first.grundy.cycle.period > 0) {
    result.grundy_preperiod = fit(points, [](const SweepRow& row) { return row.grundy.cycle.preperiod; }, name);
    result.grundy_period = fit(points, [](const SweepRow& row) { return row.grundy.cycle.period; }, name);
  }
  const auto all = [&](const auto& test) {
    return std::ranges::all_of(points, [&](const Point& point) { return test(*point.row); });
  };
  if (all([&](const SweepRow& row) { return row.finding.block.losers == first.finding.block.losers; })) {
    result.losers = first.finding.block.losers;
  } else {
    result.last_seat_loses = all([](const SweepRow& row) { return row.finding.block.losers == only(row.players - 1); });
  }
  return result;
}

int parts_fitted(const Law::Case& fitted) {
  int parts = fitted.losers || fitted.last_seat_loses ? 1 : 0;
  for (const Expr& formula : {fitted.preperiod, fitted.period, fitted.grundy_preperiod, fitted.grundy_period})
    parts += formula ? 2 : 0;
  return parts;
}

}  // namespace

std::optional<Law> fit_law(const SweepPlan& plan, const std::vector<SweepRow>& rows) {
  std::optional<Law> best;
  int best_score = 1;
  const int all_parts = plan.grundy ? 9 : 5;
  for (i64 modulus = 1; modulus <= kLargestModulus && best_score < all_parts; ++modulus) {
    std::map<i64, std::vector<Point>> classes;
    for (const SweepRow& row : rows)
      classes[floor_mod(plan.axes[0].values[row.index], modulus)].push_back({plan.axes[0].values[row.index], &row});
    Law law{.modulus = modulus};
    int score = classes.empty() ? 0 : all_parts;
    for (const auto& [remainder, points] : classes) {
      Law::Case fitted;
      int skipped = 0;
      for (int skip = 0; skip <= std::min(count(points) / 4, 12) && parts_fitted(fitted) < all_parts; ++skip) {
        const Law::Case other = fit_case(std::span(points).subspan(skip), plan.axes[0].name);
        if (parts_fitted(other) > parts_fitted(fitted)) std::tie(fitted, skipped) = std::pair(other, skip);
      }
      for (int i = 0; i < skipped; ++i) law.exceptions.push_back(points[i].x);
      fitted.remainder = remainder;
      score = std::min(score, parts_fitted(fitted));
      law.cases.push_back(std::move(fitted));
    }
    if (score <= best_score) continue;
    std::ranges::sort(law.exceptions);
    law.first = plan.axes[0].values[rows.front().index];
    law.last = plan.axes[0].values[rows.back().index];
    best = std::move(law);
    best_score = score;
  }
  return best;
}

}  // namespace lastmove
