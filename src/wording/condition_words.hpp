// Conditions and moves of a theorem, as a pupil would write them.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// In backticks.
std::string formula(const Expr& e);
/// "`a` is even and `b` is a multiple of `3`"
std::string condition_words(const Instance& instance, const Expr& e);
/// "take `2` from `a`", with these values for the move's choices.
std::string move_phrase(const Instance& instance, const Move& move, const std::vector<Expr>& choices);

}  // namespace lastmove
