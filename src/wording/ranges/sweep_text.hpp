// The parts of a sweep's text, for writing it while it runs.
#pragma once

#include "lastmove/sweep.hpp"
#include "sweep/working.hpp"
#include "wording/document.hpp"

namespace lastmove {

Document read_back(const SweepPlan& plan);
Cells sweep_headings(const SweepPlan& plan);
Cells sweep_cells(const SweepPlan& plan, const Sweep::Row& row);
void write_summary(Document& document, const SweepWorking& work, const Sweep& sweep);

/// What its law was checked for: "k = 3..64".
std::string checked_range(const Sweep& sweep);

}  // namespace lastmove
