// Tries the shapes of Statement against the automata of a theorem. Like every guess, they have obligations.
#pragma once

#include "proof/automata/automata_decider.hpp"

namespace lastmove {

/// Gives each formula the statement with the fewest exceptions, if any fits; and with memory, one for the starts too.
void add_statements(Theorem& theorem, AutomataDecider& decider);

/// True if one line of positions is enough to show that no formula of sums and remainders is likely to say the same.
bool looks_aperiodic(const Theorem& theorem, Budget& budget);

}  // namespace lastmove
