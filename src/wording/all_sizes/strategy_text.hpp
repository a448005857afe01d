// How to win, in words.
#pragma once

#include "queries/all_sizes/explanation.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// With its heading.
void write_strategy(Document& document, const Study& study);

// The parts that also stand beside a theorem.
void write_how_to_avoid_losing(Document& document, const Instance& instance);
void write_tip_on_moves(Document& document);

}  // namespace lastmove
