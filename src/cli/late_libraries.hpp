// cmake/LateLibraries.cmake says why the program starts without some of its libraries.
#pragma once

namespace lastmove::cli {

/// Before serving, or reading or writing a workbook.
void load_late_libraries();

}  // namespace lastmove::cli
