// Why a pattern goes on for ever, in words that a pupil could hand in.
#pragma once

#include "present/page.hpp"
#include "solve/study.hpp"

namespace lastmove {

/// Writes nothing unless the answer is proved.
void write_reason(Page& page, const SolutionWorking& work);

}  // namespace lastmove
