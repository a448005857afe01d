#include "proof/formulas/learner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "expr/evaluate.hpp"
#include "expr/linear.hpp"

namespace lastmove {
namespace {

constexpr int kEndless = 1 << 30;

/// Every list of weights up to `largest` in size, with no common factor and a first one above zero.
std::vector<std::vector<int>> directions(int size, int largest) {
  std::vector<std::vector<int>> result;
  std::vector<int> weights(size, -largest);
  for (int at = 0; at < size;) {
    int common = 0;
    for (const int weight : weights) common = std::gcd(common, weight);
    if (common == 1 && *std::ranges::find_if(weights, [](int weight) { return weight != 0; }) > 0)
      result.push_back(weights);
    for (at = 0; at < size && ++weights[at] > largest; ++at) weights[at] = -largest;
  }
  return result;
}

}  // namespace

Learner::Learner(Vocabulary vocabulary, Budget& budget)
    : vocabulary_(std::move(vocabulary)), budget_(budget), charge_(budget) {
  const int size = count(vocabulary_.coordinates);
  for (const std::vector<int>& weights : directions(size, vocabulary_.largest_coefficient)) {
    int total = 0;
    int large = 0;
    const int used = size - static_cast<int>(std::ranges::count(weights, 0));
    for (const int weight : weights) {
      total += std::abs(weight);
      large += std::abs(weight) > 1 ? 1 : 0;
    }
    if (used > 4 || (large > 1 && size > 2) || (used > 2 && total > 4)) continue;
    features_.push_back({weights, 0, total});
    for (const int modulus : vocabulary_.moduli) {
      const bool repeats =
          std::ranges::any_of(weights, [&](int weight) { return 2 * weight > modulus || -2 * weight >= modulus; });
      if (!repeats && total <= (size == 2 ? 3 : used)) features_.push_back({weights, modulus, total + modulus / 3});
    }
  }
  std::ranges::stable_sort(features_, {}, &Feature::cost);
}

void Learner::add(const std::vector<i64>& slots) {
  const Fields state(slots.begin(), slots.end());
  std::vector<i64> point;
  for (const Expr& coordinate : vocabulary_.coordinates) point.push_back(evaluate(coordinate, state).small());
  budget_.spend(std::ssize(features_) / 2);
  charge_.add(6 * std::ssize(features_));
  for (Feature& feature : features_) {
    const i64 sum = std::inner_product(point.begin(), point.end(), feature.weights.begin(), i64{0});
    feature.values.push_back(static_cast<int>(feature.modulus == 0 ? sum : floor_mod(sum, feature.modulus)));
  }
  sizes_.push_back(std::accumulate(slots.begin(), slots.end(), i64{0}));
}

void Learner::narrow(Points& points, const Test& test) const {
  const int* values = features_[test.feature].values.data();
  std::size_t kept = 0;
  for (const int point : points) {
    points[kept] = point;
    kept +=
        static_cast<std::size_t>(values[point] >= test.least) & static_cast<std::size_t>(values[point] <= test.most);
  }
  budget_.spend(std::ssize(points) / 8);
  points.resize(kept);
}

Learner::Points Learner::inside(const Cell& cell) const {
  Points points(sizes_.size());
  std::iota(points.begin(), points.end(), 0);
  for (const Test& test : cell) narrow(points, test);
  return points;
}

Learner::Counts Learner::tally(const Points& points) const {
  std::array<int, 3> counts{};
  for (const int point : points) ++counts[static_cast<int>(marks_[point])];
  return {counts[0], counts[1]};
}

double Learner::cost(const Test& test) const {
  const Feature& feature = features_[test.feature];
  const int bound = feature.modulus != 0 ? 0 : std::abs(test.least == -kEndless ? test.most : test.least);
  return 1 + feature.cost + std::log2(1 + bound) - (test.least == test.most ? 0.5 : 0);
}

double Learner::worth(const Cell& cell) const {
  double total = 0;
  for (const Test& test : cell) total += cost(test);
  return tally(inside(cell)).fresh * std::pow(0.995, total);
}

/// The test, true at the seed, with the greatest information gain; or that covers most while leaving nothing wrong.
std::optional<Learner::Test> Learner::best_test(const Points& points, int seed, bool must_finish) {
  std::array<Points, 3> by_mark;
  for (const int point : points) by_mark[static_cast<int>(marks_[point])].push_back(point);
  const auto& [fresh, wrong, covered] = by_mark;
  const auto purity = [](double right, double mistakes) { return std::log(right / (right + mistakes)); };
  const double before = purity(static_cast<double>(fresh.size()), static_cast<double>(wrong.size()));
  std::optional<Test> best;
  double best_gain = 0;
  const auto consider = [&](Test test, Counts counts) {
    if (counts.wrong == count(wrong) || (must_finish && counts.wrong > 0) || -before * counts.fresh <= best_gain)
      return;
    const double gain = counts.fresh * (purity(counts.fresh, counts.wrong) - before) * std::pow(0.995, cost(test));
    if (gain <= best_gain) return;
    best_gain = gain;
    best = test;
  };
  const int reach = static_cast<int>(vocabulary_.largest_constant) + 1;  // values beyond it share the outermost bins
  std::vector<Counts> bins;
  for (int f = 0; f < count(features_); ++f) {
    budget_.spend(std::ssize(points) / 6 + reach);
    const int* values = features_[f].values.data();
    const int own = values[seed];
    if (features_[f].modulus != 0) {
      const auto matches = [&](const Points& list) {
        return static_cast<int>(std::ranges::count_if(list, [&](int point) { return values[point] == own; }));
      };
      consider({f, own, own}, {matches(fresh), matches(wrong)});
      continue;
    }
    bins.assign(2 * reach + 1, {});
    for (const int point : fresh) ++bins[std::clamp(values[point], -reach, reach) + reach].fresh;
    for (const int point : wrong) ++bins[std::clamp(values[point], -reach, reach) + reach].wrong;
    if (std::abs(own) < reach) consider({f, own, own}, bins[own + reach]);
    Counts below;
    for (int bound = -reach; bound < reach; ++bound) {
      below = {below.fresh + bins[bound + reach].fresh, below.wrong + bins[bound + reach].wrong};
      if (own <= bound) consider({f, -kEndless, bound}, below);
      if (own > bound) consider({f, bound + 1, kEndless}, {count(fresh) - below.fresh, count(wrong) - below.wrong});
    }
  }
  return best;
}

std::optional<Learner::Cell> Learner::grow(Cell cell, int seed) {
  for (Points points = inside(cell); tally(points).wrong > 0; narrow(points, cell.back())) {
    const auto test = cell.size() < 12 ? best_test(points, seed, false) : std::nullopt;
    if (!test) return std::nullopt;
    cell.push_back(*test);
  }
  return cell;
}

void Learner::widen(Cell& cell, int seed) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (int i = count(cell) - 1; i >= 0; --i) {
      Cell rest = cell;
      rest.erase(rest.begin() + i);
      const Points points = inside(rest);
      if (tally(points).wrong > 0) {
        const auto test = best_test(points, seed, true);
        if (!test) continue;
        rest.insert(rest.begin() + i, *test);
        if (worth(rest) <= worth(cell) * (1 + 1e-9)) continue;
      }
      cell = std::move(rest);
      changed = true;
    }
  }
}

std::optional<Learner::Cell> Learner::best_cell(int seed) {
  std::vector<std::pair<double, Cell>> grown;
  std::vector<int> moduli = vocabulary_.moduli;
  moduli.push_back(-1);  // no remainders to start from
  for (const int modulus : moduli) {
    Cell start;
    for (int f = 0; f < count(features_); ++f) {
      const Feature& feature = features_[f];
      if (feature.modulus == modulus && std::ranges::count(feature.weights, 0) + 1 == std::ssize(feature.weights)) {
        start.push_back({f, feature.values[seed], feature.values[seed]});
      }
    }
    // A class of remainders is judged by how much of it the cell covers, since widening will drop what is not needed.
    const double share = std::sqrt(static_cast<double>(sizes_.size()) / static_cast<double>(inside(start).size()));
    if (auto cell = grow(start, seed)) grown.emplace_back(-worth(*cell) * share, std::move(*cell));
  }
  std::ranges::stable_sort(grown, {}, &std::pair<double, Cell>::first);
  grown.resize(std::min<std::size_t>(grown.size(), 3));
  std::optional<Cell> best;
  for (auto& [score, cell] : grown) {
    widen(cell, seed);
    if (!best || worth(cell) > worth(*best)) best = cell;
  }
  return best;
}

void Learner::drop_needless(std::vector<Cell>& cells) const {
  std::vector<int> covers(sizes_.size());
  for (const Cell& cell : cells) {
    for (const int point : inside(cell)) ++covers[point];
  }
  for (int i = count(cells) - 1; i >= 0; --i) {
    const Points points = inside(cells[i]);
    if (std::ranges::any_of(points, [&](int point) { return covers[point] == 1; })) continue;
    for (const int point : points) --covers[point];
    cells.erase(cells.begin() + i);
  }
}

std::optional<Expr> Learner::learn(int key, const std::vector<bool>& marked) {
  marks_.clear();
  for (const bool flag : marked) marks_.push_back(flag ? Mark::Fresh : Mark::Wrong);
  std::vector<Cell>& cells = cells_[key];
  std::erase_if(cells, [&](const Cell& cell) { return tally(inside(cell)).wrong > 0; });
  for (std::size_t done = 0;;) {
    for (; done < cells.size(); ++done) {
      for (const int point : inside(cells[done])) marks_[point] = Mark::Covered;
    }
    Points fresh = inside({});
    std::erase_if(fresh, [&](int point) { return marks_[point] != Mark::Fresh; });
    if (fresh.empty()) break;
    // A point far out lies in a large cell, where one near the corner may lie in many small ones.
    const auto seed = fresh.begin() + std::ssize(fresh) * 2 / 3;
    std::ranges::nth_element(fresh, seed, {}, [&](int point) { return std::pair(sizes_[point], point); });
    auto cell = count(cells) < vocabulary_.most_cells ? best_cell(*seed) : std::nullopt;
    if (!cell) return std::nullopt;
    cells.push_back(std::move(*cell));
  }
  drop_needless(cells);
  return any_of(mapped(cells, [&](const Cell& cell) { return to_expr(cell); }));
}

Expr Learner::to_expr(Cell cell) const {
  std::ranges::sort(cell, std::greater<>(), [&](const Test& test) {
    return std::pair(features_[test.feature].modulus != 0, features_[test.feature].weights);
  });
  std::vector<Expr> parts;
  for (const auto& [index, least, most] : cell) {
    const Feature& feature = features_[index];
    Linear form;
    for (int i = 0; i < count(feature.weights); ++i)
      form.add(Linear::of(vocabulary_.coordinates[i]), feature.weights[i]);
    const Expr value =
        feature.modulus == 0 ? form.to_expr() : make(Op::Mod, {form.to_expr(), constant(feature.modulus)});
    if (feature.modulus == 2) {
      parts.push_back(make(least == 0 ? Op::Even : Op::Odd, {form.to_expr()}));
    } else {
      const Op op = least == most ? Op::Equal : (most == kEndless ? Op::GreaterEqual : Op::LessEqual);
      parts.push_back(tidy(compare_to(value, op, most == kEndless ? least : most)));
    }
  }
  return all_of(parts);
}

}  // namespace lastmove
