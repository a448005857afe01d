// Results at any size, read off a theorem.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// For the member of the theorem's family in which the parameters have these values.
std::unique_ptr<Oracle> theorem_oracle(Proved<Theorem> theorem, Budget& budget, Fields parameters = {});

}  // namespace lastmove
