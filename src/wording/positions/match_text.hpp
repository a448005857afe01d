// What is said during a game against the solver.
#pragma once

#include "play/match.hpp"

namespace lastmove {

/// Match::play, which also takes a move in the words that are printed for it, in any language.
void play_as_typed(Match& match, std::string_view typed);

/// "You play A. The solver plays B."
std::string sides_words(const Match& match);
/// "A: take 4, leaving 17."
std::string turn_words(const Match& match, std::size_t turn);
std::string hint_words(Match& match);
/// Who has won and why, and where a person who lost went wrong.
std::vector<std::string> ending_words(Match& match);

}  // namespace lastmove
