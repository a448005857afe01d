// Moves in their simplest form, from which shapes are recognised and fast code is compiled.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// The value for Move::possible.
Expr possible_condition(const Instance& instance, const Move& move);

/// The same moves, tidy. A list or a short range of constants becomes one move for each member, `except` and runs
/// become guards, and moves that can never be made are dropped.
/// `pay_for` is told of each before the work is done on it.
std::vector<Move> unroll(const Instance& instance, const std::vector<Move>& moves,
                         FunctionRef<void(const Move&)> pay_for);

/// `move a -= t * b for t in 1..` as `take multiples(b) from a`, whose choices lie along a line. Only for finding
/// results: its choice is no longer the written one.
std::optional<Move> as_taking_multiples(const Instance& instance, const Move& move);

}  // namespace lastmove
