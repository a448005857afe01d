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

/// `read_file` gives the sheets that `bytes` hold.
using ReadFile = std::vector<Sheet> (*)(std::string_view bytes, const std::string& encoding, Budget& budget);
CheckWorking mark_table(Request request, std::string_view bytes, ReadFile read_file, Budget& budget);

}  // namespace lastmove
