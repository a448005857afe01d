// Checks a solver's witness that the results of one pile repeat for ever.
//
// Each argument has one form: the rules make every size from a window of those before it, always in the same way. So if
// a window comes back, all that follows comes back too.
#pragma once

#include "game/cycles.hpp"

namespace lastmove {

/// How the results repeat, by the rules alone and a replay of the table up to the second window. Nothing if it is too
/// long to replay. Throws Refused if the witness is false.
std::optional<Repeats> replay_windows(const Instance& instance, const PeriodWitness& witness, Results results,
                                      Budget& budget);

}  // namespace lastmove
