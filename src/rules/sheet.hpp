// The cells of a file that a spreadsheet has saved.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lastmove {

struct SheetCell {
  std::string text;  ///< without the spaces round it; never empty
  int row = 0;       ///< from 0
  int column = 0;
};

using Sheet = std::vector<SheetCell>;  ///< the cells that hold something, row by row

/// One reading for each separator that the file may have: a comma, a semicolon, a tab or `|`. Throws Error for a file
/// that is not text, or is too large.
std::vector<Sheet> read_sheet(std::string_view bytes);

/// "K2", as a spreadsheet names it.
std::string cell_name(int row, int column);

}  // namespace lastmove
