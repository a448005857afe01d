// The cells of an .xlsx workbook. Only workbook.cpp sees pugixml, which reads its parts.
#pragma once

#include "sheets/sheet.hpp"

namespace lastmove {

/// The sheets that are not hidden. A formula counts as the value that was saved with it. Throws Error for any other
/// kind of workbook.
std::vector<Sheet> read_workbook(std::string_view bytes, Budget& budget);

}  // namespace lastmove
