// Results at starts that are not known in advance, such as those that `grundy(2n)` asks about.
#pragma once

#include "solvers/oracle.hpp"

namespace lastmove {

/// Solves the region of `demand` when it is first read, and a region twice as large whenever a start outside is read.
std::unique_ptr<Oracle> solve_as_read(const Instance& instance, Demand demand, Budget& budget);

}  // namespace lastmove
