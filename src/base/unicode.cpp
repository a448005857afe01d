#include "base/unicode.hpp"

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

/// Decodes UTF-8, and passes each byte that does not fit through `stray`.
template <class Stray>
std::u32string read_utf8(std::string_view text, Stray stray) {
  std::u32string result;
  while (!text.empty()) {
    utf8proc_int32_t c = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &c);
    result += length > 0 ? static_cast<char32_t>(c) : stray(static_cast<unsigned char>(text.front()));
    text.remove_prefix(length > 0 ? length : 1);
  }
  return result;
}

char32_t from_windows_1252(unsigned char byte) {
  switch (byte) {
    case 0x85: return U'…';
    case 0x96: return U'–';
    case 0x97: return U'—';
    default: return byte < 0xA0 ? kReplacement : byte;
  }
}

std::u32string read_units(std::string_view bytes, std::size_t size, bool big_endian) {
  std::u32string result;
  for (; bytes.size() >= size; bytes.remove_prefix(size)) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian ? i : size - 1 - i]);
    }
    if (unit >> 10 == 0x37 && !result.empty() && result.back() >> 10 == 0x36) {  // a surrogate pair
      result.back() = 0x10000 + ((result.back() & 0x3FF) << 10 | (unit & 0x3FF));
    } else {
      result += unit;
    }
  }
  if (!bytes.empty() && bytes != "\n") result += kReplacement;
  return result;
}

std::u32string read_any_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return read_units(bytes, 4, false);
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return read_units(bytes, 4, true);
  if (bytes.starts_with("\xFF\xFE")) return read_units(bytes, 2, false);
  if (bytes.starts_with("\xFE\xFF")) return read_units(bytes, 2, true);
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return read_units(bytes, 2, bytes[0] == 0);
  return read_utf8(bytes, from_windows_1252);
}

}  // namespace

std::u32string to_code_points(std::string_view text) {
  return read_utf8(text, [](unsigned char) { return kReplacement; });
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

std::string decode_text(std::string_view bytes, bool keep_tabs) {
  std::u32string text;
  char32_t previous = 0;
  for (const char32_t c : read_any_encoding(bytes)) {
    const bool breaks_line = c == U'\r' || c == U'\n' || c == 0x85 || c == 0x2028 || c == 0x2029;
    if (breaks_line) {
      if (c != U'\n' || previous != U'\r') text += U'\n';
    } else if (c == U'\t' || c == U'\f') {
      text += keep_tabs && c == U'\t' ? c : U' ';
    } else if (c != 0xFEFF && c != 0x1A) {  // byte-order mark, DOS end of file
      text += category(c) == UTF8PROC_CATEGORY_CC ? kReplacement : c;
    }
    previous = c;
  }
  const std::string plain = to_utf8(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(utf8proc_NFC(bytes_of(plain)), &std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : plain;
}

int display_width(std::string_view text) {
  int width = 0;
  bool in_colour_code = false;
  for (const char32_t c : to_code_points(text)) {
    if (c == U'\x1b' || in_colour_code) {
      in_colour_code = c != U'm';
    } else {
      width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(c));
    }
  }
  return width;
}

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
  constexpr std::u32string_view kForeign = U"аевкмнорстухіјѕпАВЕКМНОРСТХοκνρΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
  constexpr std::u32string_view kLatin = U"aebkmhopctyxijsnabekmhopctxokvpabezhikmnoptyx";
  static_assert(kForeign.size() == kLatin.size());
  std::u32string letters = to_code_points(name);
  for (char32_t& c : letters) {
    if (const auto at = kForeign.find(c); at != std::u32string_view::npos) c = kLatin[at];
  }
  return lower_case(to_utf8(letters));
}

}  // namespace lastmove
