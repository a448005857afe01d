// Text made safe to stand inside markup.
#pragma once

#include <string>
#include <string_view>

namespace lastmove {

/// For HTML and XML, in an element or in a quoted attribute. Control characters, which XML forbids, become spaces.
std::string escape_markup(std::string_view text);

}  // namespace lastmove
