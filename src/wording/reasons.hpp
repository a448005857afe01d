// Why a pattern goes on for ever, in words that a pupil could hand in.
#pragma once

#include "queries/all_sizes/study.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// Writes nothing unless the study has a proof of its own.
void write_reason(Document& document, const Study& study);

}  // namespace lastmove
