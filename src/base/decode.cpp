#include "base/decode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <array>
#include <cerrno>
#include <optional>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "lastmove/error.hpp"

namespace lastmove {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::string name;
  std::size_t unit = 1;  // bytes
};

/// Released game files include UTF-16 without a byte-order mark. Rules start with an ASCII sign, so one byte is zero.
std::optional<Encoding> wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return Encoding{"UTF-32", 4};
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return Encoding{"UTF-16", 2};
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  return Encoding{bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE", 2};
}

class Converter {
 public:
  explicit Converter(Encoding from) : from_(std::move(from)), handle_(iconv_open("UTF-8", from_.name.c_str())) {
    if (reinterpret_cast<std::intptr_t>(handle_) != -1) return;
    throw Error(tr("There is no encoding called `{name}`.", from_.name),
                tr("Give its usual name, such as windows-1251, koi8-r or iso-8859-2."));
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(handle_); }

  /// `stray` gives the text for a unit that the encoding does not have.
  template <class Stray>
  std::string convert(std::string bytes, Stray stray) {
    std::string text;
    std::array<char, 4096> buffer{};
    char* in = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
      char* out = buffer.data();
      std::size_t room = buffer.size();
      const bool stuck = iconv(handle_, &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
      text.append(buffer.data(), out);
      if (!stuck) continue;
      const std::string_view unit(in, std::min(from_.unit, left));
      text += stray(unit);
      in += unit.size();
      left -= unit.size();
    }
    return text;
  }

 private:
  Encoding from_;
  iconv_t handle_;
};

/// A shell adds a lone "\n" even to UTF-16.
std::string unreadable(std::string_view unit) { return unit == "\n" ? "\n" : "\uFFFD"; }

std::string as_utf8(std::string_view bytes, const std::string& encoding) {
  if (const auto wide = wide_encoding(bytes)) return Converter(*wide).convert(std::string(bytes), unreadable);
  if (is_utf8(bytes) && bytes.find('\0') == std::string_view::npos) return std::string(bytes);
  if (!encoding.empty()) return Converter({encoding}).convert(std::string(bytes), unreadable);
  // Released game files may be UTF-8 with a few bytes of the other encoding among it.
  Converter assumed({std::string(kAssumedEncoding)});
  return Converter({"UTF-8"}).convert(
      std::string(bytes), [&](std::string_view byte) { return assumed.convert(std::string(byte), unreadable); });
}

}  // namespace

bool is_unicode(std::string_view bytes) { return wide_encoding(bytes) || is_utf8(bytes); }

void check_encoding(const std::string& name) {
  if (!name.empty()) Converter({name}).convert("", unreadable);
}

std::string decode_text(std::string_view bytes, const std::string& encoding, Tabs tabs) {
  constexpr char32_t kByteOrderMark = 0xFEFF;
  constexpr char32_t kDosEndOfFile = 0x1A;
  std::u32string text;
  char32_t previous = 0;
  for (const char32_t c : to_code_points(as_utf8(bytes, encoding))) {
    if (U"\r\n\u0085\u2028\u2029"sv.find(c) != std::u32string_view::npos) {
      if (c != U'\n' || previous != U'\r') text += U'\n';
    } else if (c == U'\t' || c == U'\f') {
      text += tabs == Tabs::Keep && c == U'\t' ? c : U' ';
    } else if (c != kByteOrderMark && c != kDosEndOfFile) {
      text += is_control(c) ? U'\uFFFD' : c;
    }
    previous = c;
  }
  return composed(to_utf8(text));
}

}  // namespace lastmove
