// Decides a claim about every size of one pile, given results that are proved to repeat.
//
// The claim is asked about a whole class of sizes, first + step * x, at once. That gives its answer at the first of
// them, and the next x at which the answer could be another. A class on which the results do not repeat is split.
#pragma once

#include "queries/claims/claim.hpp"
#include "queries/question.hpp"

namespace lastmove {

/// It finds nothing either way if the claim needs more than sums, constant multiples and remainders.
ClaimSearch search_periods(const Instance& instance, const Question& question, int mover, Oracle& oracle,
                           Budget& budget);

}  // namespace lastmove
