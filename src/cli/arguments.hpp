// The command line, as text. CLI11 is slow to compile, so only arguments.cpp sees it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lastmove/options.hpp"

namespace lastmove::cli {

struct Arguments {
  std::string command;
  std::string game;
  Options options;
  SweepOptions sweep;
  std::vector<std::string> files;
  std::optional<std::string> at;
  std::string where;
  std::string claim;
  std::string certificate;
  std::string show = "outcome";
  std::string format = "text";
  std::string output;
  bool count = false;
  bool json = false;
};

/// Throws Error on a mistake. Returns nothing if it has answered --help or --version.
std::optional<Arguments> read_arguments(int argc, const char* const* argv);

}  // namespace lastmove::cli
