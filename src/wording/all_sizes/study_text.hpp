// What a study found, in words: the answer first, then the table, the strategy and the reason.
#pragma once

#include "proof/kernel/theorems/theorem.hpp"
#include "queries/all_sizes/explanation.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// It goes under a heading that is already written.
void write_study(Document& document, const Study& study, const Explanation& explanation, const Solution& solution);

// The parts that also stand beside a theorem.
void write_answer_of(Document& document, const Study& study);
/// Empty unless one player comes to lose every time. It `concludes` a proof, or else leads an answer.
std::string sure_result(const Study& study, bool concludes);
void write_grundy_values(Document& document, const Study& study, const std::optional<Proved<Theorem>>& values);
void write_excerpt(Document& document, const Study& study);
/// The same without its heading.
void write_table_of(Document& document, const Study& study);
/// The last line of a proof: the answer, in the players' names.
void write_conclusion(Document& document, const Study& study);
/// For a game of many heaps that has no `start` line.
std::string start_hint();

/// With a full stop, unless it ends in a list that trails off.
std::string stopped(const std::string& sentence, bool trails_off);
/// Unless the study is proved, the sentence says that it is only checked.
std::string as_far_as_known(const Study& study, const std::string& sentence);
const Period* period_to_tell(const Study& study);

}  // namespace lastmove
