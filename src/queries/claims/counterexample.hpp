// The position at which a claim fails: finding the least, confirming it, and showing why.
#pragma once

#include "queries/claims/claim.hpp"

namespace lastmove {

/// Asks the decider for the least position that satisfies `violation`.
ClaimSearch search_for_violation(const Obligations& obligations, const Expr& violation, const Claim& claim,
                                 Decider& decider);

/// Nothing unless the claim is false at these values of its slots. The results come from `results` or from `theorem`,
/// or else, if both are null, from the solvers.
std::optional<Counterexample> confirm_failure(const Instance& family, const Claim& claim, const Position& values,
                                              Oracle* results, const Proved<Theorem>* theorem, Budget& budget);

}  // namespace lastmove
