// What every certificate says in its comments.
#pragma once

#include <string>

#include "proof/kernel/theorem.hpp"

namespace lastmove {

/// The rules, and the induction that joins the steps.
std::string preamble_of(const Theorem& theorem);

/// Wraps `text` as lines that start with `mark`, so that none of it can be read as anything but a comment.
std::string as_comment(char mark, std::string_view text);

}  // namespace lastmove
