// From the working behind an answer to its public fields. A status is read off the evidence, and never set.
#pragma once

#include "queries/all_sizes/solution.hpp"

namespace lastmove {

Proof publish(std::shared_ptr<const ProofWorking> work, Answer answer);
Solution publish(SolutionWorking work, Answer answer);
PositionSolution publish(PositionWorking work, Answer answer);

}  // namespace lastmove
