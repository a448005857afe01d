// The starts that are decided within two moves, in the words of the school exam that asks for them.
#pragma once

#include "queries/ranges/openings.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// It goes under a heading that is already written.
void write_openings(Document& document, const Instance& instance, const Openings& openings);

/// The question, the answer and the reason.
void write_range_of_starts(Document& document, const Instance& instance, const Openings& openings);

}  // namespace lastmove
