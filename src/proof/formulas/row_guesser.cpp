#include <algorithm>
#include <map>

#include "expr/evaluate.hpp"
#include "proof/formulas/guessers.hpp"
#include "proof/formulas/rows.hpp"

namespace lastmove {
namespace {

constexpr i64 kLatestStart = 16;  // of a row along a parameter

class RowGuesser final : public Guesser {
 public:
  RowGuesser(const Instance& instance, SolveRegion solve, int pile, std::vector<SampledRange> box,
             std::vector<bool> open_ended, Budget& budget)
      : instance_(instance),
        solve_(solve),
        pile_(pile),
        box_(std::move(box)),
        open_ended_(std::move(open_ended)),
        budget_(budget) {}

  std::optional<Formulas> guess() override {
    i64 rows = 1;
    for (int slot = 0; slot < instance_.width; ++slot)
      rows *= slot == pile_ ? 1 : box_[slot].most - box_[slot].least + 1;
    for (; length_ * rows <= 2'000'000; length_ *= 4) {
      box_[pile_].most = length_ - 1;
      if (auto formulas = describe(solve_box(instance_, box_, solve_, budget_))) {
        length_ *= 4;
        return formulas;
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Formulas> describe(const std::vector<Sample>& samples) {
    Formulas formulas(instance_.kind.movers);
    for (int mover = 0; mover < count(formulas); ++mover) {
      for (int i = 0; i < formulas_per_mover(instance_); ++i) {
        std::map<std::vector<i64>, std::vector<std::uint32_t>> rows;
        for (const Sample& sample : samples) {
          budget_.spend(5);
          std::vector<i64> key = sample.point;
          key[pile_] = 0;
          rows.try_emplace(key, length_).first->second[sample.point[pile_]] = sample.facts[mover] >> i & 1;
        }
        const auto formula = join(rows, 0);
        if (!formula) return std::nullopt;
        formulas[mover].push_back(*formula);
      }
    }
    return formulas;
  }

  /// Splits by one field after another, and gives values whose rows are alike one case between them.
  std::optional<Expr> join(const std::map<std::vector<i64>, std::vector<std::uint32_t>>& rows, int slot) {
    if (rows.empty()) return truth(false);
    if (slot == instance_.width) return describe_row(instance_.slot(pile_), rows.begin()->second, budget_);
    if (slot == pile_) return join(rows, slot + 1);
    struct Case {
      Expr formula;
      i64 first;
      i64 last;
    };
    std::vector<Case> cases;
    for (i64 value = box_[slot].least; value <= box_[slot].most; ++value) {
      auto part = rows;
      std::erase_if(part, [&](const auto& row) { return row.first[slot] != value; });
      const auto formula = join(part, slot + 1);
      if (!formula) return std::nullopt;
      if (cases.empty() || !same(cases.back().formula, *formula)) cases.push_back({*formula, value, value});
      cases.back().last = value;
    }
    std::vector<Expr> parts;
    const Expr x = instance_.slot(slot);
    for (const auto& [formula, first, last] : cases) {
      const bool top = last == box_[slot].most;
      const Expr between = all_of({first == box_[slot].least ? truth(true) : compare_to(x, Op::GreaterEqual, first),
                                   top ? truth(true) : compare_to(x, Op::LessEqual, last)});
      parts.push_back(
          all_of({first == last && !(top && open_ended_[slot]) ? compare_to(x, Op::Equal, first) : between, formula}));
    }
    return any_of(parts);
  }

  const Instance& instance_;
  SolveRegion solve_;
  int pile_;
  std::vector<SampledRange> box_;
  std::vector<bool> open_ended_;  // the last value sampled stands for all larger ones
  Budget& budget_;
  i64 length_ = 128 + 8 * std::min<i64>(largest_constant(instance_), 20'000);
};

}  // namespace

std::unique_ptr<Guesser> guess_by_rows(const Instance& instance, SolveRegion solve, Budget& budget) {
  std::optional<int> unbounded;
  std::vector<SampledRange> box;
  std::vector<bool> open_ended;
  double rows = 1;
  for (int slot = 0; slot < instance.width; ++slot) {
    const auto cap = cap_of(instance, slot);
    const bool memory = slot >= instance.piles && slot < instance.fields;
    if (!cap && !memory) {
      if (unbounded || least_of(instance, slot) < 0 || least_of(instance, slot) > kLatestStart) return nullptr;
      unbounded = slot;
    }
    box.push_back(
        {least_of(instance, slot), cap.value_or(memory ? std::min<i64>(largest_constant(instance), 30) + 1 : 0)});
    open_ended.push_back(!cap);
    rows *= static_cast<double>(box.back().most - box.back().least + 1);
  }
  return rows > 5000 ? nullptr
                     : std::make_unique<RowGuesser>(instance, solve, unbounded.value_or(0), std::move(box),
                                                    std::move(open_ended), budget);
}

}  // namespace lastmove
