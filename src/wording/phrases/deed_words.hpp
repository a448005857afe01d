// A move as what the player does, for a game in progress.
#pragma once

#include "game/instance.hpp"
#include "game/state.hpp"

namespace lastmove {

/// "take 1 from m and add 1 to n, making (2, 5)", "multiply by 2, making 14". Otherwise as move_words.
std::string deed_words(const Instance& instance, const State& from, const State& to);

}  // namespace lastmove
