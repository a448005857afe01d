#include <algorithm>
#include <cmath>
#include <map>

#include "game/shapes.hpp"
#include "proof/formulas/guessers.hpp"
#include "proof/formulas/rows.hpp"

namespace lastmove {
namespace {

constexpr i64 kLatestStart = 16;  // of a row along a parameter

constexpr i64 kMostPositionsInRows = 2'000'000;
constexpr i64 kMostPositionsInTiles = 500'000;

using RowsByPlace = std::map<std::vector<i64>, std::vector<std::uint32_t>>;

/// How each slot is sampled. Rows run along the first of the unbounded ones.
struct RowLayout {
  std::vector<SampledRange> box;
  std::vector<int> unbounded;
  std::vector<int> bounded;
  std::vector<bool> open_ended;  // the last value sampled stands for all larger ones
  double rows = 1;               // for each value of the unbounded slots
};

RowLayout lay_out_rows(const Instance& instance) {
  RowLayout layout;
  for (int slot = 0; slot < instance.width; ++slot) {
    const auto cap = cap_of(instance, slot);
    const bool memory = slot >= instance.piles && slot < instance.fields;
    (cap || memory ? layout.bounded : layout.unbounded).push_back(slot);
    const SampledRange range{least_of(instance, slot),
                             cap.value_or(memory ? std::min<i64>(largest_constant(instance), 30) + 1 : 0)};
    layout.box.push_back(range);
    layout.open_ended.push_back(!cap);
    if (cap || memory) layout.rows *= static_cast<double>(range.most - range.least + 1);
  }
  if (layout.unbounded.empty()) {
    layout.unbounded = {0};
    layout.rows /= static_cast<double>(layout.box[0].most + 1);
    std::erase(layout.bounded, 0);
  }
  return layout;
}

class RowGuesser final : public Guesser {
 public:
  RowGuesser(const Instance& instance, SolveRegion solve, RowLayout layout, Budget& budget)
      : instance_(instance), solve_(solve), layout_(std::move(layout)), pile_(layout_.unbounded[0]), budget_(budget) {
    order_ = layout_.bounded;
    order_.insert(order_.end(), layout_.unbounded.begin() + 1, layout_.unbounded.end());
  }

  std::optional<Formulas> guess() override {
    const int dimensions = count(layout_.unbounded);
    while (std::pow(length_, dimensions) * layout_.rows <=
           (dimensions == 1 ? kMostPositionsInRows : kMostPositionsInTiles)) {
      for (const int slot : layout_.unbounded) layout_.box[slot].most = length_ - 1;
      auto formulas = describe(solve_box(instance_, layout_.box, solve_, budget_));
      length_ *= dimensions == 1 ? 4 : 2;
      if (formulas) return formulas;
    }
    return std::nullopt;
  }

 private:
  std::optional<Formulas> describe(const std::vector<Sample>& samples) {
    return guess_each_formula(instance_, [&](int mover, int formula) {
      RowsByPlace rows;
      std::vector<i64> key;
      for (const Sample& sample : samples) {
        budget_.spend(5);
        key = sample.point;
        key[pile_] = 0;
        rows.try_emplace(key, length_).first->second[sample.point[pile_]] = sample.facts[mover] >> formula & 1;
      }
      return join(std::move(rows), 0);
    });
  }

  /// Splits by one slot after another, and gives values whose rows are alike one case between them.
  std::optional<Expr> join(RowsByPlace rows, int level) {
    if (rows.empty()) return truth(false);
    if (level == count(order_)) return describe_row(instance_.slot(pile_), rows.begin()->second, budget_);
    const int slot = order_[level];
    std::map<i64, RowsByPlace> by_value;
    while (!rows.empty()) {
      auto row = rows.extract(rows.begin());
      by_value[row.key()[slot]].insert(std::move(row));
    }
    std::vector<Expr> formulas;
    for (i64 value = layout_.box[slot].least; value <= layout_.box[slot].most; ++value) {
      const auto formula = join(std::move(by_value[value]), level + 1);
      if (!formula) return std::nullopt;
      formulas.push_back(*formula);
    }
    return level < count(layout_.bounded) ? by_stretches(slot, formulas) : by_repeats(slot, formulas);
  }

  [[nodiscard]] Expr by_stretches(int slot, const std::vector<Expr>& formulas) const {
    std::vector<Expr> parts;
    const Expr x = instance_.slot(slot);
    const i64 least = layout_.box[slot].least;
    for (int first = 0, end = 0; first < count(formulas); first = end) {
      while (end < count(formulas) && same(formulas[end], formulas[first])) ++end;
      const bool top = end == count(formulas);
      const Expr between = all_of({first == 0 ? truth(true) : compare_to(x, Op::GreaterEqual, least + first),
                                   top ? truth(true) : compare_to(x, Op::LessEqual, least + end - 1)});
      const bool is_single = end - first == 1 && !(top && layout_.open_ended[slot]);
      parts.push_back(all_of({is_single ? compare_to(x, Op::Equal, least + first) : between, formulas[first]}));
    }
    return any_of(parts);
  }

  std::optional<Expr> by_repeats(int slot, const std::vector<Expr>& formulas) {
    std::vector<Expr> parts;
    for (auto formula = formulas.begin(); formula != formulas.end(); ++formula) {
      const auto is_it = [&](const Expr& other) { return same(other, *formula); };
      if (std::any_of(formulas.begin(), formula, is_it) || (*formula)->op == Op::False) continue;
      std::vector<std::uint32_t> marks;
      std::ranges::transform(formulas, std::back_inserter(marks), is_it);
      const auto where = describe_row(instance_.slot(slot), marks, budget_);
      if (!where || count(parts) == kMostKindsOfRow) return std::nullopt;
      parts.push_back(all_of({*where, *formula}));
    }
    return any_of(parts);
  }

  static constexpr int kMostKindsOfRow = 40;

  const Instance& instance_;
  SolveRegion solve_;
  RowLayout layout_;
  int pile_;
  std::vector<int> order_;  // of the other slots
  Budget& budget_;
  i64 length_ = (layout_.unbounded.size() == 1 ? 128 : 32) + 8 * std::min<i64>(largest_constant(instance_), 20'000);
};

}  // namespace

std::unique_ptr<Guesser> guess_by_rows(const Instance& instance, SolveRegion solve, Budget& budget) {
  constexpr double kMostRows = 5000;
  RowLayout layout = lay_out_rows(instance);
  const i64 start = layout.box[layout.unbounded[0]].least;
  if (layout.unbounded.size() > 1 || start < 0 || start > kLatestStart || layout.rows > kMostRows) return nullptr;
  return std::make_unique<RowGuesser>(instance, solve, std::move(layout), budget);
}

std::unique_ptr<Guesser> guess_by_tiles(const Instance& instance, SolveRegion solve, Budget& budget) {
  RowLayout layout = lay_out_rows(instance);
  if (instance.is_family() || layout.unbounded.size() != 2 || !has_short_steps(instance)) return nullptr;
  return std::make_unique<RowGuesser>(instance, solve, std::move(layout), budget);
}

}  // namespace lastmove
