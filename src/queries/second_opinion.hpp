// A guard against a fault in the checker itself.
#pragma once

#include "proof/kernel/theorems/theorem.hpp"

namespace lastmove {

/// Throws Refused unless the theorem agrees with the plain solver on a small box.
void hold_against_plain_solver(const Theorem& theorem, Budget& budget);

}  // namespace lastmove
