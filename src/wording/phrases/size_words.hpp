// Sets of pile sizes, in words and as conditions.
#pragma once

#include "queries/all_sizes/study.hpp"

namespace lastmove {

/// Sizes that a study has listed.
struct SizeWords {
  std::string text;         ///< such as "0, 3, 6 or any size from 12 on"; empty if none is listed
  bool is_whole = false;    ///< it names them all, for ever
  bool trails_off = false;  ///< it ends in "…"
};

/// Where the mover loses, and where it is a draw.
SizeWords losing_sizes(const Study& study, int mover);
SizeWords drawn_sizes(const Study& study, int mover);

/// The same sizes as a condition on the pile; null unless the period is proved, and all of it is listed.
Expr size_condition(const Study& study, const std::vector<i64>& listed);

}  // namespace lastmove
