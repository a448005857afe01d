// A claim as it is typed: a condition, or else a headline of the game's own answer, in any language.
#pragma once

#include "queries/all_sizes/proof.hpp"

namespace lastmove {

ProofWorking prove_typed_claim(const Request& request, const std::shared_ptr<const Instance>& instance,
                               std::string_view claim, const Options& options, Budget& budget);

}  // namespace lastmove
