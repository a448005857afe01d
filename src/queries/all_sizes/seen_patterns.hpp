// What repeats in the table of the starts from 0 to `last`. It may fail beyond them.
#pragma once

#include "proof/kernel/facts/patterns.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

std::optional<Seen<Period>> see_period(const Instance& instance, Oracle& oracle, i64 last, Budget& budget);
std::optional<Seen<GrundyPattern>> see_grundy_pattern(const Instance& instance, Oracle& oracle, i64 last,
                                                      Budget& budget);

}  // namespace lastmove
