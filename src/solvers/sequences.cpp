#include "solvers/sequences.hpp"

#include <algorithm>
#include <cstring>

namespace lastmove {

/// The Z algorithm, on the sequence read backwards: matched[p] terms at the end equal those p places earlier.
std::optional<Cycle> find_repetition(Terms terms, Budget& budget, FunctionRef<bool(Cycle)> accept, i64 least_match) {
  constexpr i64 kGlance = 4;
  const i64 size = std::ssize(terms);
  const Budget::Charge charge(budget, 4 * size);
  std::vector<std::uint32_t> matched(size);
  i64 left = 0;
  i64 right = 0;
  const auto differs_soon = [&](i64 period) {
    return std::memcmp(&terms[size - kGlance], &terms[size - kGlance - period], kGlance * sizeof(terms[0])) != 0;
  };
  for (i64 period = 1; period + least_match <= size; ++period) {
    if (period % 64 == 0) budget.spend(least_match < kGlance ? 64 : 8);
    if (least_match >= kGlance && differs_soon(period)) continue;  // too short a count only costs a few looks later
    i64 length = period < right ? std::min<i64>(matched[period - left], right - period) : 0;
    while (period + length < size && terms[size - 1 - length] == terms[size - 1 - period - length]) ++length;
    matched[period] = static_cast<std::uint32_t>(length);
    if (period + length > right) {
      left = period;
      right = period + length;
    }
    if (const Cycle cycle{size - period - length, period}; length >= least_match && accept(cycle)) return cycle;
  }
  return std::nullopt;
}

std::optional<Cycle> guess_cycle(Terms terms, Budget& budget) {
  const i64 size = std::ssize(terms);
  return find_repetition(terms, budget, [&](Cycle cycle) {
    return 4 * cycle.preperiod <= size && cycle.preperiod + 4 * cycle.period <= size;
  });
}

}  // namespace lastmove
