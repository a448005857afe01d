// The `lastmove` program: a thin shell over the API.
#pragma once

namespace lastmove::cli {

/// Returns the exit status.
int run_program(int argc, const char* const* argv);

}  // namespace lastmove::cli
