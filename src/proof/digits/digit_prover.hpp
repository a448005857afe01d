// Theorems about digits: an automaton is guessed from a table, in one number system after another, and then decided.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// Goes on until it has a theorem, or runs out of budget or of ideas.
ProofAttempt prove_by_digits(const ProofTask& task);
/// Gives up soon, unless some guess is right much further than its size would explain. It does not try at all where
/// every move is short, and the rules do not speak of digits.
ProofAttempt glance_at_digits(const ProofTask& task);

}  // namespace lastmove
