// The members of a set, as runs of consecutive numbers, so that a range costs the same whatever its length.
#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "expr/evaluate.hpp"

namespace lastmove {

/// first, first + 1, ..., last. A fraction is a run of its own.
struct Run {
  Number first;
  Number last;
  bool operator==(const Run&) const = default;
};

/// Sorted, with no number twice and no two runs that could be joined.
using Runs = std::vector<Run>;

Runs merged(Runs runs);
Number size_of(const Runs& runs);
bool is_endless(const Expr& set);

/// The members up to `ceiling`, which an endless set must have.
Runs members(const Expr& set, Slots slots, const std::optional<Number>& ceiling, Budget& budget);

/// The members of a set without variables, if they are found at a glance and number at most `most`.
std::optional<std::vector<Number>> few_members(const Expr& set, i64 most);

}  // namespace lastmove
