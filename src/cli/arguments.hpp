// The command line, as text. CLI11 is slow to compile, so only arguments.cpp and library_words.cpp see it.
#pragma once

#include "api/command.hpp"

namespace lastmove::cli {

struct Arguments {
  Command command;  ///< all but its rules and its table to check, which are still to be read
  std::string game;
  std::optional<std::string> check;
  std::vector<std::string> files;
  std::string certificate;
  std::string people;
  int port = 8372;
  Format format = Format::Text;
  std::string output;  ///< empty for standard output
};

/// The value of --lang, or "". It is needed before the other arguments are read, for their help and their errors.
std::string language_asked(int argc, const char* const* argv);

/// Throws Error on a mistake. Returns nothing if it has answered --help or --version.
std::optional<Arguments> read_arguments(int argc, const char* const* argv);

}  // namespace lastmove::cli
