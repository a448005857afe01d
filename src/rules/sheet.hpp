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

/// The cells that hold something, row by row. The separator may be a comma, a semicolon, a tab or `|`: the one that
/// gives the most cells is taken. Throws Error for a file that is not text, or is too large.
std::vector<SheetCell> read_sheet(std::string_view bytes);

/// "K2", as a spreadsheet names it.
std::string cell_name(int row, int column);

}  // namespace lastmove
