// `play`: a game in the terminal.
#pragma once

#include "api/command.hpp"

namespace lastmove::cli {

/// Returns when the person quits or the input ends.
void play(const Command& command, std::string_view people);

}  // namespace lastmove::cli
