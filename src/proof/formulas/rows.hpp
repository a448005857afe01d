// Conditions that pick out the marked places of one row.
#pragma once

#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "expr/expr.hpp"

namespace lastmove {

Expr remainder_is(const Expr& x, i64 modulus, i64 remainder);

/// Nothing unless the row is seen to repeat, and has a short description.
std::optional<Expr> describe_row(const Expr& n, const std::vector<std::uint32_t>& marked, Budget& budget);

}  // namespace lastmove
