// Text in any script.
#pragma once

#include <string>
#include <string_view>

namespace lastmove {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view text);
bool is_utf8(std::string_view bytes);
/// With each letter and its accents as one character, where Unicode has one.
std::string composed(const std::string& text);
/// With accents dropped, and signs spelt out where Unicode says how. Any other character becomes its number: <U+0416>.
std::string to_ascii(std::string_view text);

/// The columns that the text takes up on a terminal. Colour codes take none.
int display_width(std::string_view text);
bool is_control(char32_t c);
bool is_letter(char32_t c);
bool is_mark(char32_t c);
bool is_space(char32_t c);
/// Characters that show nothing, such as zero-width spaces and direction marks.
bool is_invisible(char32_t c);
std::string lower_case(std::string_view text);
/// Equal for names that differ only in case, in ё and е, or in Cyrillic and Greek letters that look like Latin ones.
std::string look_of(std::string_view name);

}  // namespace lastmove
