// Bytes as text, by RFC 4648. Debian and conda-forge have no small library for it in common.
#pragma once

#include <string>
#include <string_view>

namespace lastmove {

std::string base64(std::string_view bytes);
/// Empty if the text is not base64.
std::string from_base64(std::string_view text);

}  // namespace lastmove
