// The bytes of a user's file, as text. iconv knows the encodings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lastmove {

inline constexpr std::string_view kAssumedEncoding = "Windows-1252";

/// True for UTF-8, and for UTF-16 and UTF-32 that show what they are. Such bytes need no --encoding.
bool is_unicode(std::string_view bytes);
/// Throws Error unless the name is empty, or that of an encoding.
void check_encoding(const std::string& name);

enum class Tabs : std::uint8_t { ToSpaces, Keep };
/// Composed UTF-8, with "\n" for any line ending. Bytes that are not Unicode are read in `encoding`, or if that is
/// empty, in kAssumedEncoding. What cannot be read becomes U+FFFD.
std::string decode_text(std::string_view bytes, const std::string& encoding = {}, Tabs tabs = Tabs::ToSpaces);

}  // namespace lastmove
