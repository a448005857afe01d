// The words of the statements in Russian and Italian: `взять 1 из любой` is `take 1 from any`.
#pragma once

#include <map>
#include <string>

#include "language/tokens/lexer.hpp"

namespace lastmove {

/// Reads the words of each statement that opens with such a word as the English ones. Sentences are left alone.
void read_spellings(Tokens& tokens);

/// For each English word, its spelling in the reader's language. It is empty for English.
std::map<std::string, std::string> spellings();

}  // namespace lastmove
