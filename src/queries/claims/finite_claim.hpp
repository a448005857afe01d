// A claim about a finite game is checked start by start inside a box. Outside it the game is over before it begins, so
// it is the same as a game with no moves, and the decider can settle the claim there.
#pragma once

#include "queries/claims/claim.hpp"

namespace lastmove {

/// The largest piles of the box: far enough out that the other starts which the claim names are most likely over too.
Position box_to_search(const Region& live, const Claim& claim);

/// It finds nothing either way if the claim or the ends of the game are not linear.
ClaimSearch search_outside(const Instance& instance, const Claim& claim, const Region& live, const Position& box,
                           Decider& decider);

}  // namespace lastmove
