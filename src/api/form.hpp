// Rules as the page's form holds them. web/rules/form-rules.js describes that, and writes it back as rules.
#pragma once

#include <nlohmann/json.hpp>

#include "language/game.hpp"

namespace lastmove {

/// Null unless the form can hold the game.
nlohmann::json form_of(const Game& game);

}  // namespace lastmove
