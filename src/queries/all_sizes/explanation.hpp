// Chooses the simplest argument that was checked.
#pragma once

#include "proof/kernel/arguments/reasoning.hpp"
#include "queries/all_sizes/study.hpp"

namespace lastmove {

/// With neither an argument nor a table, a proof can only be summarised.
struct Explanation {
  std::optional<Proved<Reasoning>> reasoning;
  std::optional<Study> table;  ///< of one pile to the end of its repeating window, or of a finite game
  std::vector<Expr> start;     ///< the slots of a start, in terms of its piles; empty if the memories have no formulas
  // Where every case is to be written out and there is no argument: all that the decider got.
  std::vector<Definition> definitions;
  std::vector<Obligation> steps;
  bool is_full = false;  ///< every case is to be written out
};

/// Null unless the argument has that form.
template <class Form>
const Form* form_of(const Explanation& explanation) {
  return explanation.reasoning ? std::get_if<Form>(&(*explanation.reasoning)->form) : nullptr;
}

/// `study` is one that proves the same results, or one that proves nothing.
Explanation explain_theorem(const Proved<Theorem>& theorem, Study study, const Options& options, Budget& budget);

/// For a study that is proved. Its own table is the argument, unless a shorter one is found.
Explanation explain_study(Study& study, const Options& options, Budget& budget);

}  // namespace lastmove
