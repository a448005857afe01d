// The cells of a file that a spreadsheet has saved.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"

namespace lastmove {

struct SheetCell {
  std::string text;  ///< without the spaces round it; never empty
  int row = 0;       ///< from 0
  int column = 0;
};

struct Sheet {
  std::vector<SheetCell> cells;  ///< those that hold something
  std::string name;              ///< in a workbook of several sheets

  /// Adds the cell, unless it holds only spaces.
  void add(std::u32string text, int row, int column);
};

bool is_workbook(std::string_view bytes);

/// Its cells are parted by `|`, or by the tab, semicolon or comma that most lines have, or else by spaces.
Sheet read_sheet(std::string_view bytes, const std::string& encoding, Budget& budget);

/// "K2", as a spreadsheet names it.
std::string cell_name(int row, int column);

}  // namespace lastmove
