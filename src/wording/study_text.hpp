// What a study found, in words: the answer first, then the table, the strategy and the reason.
#pragma once

#include "proof/kernel/theorem.hpp"
#include "queries/all_sizes/study.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// It goes under a heading that is already written. `stop` is the limit that kept it from a proof.
void write_study(Document& document, const Study& study, std::optional<Stop> stop,
                 const std::optional<Proved<Theorem>>& values = {});

// The parts that also stand beside a theorem.
void write_grundy_values(Document& document, const Study& study, const std::optional<Proved<Theorem>>& values);
void write_excerpt(Document& document, const Study& study);
void write_how_to_avoid_losing(Document& document);
void write_tip_on_moves(Document& document);

}  // namespace lastmove
