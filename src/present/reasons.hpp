// Why a pattern goes on for ever, in words that a pupil could hand in.
#pragma once

#include "present/document.hpp"
#include "solve/study.hpp"

namespace lastmove {

/// Writes nothing unless the answer is proved.
void write_reason(Document& document, const SolutionWorking& work);

}  // namespace lastmove
