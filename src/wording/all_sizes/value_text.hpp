// Grundy formulas and their proofs, in words.
#pragma once

#include "proof/kernel/facts/levine.hpp"
#include "proof/kernel/theorems/theorem.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// These take a theorem with a Grundy formula.
void write_values(Document& document, const Theorem& theorem);
/// Only if it fits in a sentence.
void write_values_briefly(Document& document, const Theorem& theorem);
void write_proof_of_values(Document& document, const Theorem& theorem);

void write_window(Document& document, const Instance& instance, const Window& window);

}  // namespace lastmove
