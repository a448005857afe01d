// A table made by hand, beside the true one.
#pragma once

#include "queries/ranges/table.hpp"
#include "sheets/hand_table.hpp"

namespace lastmove {

struct CheckWorking {
  HandTable given;
  TableWorking truth;

  /// Null if the position does not exist, or if a limit cut the table short.
  [[nodiscard]] const Row* row_of(const Mark& mark) const;
  /// Nothing if it is unknown.
  [[nodiscard]] std::optional<bool> is_right(const Mark& mark) const;
};

struct TableToMark {
  std::vector<Sheet> sheets;
  std::string marks;  ///< the text of --marks
  std::vector<std::string> own_texts;
};

/// Throws Error where the table has fewer mistakes if it is read in another usual way.
CheckWorking mark_table(Request request, const TableToMark& table, Budget& budget);

[[noreturn]] void refuse_long_table();

}  // namespace lastmove
