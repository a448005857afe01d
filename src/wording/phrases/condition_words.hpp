// Conditions and moves of a theorem, as a pupil would write them.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// In backticks.
std::string formula(const Expr& e);
/// "`a` and `b`"
std::string slot_names(const Instance& instance, const std::vector<int>& slots);
/// "`a` is even and `b` is a multiple of `3`"
std::string condition_words(const Instance& instance, const Expr& e);
/// "take `2` from `a`", for the move that leaves these fields.
std::string move_phrase(const Instance& instance, const std::vector<Expr>& fields);

}  // namespace lastmove
