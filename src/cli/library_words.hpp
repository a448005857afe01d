// What CLI11 would say in English, as messages of our own.
#pragma once

#include <CLI/CLI.hpp>

#include "lastmove/error.hpp"

namespace lastmove {

/// Before any command or option is added, since they inherit it.
void translate_help(CLI::App& program);
Error mistake_in(const CLI::App& program, const CLI::ParseError& error);

}  // namespace lastmove
