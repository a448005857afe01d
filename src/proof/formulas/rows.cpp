#include "proof/formulas/rows.hpp"

#include <tuple>

#include "proof/kernel/conditions.hpp"
#include "solvers/sequences.hpp"

namespace lastmove {
namespace {

constexpr int kMostParts = 400;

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
    parts.push_back(best_last == first
                        ? compare_to(x, Op::Equal, first)
                        : all_of({remainder_is(x, best_step, first % best_step),
                                  first < best_step ? truth(true) : compare_to(x, Op::GreaterEqual, first),
                                  capped && best_last + best_step >= size ? truth(true)
                                                                          : compare_to(x, Op::LessEqual, best_last)}));
  }
  return parts;
}

}  // namespace

Expr remainder_is(const Expr& x, i64 modulus, i64 remainder) {
  if (modulus == 2) return make(remainder == 0 ? Op::Even : Op::Odd, {x});
  return modulus == 1 ? truth(true) : has_remainder(x, modulus, remainder);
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
  parts.push_back(all_of({from > 0 ? compare_to(n, Op::GreaterEqual, from) : truth(true), any_of(late)}));
  return any_of(parts);
}

}  // namespace lastmove
