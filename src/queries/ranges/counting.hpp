// Counting positions by the automaton of a theorem. The cost goes by the digits of the range's ends.
#pragma once

#include "queries/ranges/find.hpp"
#include "queries/theorem_source.hpp"

namespace lastmove {

/// Adds all of the member's positions that satisfy the condition. Returns false, and adds nothing, if a table would be
/// as quick, or there is no theorem, or automata cannot read the condition.
bool count_by_automaton(const Member& member, TheoremSource& source, FindWorking& result, Budget::Charge& listed,
                        Budget& budget);

}  // namespace lastmove
