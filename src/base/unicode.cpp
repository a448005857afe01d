#include "base/unicode.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace lastmove {
namespace {

constexpr char32_t kReplacement = U'\uFFFD';

utf8proc_category_t category(char32_t c) { return utf8proc_category(static_cast<utf8proc_int32_t>(c)); }

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// The text must have no zero byte.
std::string normalised(const std::string& text, utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*)) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(form(bytes_of(text)), &std::free);
  return result ? reinterpret_cast<const char*>(result.get()) : text;
}

}  // namespace

std::u32string to_code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    utf8proc_int32_t c = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &c);
    result += length > 0 ? static_cast<char32_t>(c) : kReplacement;
    text.remove_prefix(length > 0 ? length : 1);
  }
  return result;
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  for (const char32_t c : text) {
    const auto code = static_cast<utf8proc_int32_t>(c);
    std::string bytes(4, '\0');
    bytes.resize(utf8proc_encode_char(utf8proc_codepoint_valid(code) ? code : static_cast<int>(kReplacement),
                                      reinterpret_cast<utf8proc_uint8_t*>(bytes.data())));
    result += bytes;
  }
  return result;
}

bool is_utf8(std::string_view bytes) { return is_ascii(bytes) || to_utf8(to_code_points(bytes)) == bytes; }

std::string composed(const std::string& text) { return normalised(text, utf8proc_NFC); }

std::string to_ascii(std::string_view text) {
  std::string result;
  for (const char32_t c : to_code_points(text)) {
    std::u32string parts = to_code_points(normalised(to_utf8({&c, 1}), utf8proc_NFKD));
    std::erase_if(parts, is_mark);
    const std::string plain = to_utf8(parts);
    result += is_ascii(plain) ? plain : fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(c));
  }
  return result;
}

int display_width(std::string_view text) {
  int width = 0;
  bool in_colour_code = false;
  for (utf8proc_ssize_t length = 0; !text.empty(); text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1))) {
    utf8proc_int32_t c = 0;
    length = utf8proc_iterate(bytes_of(text), std::ssize(text), &c);
    if (length <= 0) c = kReplacement;
    if (c == U'\x1b' || in_colour_code) {
      in_colour_code = c != U'm';
    } else {
      width += utf8proc_charwidth(c);
    }
  }
  return width;
}

bool is_control(char32_t c) { return category(c) == UTF8PROC_CATEGORY_CC; }
bool is_letter(char32_t c) { return category(c) >= UTF8PROC_CATEGORY_LU && category(c) <= UTF8PROC_CATEGORY_LO; }
bool is_mark(char32_t c) { return category(c) >= UTF8PROC_CATEGORY_MN && category(c) <= UTF8PROC_CATEGORY_ME; }
bool is_space(char32_t c) { return category(c) == UTF8PROC_CATEGORY_ZS; }
bool is_invisible(char32_t c) { return category(c) == UTF8PROC_CATEGORY_CF; }

std::string lower_case(std::string_view text) {
  std::u32string letters = to_code_points(text);
  for (char32_t& c : letters) c = static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(c)));
  return to_utf8(letters);
}

std::string look_of(std::string_view name) {
  constexpr std::u32string_view kForeign = U"ёЁаевкмнорстухіјѕпАВЕКМНОРСТХοκνρΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
  constexpr std::u32string_view kLatin = U"eeaebkmhopctyxijsnabekmhopctxokvpabezhikmnoptyx";
  static_assert(kForeign.size() == kLatin.size());
  std::u32string letters = to_code_points(name);
  for (char32_t& c : letters) {
    if (const auto at = kForeign.find(c); at != std::u32string_view::npos) c = kLatin[at];
  }
  return lower_case(to_utf8(letters));
}

}  // namespace lastmove
