#include <algorithm>
#include <map>

#include "expr/evaluate.hpp"
#include "proof/formulas/guessers.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

constexpr int kMostParts = 400;
constexpr i64 kLatestStart = 16;  // of a row along a parameter

Expr compare(const Expr& x, Op op, i64 value) { return make(op, {x, constant(value)}); }

Expr remainder_is(const Expr& x, i64 modulus, i64 remainder) {
  if (modulus == 2) return make(remainder == 0 ? Op::Even : Op::Odd, {x});
  return modulus == 1 ? truth(true) : compare(make(Op::Mod, {x, constant(modulus)}), Op::Equal, remainder);
}

/// Covers the marked values of x by runs in equal steps. x is never below 0, nor, if `capped`, beyond the list.
std::vector<Expr> progressions(const Expr& x, const std::vector<std::uint32_t>& marked, bool capped) {
  const i64 size = std::ssize(marked);
  std::vector<bool> covered(size);
  std::vector<Expr> parts;
  for (i64 first = 0; first < size && count(parts) <= kMostParts; ++first) {
    if (marked[first] == 0 || covered[first]) continue;
    i64 best_step = 1;
    i64 best_last = first;
    i64 best_gain = 0;
    for (i64 step = 1; step <= 64; ++step) {
      i64 last = first;
      i64 gain = 1;
      while (last + step < size && marked[last + step] != 0) gain += covered[last += step] ? 0 : 1;
      if (gain > best_gain && gain >= (step == 1 ? 3 : 5))
        std::tie(best_step, best_last, best_gain) = std::tuple(step, last, gain);
    }
    for (i64 value = first; value <= best_last; value += best_step) covered[value] = true;
    parts.push_back(
        best_last == first
            ? compare(x, Op::Equal, first)
            : all_of({remainder_is(x, best_step, first % best_step),
                      first < best_step ? truth(true) : compare(x, Op::GreaterEqual, first),
                      capped && best_last + best_step >= size ? truth(true) : compare(x, Op::LessEqual, best_last)}));
  }
  return parts;
}

std::optional<Expr> describe_row(const Expr& n, const std::vector<std::uint32_t>& marked, Budget& budget) {
  const auto cycle = guess_cycle(marked, budget);
  if (!cycle) return std::nullopt;
  const auto [preperiod, period] = *cycle;
  std::vector<std::uint32_t> block(period);
  for (i64 size = preperiod; size < preperiod + period; ++size) block[size % period] = marked[size];
  std::vector<Expr> late = progressions(make(Op::Mod, {n, constant(period)}), block, true);
  if (period <= 2 && !late.empty()) late = {remainder_is(n, period, block[0] != 0 ? 0 : 1)};
  // The repeating part is carried back as far as it marks nothing wrongly.
  i64 from = preperiod;
  while (from > 0 && marked[from - 1] >= block[(from - 1) % period]) --from;
  std::vector<std::uint32_t> early(marked.begin(), marked.begin() + preperiod);
  for (i64 size = from; size < preperiod; ++size) early[size] &= ~block[size % period];
  std::vector<Expr> parts = progressions(n, early, false);
  if (count(parts) + count(late) > kMostParts) return std::nullopt;
  parts.push_back(all_of({from > 0 ? compare(n, Op::GreaterEqual, from) : truth(true), any_of(late)}));
  return any_of(parts);
}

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
      const Expr between = all_of({first == box_[slot].least ? truth(true) : compare(x, Op::GreaterEqual, first),
                                   top ? truth(true) : compare(x, Op::LessEqual, last)});
      parts.push_back(
          all_of({first == last && !(top && open_ended_[slot]) ? compare(x, Op::Equal, first) : between, formula}));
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

i64 largest_constant(const Instance& instance) {
  Number largest = 1;
  const auto note = [&](const Expr& e) { largest = std::max(largest, ceil(largest_number(tidy(e)))); };
  for (const Seat& seat : instance.seats) {
    for (const End& end : seat.ends) note(end.condition);
    for (const Move& move : seat.simple_moves) {
      note(move.possible);
      std::ranges::for_each(move.loops, note);
      std::ranges::for_each(move.next, note);
    }
  }
  return std::min<Number>(largest, 1'000'000).small();
}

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
