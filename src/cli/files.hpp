// Reading GAME and writing results.
#pragma once

#include <string>
#include <string_view>

namespace lastmove::cli {

/// GAME is `-` for standard input, a file, the name of an example, or else the rules themselves.
std::string read_game(const std::string& game);
/// To standard output if `path` is empty. A failed write leaves an existing file as it was.
void write_result(const std::string& path, std::string_view text);

}  // namespace lastmove::cli
