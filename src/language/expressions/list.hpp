// The items of a set as they were typed, with what stood between them.
#pragma once

#include <cstdint>
#include <vector>

#include "expr/expr.hpp"

namespace lastmove {

struct List {
  enum class Joint : std::uint8_t { None, Comma, Or, Semicolon, Space };

  std::vector<Expr> items;
  std::vector<Joint> joints;  ///< the one before each item

  [[nodiscard]] bool has(Joint joint) const;
  /// True if some item is a range, or another set.
  [[nodiscard]] bool has_a_set() const;
};

/// Fails where the joints suggest two lists, or a list and a start or a limit.
void refuse_lists_run_together(const List& list);

/// True of "from 1 to 3" and "at most 3", and false of "1 to 3". It is for a range or a run.
bool opens_with_a_word(const Expr& range);
/// "at most 5" or "at least 2", as against "from 1 to 5", `2..` and "any number".
bool is_a_limit(const Expr& e);

}  // namespace lastmove
