// Games with scores, in words.
#pragma once

#include "queries/all_sizes/study.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {

/// The answer for all sizes, as far as it is known.
void write_leads(Document& document, const Study& study);
/// How a cell follows from those that its moves lead to.
std::string how_leads_are_found(const Instance& instance);
/// Why a position has its lead, in a sentence or two.
std::string why_that_lead(const Instance& instance, const State& state, int mover, const Advice& advice,
                          decltype(move_words)& words_for);
/// "take 5, leaving 12, for 5 points"
std::string with_points(const std::string& move, const Number& points);

}  // namespace lastmove
