// The bytes of a user's file, as text. iconv knows the encodings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lastmove {

/// A table keeps its tabs.
enum class Input : std::uint8_t { Rules, Table };

/// Throws Error unless the name is empty, or that of an encoding.
void check_encoding(const std::string& name);

/// Reads UTF-8, or else what a byte-order mark or `encoding` names, and gives its plain_text. Throws Error otherwise.
std::string decode_text(std::string_view bytes, const std::string& encoding = {}, Input input = Input::Rules);

/// Composed, with "\n" for any line ending, and U+FFFD for other control characters.
std::string plain_text(std::string_view utf8, Input input);

}  // namespace lastmove
