// The end conditions that play from one start can never meet.
#pragma once

#include <vector>

#include "game/instance.hpp"
#include "game/state.hpp"

namespace lastmove {

/// Their places in Game::ends. Each is certain, but a start with very much play ahead may have more.
std::vector<int> unreached_ends(const Instance& instance, const State& start, int mover, Budget& budget);

}  // namespace lastmove
