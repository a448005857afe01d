// An .xlsx workbook, written row by row in the SpreadsheetML of ECMA-376. conda-forge has no library that does it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sheets/xlsx/archive.hpp"
#include "wording/document.hpp"

namespace lastmove {

/// What stays in view as a sheet scrolls.
enum class Frozen : std::uint8_t { Nothing, FirstRow, FirstColumn };

class WorkbookWriter {
 public:
  /// `widths` are those of the columns' texts.
  void start_sheet(const std::string& name, const std::vector<int>& widths, Frozen frozen);
  /// A row that holds one sentence.
  void say(const std::string& text);
  /// A row of headings; or of `labels` headings, and then cells in the colours of their tones.
  void add(const Line& line, bool headings, int labels);
  std::string finish();

 private:
  void start_part(const std::string& path, std::string_view xml);
  void end_sheet();
  void add_row(const std::string& cells);

  ArchiveWriter archive_;
  std::vector<std::string> sheet_names_;
  int row_ = 1;
};

}  // namespace lastmove
