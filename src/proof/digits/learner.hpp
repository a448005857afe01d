// Guesses an automaton from all that it must do up to some word. Nothing here needs to be right.
//
// Prefixes are taken in order. Each goes to the dead state, or else joins the first earlier prefix that nothing known
// tells it from, or else becomes a state. The guess fits all that is known, and is right once enough is (Oncina and
// García, 1992).
#pragma once

#include "automata/automaton.hpp"

namespace lastmove {

/// `known` is right on `last` and on every word that comes_before it. Nothing if the guess would have too many states.
std::optional<Automaton> generalised(const Automaton& known, const Word& last, Budget& budget);

/// Accepts just these tuples.
Automaton listing(const NumberSystem& system, int width, const std::vector<Tuple>& tuples, Budget& budget);

}  // namespace lastmove
