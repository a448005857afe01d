#include "solvers/sequences.hpp"

#include <algorithm>

namespace lastmove {

namespace {

constexpr i64 kGlance = 4;  // terms
constexpr i64 kPeriodsAtAGlance = 16;

/// True if the last terms rule out each of the periods from `first` on. It has no branch, so it runs in vectors.
bool all_differ_soon(Terms terms, i64 first) {
  const std::uint32_t* last = terms.data() + terms.size() - kGlance;
  const std::uint32_t* earlier = last - first - (kPeriodsAtAGlance - 1);
  std::uint32_t matches = 0;
#pragma GCC unroll 1
  for (i64 i = 0; i < kPeriodsAtAGlance; ++i) {
    std::uint32_t differences = 0;
#pragma GCC unroll 4
    for (i64 k = 0; k < kGlance; ++k) differences |= earlier[i + k] ^ last[k];
    matches |= differences == 0 ? 1 : 0;
  }
  return matches == 0;
}

/// So many terms at the end equal those a period earlier.
struct Match {
  std::uint32_t period;
  std::uint32_t length;
};

}  // namespace

/// The Z algorithm, on the sequence read backwards.
std::optional<Cycle> find_repetition(Terms terms, Budget& budget, FunctionRef<bool(Cycle)> accept, i64 least_match) {
  constexpr i64 kShortestKept = 64;  // a match that is not kept is compared again when it is needed
  const i64 size = std::ssize(terms);
  Budget::Charge charge(budget);
  std::vector<Match> kept;
  i64 mirrored = 0;  // the first kept match whose period may be `period - left`
  i64 left = 0;
  i64 right = 0;
  for (i64 period = 1; period + least_match <= size; ++period) {
    if (period % kPeriodsAtAGlance == 0) {
      const bool may_skip =
          least_match >= kGlance && period + kPeriodsAtAGlance + kGlance <= size && all_differ_soon(terms, period);
      budget.spend(may_skip ? 1 : kPeriodsAtAGlance);
      if (may_skip) {
        period += kPeriodsAtAGlance - 1;
        continue;
      }
    }
    while (mirrored < std::ssize(kept) && kept[mirrored].period < period - left) ++mirrored;
    const bool is_known = period < right && mirrored < std::ssize(kept) && kept[mirrored].period == period - left;
    i64 length = is_known ? std::min<i64>(kept[mirrored].length, right - period) : 0;
    while (period + length < size && terms[size - 1 - length] == terms[size - 1 - period - length]) ++length;
    if (length >= kShortestKept) {
      charge.add(sizeof(Match));
      kept.push_back({static_cast<std::uint32_t>(period), static_cast<std::uint32_t>(length)});
    }
    if (period + length > right) {
      left = period;
      mirrored = 0;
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
