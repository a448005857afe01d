// Theorems made of sums and remainders: guess, complete, and check.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

ProofAttempt prove_by_formulas(const ProofTask& task);

}  // namespace lastmove
