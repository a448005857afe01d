// Guesses the Grundy values of one part of a game from a table. Nothing here needs to be right.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// Linear on each class of remainders, but for a few small positions. The likeliest first.
std::vector<ValueCases> guess_values(const ProofTask& task, const Part& part);

}  // namespace lastmove
