// What every certificate says in its comments.
#pragma once

#include <string>

#include "proof/kernel/theorems/theorem.hpp"

namespace lastmove {

/// As they were typed, with the values of their parameters.
std::string rules_of(const Instance& instance);
/// The rules, and the induction that joins the steps.
std::string preamble_of(const Theorem& theorem);

/// Wraps `text` as lines that start with `mark`, so that none of it can be read as anything but a comment.
std::string as_comment(std::string_view mark, std::string_view text);

}  // namespace lastmove
