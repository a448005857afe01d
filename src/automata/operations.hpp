// Logic on automata. Each operation spends from the budget, since a few of them in a row can blow up.
#pragma once

#include "automata/automaton.hpp"

namespace lastmove {

/// A connective, as its truth table: bit 2a + b is the result for the truths a and b.
enum class Gate : std::uint8_t { And = 0b1000, Or = 0b1110, Iff = 0b1001, Differ = 0b0110, AndNot = 0b0100 };

/// Accepts every tuple, or none.
Automaton constant_automaton(const NumberSystem& system, bool value, Tracks tracks, Budget& budget);
/// The result has the tracks of both.
Automaton combine(const Automaton& a, Gate gate, const Automaton& b, Budget& budget);
Automaton complement(const Automaton& automaton, Budget& budget);
/// Accepts what some number on `track` completes to an accepted tuple.
Automaton project(const Automaton& automaton, int track, Budget& budget);
/// Layer i reads names[i] from now on. Names may repeat, and come in any order.
Automaton renamed(const Automaton& automaton, const std::vector<int>& names, Budget& budget);

/// The shortest word, and then the first in dictionary order, that is accepted from just one of two states of layer 0.
std::optional<Word> first_difference(const Automaton& automaton, int state, int other, Budget& budget);
inline std::optional<Word> first_word(const Automaton& automaton, Budget& budget) {
  return first_difference(automaton, automaton.start(), kDead, budget);
}
/// The order that those two go by.
inline bool comes_before(const Word& a, const Word& b) { return a.size() != b.size() ? a.size() < b.size() : a < b; }

}  // namespace lastmove
