// Text and bytes made safe to stand inside another format.
#pragma once

#include <string>
#include <string_view>

namespace lastmove {

/// For HTML and XML, in an element or in a quoted attribute. Control characters, which XML forbids, become spaces.
std::string escape_markup(std::string_view text);
std::string base64(std::string_view bytes);

}  // namespace lastmove
