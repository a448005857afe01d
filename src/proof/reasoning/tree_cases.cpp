// Rows for any game, as the leaves of a tree of tests. A reader can see that such rows cover every position.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "proof/reasoning/labels.hpp"
#include "proof/reasoning/quantities.hpp"
#include "proof/samples.hpp"

namespace lastmove {
namespace {

constexpr double kFirstTreePositions = 600;
constexpr double kCostOfObscurity = 0.15;  // of a test's merit

/// The rows of one mover.
class CaseTree {
 public:
  CaseTree(const Instance& instance, Labeller& labeller, int mover, Budget& budget)
      : labeller_(labeller),
        mover_(mover),
        fields_(instance.fields),
        budget_(budget),
        quantities_(quantities_in(labeller.conditions(mover), instance)) {}

  void look_at(const Fields& position) {
    const auto labels = labeller_.at(mover_, position);
    if (!labels) return;
    Point& point = points_.emplace_back(Point{*labels});
    for (const Quantity& quantity : quantities_) point.values.push_back(evaluate(quantity.value, position));
  }

  std::optional<std::vector<Case>> rows(int most_rows) {
    leaves_.clear();
    Leaf root{.points = std::vector<int>(points_.size())};
    std::iota(root.points.begin(), root.points.end(), 0);
    for (const Quantity& quantity : quantities_) root.values.push_back({quantity.range});
    if (!grow(std::move(root), most_rows)) return std::nullopt;
    while (join_two_leaves()) {
    }
    std::vector<Case> rows;
    std::ranges::transform(leaves_, std::back_inserter(rows), [&](const Leaf& leaf) { return row_of(leaf); });
    std::ranges::stable_sort(rows, {}, &Case::kind);
    return rows;
  }

 private:
  struct Point {
    Labels labels;
    std::vector<Number> values;  // of each quantity
  };
  struct Leaf {
    std::vector<Runs> values;
    std::vector<int> points;
  };
  struct Split {
    int quantity = 0;
    Run stretch;
  };

  static bool has(const Run& run, const Number& value) { return run.first <= value && value <= run.last; }

  [[nodiscard]] Labels shared(const Leaf& leaf) const {
    Labels labels = Labels().set();
    for (const int point : leaf.points) labels &= points_[point].labels;
    return labels;
  }

  /// What a test should tell apart: the kinds of row, or if there is only one, the fewest plays that serve.
  [[nodiscard]] std::vector<std::size_t> classes_of(const Leaf& leaf) const {
    std::vector<std::size_t> classes;
    for (const int point : leaf.points)
      classes.push_back(static_cast<std::size_t>(labeller_.kind(mover_, points_[point].labels)));
    if (std::ranges::min(classes) != std::ranges::max(classes)) return classes;
    std::vector<int> open(classes.size());
    std::iota(open.begin(), open.end(), 0);
    while (!open.empty()) {
      std::vector<Labels> labels;
      for (const int i : open) labels.push_back(points_[leaf.points[i]].labels);
      const std::size_t bit = commonest(labels);
      for (const int i : open) classes[i] = bit;
      std::erase_if(open, [&](int i) { return points_[leaf.points[i]].labels[bit]; });
    }
    return classes;
  }

  static double disorder(const std::vector<int>& counts) {
    const double all = std::accumulate(counts.begin(), counts.end(), 0.0);
    double sum = 0;
    for (const int each : counts) sum += each > 0 ? each * std::log(all / each) : 0;
    return sum;
  }

  /// A short pile is taken size by size. Otherwise it is the split that gains the most information.
  [[nodiscard]] std::optional<Split> best_split(const Leaf& leaf) const {
    const std::vector<std::size_t> classes = classes_of(leaf);
    std::vector<int> counts(std::ranges::max(classes) + 1);
    for (const std::size_t each : classes) ++counts[each];
    std::optional<Split> best;
    double best_merit = -1;
    for (int quantity = 0; quantity < count(quantities_); ++quantity) {
      for (const Run& stretch : quantities_[quantity].tests) {
        budget_.spend(count(classes));
        std::array sides{counts, std::vector<int>(counts.size())};
        for (int i = 0; i < count(classes); ++i) {
          if (!has(stretch, points_[leaf.points[i]].values[quantity])) continue;
          --sides[0][classes[i]];
          ++sides[1][classes[i]];
        }
        const double gain = disorder(counts) - disorder(sides[0]) - disorder(sides[1]);
        const double merit = quantities_[quantity].is_capped
                                 ? std::numeric_limits<double>::max()
                                 : gain * (1 - kCostOfObscurity * quantities_[quantity].obscurity);
        if (sides[0] == counts || sides[1] == counts || merit <= best_merit) continue;
        best_merit = merit;
        best = Split{quantity, stretch};
      }
    }
    return best;
  }

  bool grow(Leaf leaf, int most_rows) {
    if (leaf.points.empty()) return true;
    if (shared(leaf).any()) {
      leaves_.push_back(std::move(leaf));
      return count(leaves_) <= 2 * most_rows;  // some will be joined
    }
    const auto split = best_split(leaf);
    if (!split) return false;
    return std::ranges::all_of(std::array{false, true}, [&](bool second) {
      const bool inside = second != (split->stretch.first == split->stretch.last);
      Leaf side = leaf;
      side.values[split->quantity] = part_of(leaf.values[split->quantity], split->stretch, inside);
      std::erase_if(side.points,
                    [&](int point) { return has(split->stretch, points_[point].values[split->quantity]) != inside; });
      return grow(std::move(side), most_rows);
    });
  }

  /// Two that say the same, and differ in one quantity.
  bool join_two_leaves() {
    std::vector<Labels> labels;
    for (const Leaf& leaf : leaves_) labels.push_back(shared(leaf));
    for (int i = 0; i < count(leaves_); ++i) {
      for (int j = i + 1; j < count(leaves_); ++j) {
        budget_.spend(5);
        if ((labels[i] & labels[j]).none()) continue;
        auto [mine, theirs] = std::ranges::mismatch(leaves_[i].values, leaves_[j].values);
        if (!std::equal(mine + 1, leaves_[i].values.end(), theirs + 1)) continue;
        mine->insert(mine->end(), theirs->begin(), theirs->end());
        *mine = merged(*mine);
        leaves_[i].points.insert(leaves_[i].points.end(), leaves_[j].points.begin(), leaves_[j].points.end());
        leaves_.erase(leaves_.begin() + j);
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::ptrdiff_t points_in(const std::vector<Runs>& values, const std::vector<int>& tested) const {
    budget_.spend(count(points_));
    return std::ranges::count_if(points_, [&](const Point& point) {
      return std::ranges::all_of(tested, [&](int quantity) {
        return std::ranges::any_of(values[quantity], [&](const Run& run) { return has(run, point.values[quantity]); });
      });
    });
  }

  /// Gives the leaf the one value of each field that has only one there. Returns the fields, with those as constants.
  [[nodiscard]] std::vector<Expr> fix_fields(Leaf& leaf) const {
    std::vector<Expr> fields;
    for (int field = 0; field < fields_; ++field) {
      const Number& value = points_[leaf.points[0]].values[field];
      const auto has_it = [&](int point) { return points_[point].values[field] == value; };
      const bool is_fixed = std::ranges::all_of(leaf.points, has_it);
      if (is_fixed) leaf.values[field] = {{value, value}};
      fields.push_back(is_fixed ? constant(value) : quantities_[field].value);
    }
    return fields;
  }

  /// Without the tests that the others imply.
  [[nodiscard]] Case row_of(Leaf leaf) const {
    const std::vector<Expr> fields = fix_fields(leaf);
    std::vector<int> tested;
    for (int quantity = 0; quantity < count(quantities_); ++quantity) {
      if (leaf.values[quantity] != Runs{quantities_[quantity].range}) tested.push_back(quantity);
    }
    for (int i = count(tested) - 1; i >= 0; --i) {
      std::vector<int> fewer = tested;
      fewer.erase(fewer.begin() + i);
      if (points_in(leaf.values, fewer) == count(leaf.points)) tested = std::move(fewer);
    }
    std::ranges::stable_sort(tested, {}, [&](int quantity) { return to_string(quantities_[quantity].value); });
    Case row = labeller_.row(mover_, shared(leaf));
    for (int field = 0; field < count(row.play); ++field) {
      if (!same(row.play[field], quantities_[field].value))
        row.play[field] = plainer(substitute(row.play[field], fields));
    }
    for (const int quantity : tested)
      row.pattern = all_of({row.pattern, quantities_[quantity].is_among(leaf.values[quantity])});
    return row;
  }

  Labeller& labeller_;
  int mover_;
  int fields_;  // the first quantities
  Budget& budget_;
  std::vector<Quantity> quantities_;
  std::vector<Point> points_;
  std::vector<Leaf> leaves_;
};

class TreeCases final : public CaseGuesser {
 public:
  TreeCases(const Instance& instance, const CaseSteps& steps, Labeller& labeller, std::vector<int> alike,
            Budget& budget)
      : instance_(instance), steps_(steps), alike_(std::move(alike)), budget_(budget) {
    for (int mover = 0; mover < instance.movers(); ++mover) trees_.emplace_back(instance, labeller, mover, budget);
    std::vector<Runs> box(instance.width);
    double room = kFirstTreePositions;
    int open = instance.width;
    for (int slot = 0; slot < instance.width; ++slot) {
      const auto cap = cap_of(instance, slot);
      if (!cap) continue;
      box[slot] = {{least_of(instance, slot), std::max(*cap, least_of(instance, slot))}};
      room /= to_double(size_of(box[slot]));
      --open;
    }
    const auto side = static_cast<i64>(std::pow(room, 1.0 / std::max(open, 1)));
    for (int slot = 0; slot < instance.width; ++slot) {
      if (box[slot].empty())
        box[slot] = {{least_of(instance, slot), least_of(instance, slot) + std::max<i64>(side, 2)}};
    }
    look_at(box);
  }

  std::optional<Cases> draft(int most_rows) override {
    Cases cases{.alike = alike_};
    for (CaseTree& tree : trees_) {
      const auto rows = tree.rows(most_rows * std::max(count(alike_), 1));
      if (!rows) return std::nullopt;
      cases.rows.insert(cases.rows.end(), rows->begin(), rows->end());
    }
    if (!drop_mirror_images(cases)) cases.alike.clear();
    return count(cases.rows) <= most_rows ? std::optional(std::move(cases)) : std::nullopt;
  }

  bool learn(const Fields& position) override {
    const int reach = instance_.width <= 2 ? 4 : 1;
    if (seen_.contains({position.begin(), position.begin() + instance_.width})) return false;
    std::vector<Runs> box;
    for (int slot = 0; slot < instance_.width; ++slot)
      box.push_back({{position[slot] - reach, position[slot] + reach}});
    look_at(box);
    return true;
  }

 private:
  void look_at(const std::vector<Runs>& box) {
    for_each_combination(box, [&](const Fields& position) {
      budget_.spend(20);
      if (!seen_.insert(position).second) return true;
      for (CaseTree& tree : trees_) tree.look_at(position);
      return true;
    });
  }

  /// Returns false if there are none.
  bool drop_mirror_images(Cases& cases) const {
    const int before = count(cases.rows);
    const Obligations& obligations = steps_.obligations();
    for (int i = before - 1; i >= 0 && !alike_.empty(); --i) {
      const Case& row = cases.rows[i];
      std::vector<Expr> alone{row.pattern, obligations.expand(obligations.position_exists())};
      for (const Case& other : cases.rows) {
        if (&other != &row && other.mover == row.mover && other.kind == row.kind)
          alone.push_back(negation(steps_.is_in(cases, other, obligations.here())));
      }
      const Expr is_needed = all_of(alone);
      budget_.spend(count(seen_) * is_needed->size / 20);
      if (std::ranges::none_of(seen_, [&](const Fields& position) { return holds(is_needed, position); }))
        cases.rows.erase(cases.rows.begin() + i);
    }
    return count(cases.rows) < before;
  }

  const Instance& instance_;
  const CaseSteps& steps_;
  std::vector<int> alike_;
  Budget& budget_;
  std::vector<CaseTree> trees_;
  std::set<Fields> seen_;
};

}  // namespace

std::unique_ptr<CaseGuesser> guess_cases_by_tests(const Theorem& theorem, const CaseSteps& steps, Labeller& labeller,
                                                  std::vector<int> alike, Budget& budget) {
  return std::make_unique<TreeCases>(*theorem.instance, steps, labeller, std::move(alike), budget);
}

}  // namespace lastmove
