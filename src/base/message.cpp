#include "base/message.hpp"

#include <algorithm>
#include <utility>

namespace lastmove {
namespace {

constexpr std::size_t kMostDigits = 40;

thread_local Reader current_reader;

}  // namespace

const Reader& Reader::current() { return current_reader; }
Reader::Use::Use(const Reader& reader) : before_(std::exchange(current_reader, reader)) {}
Reader::Use::~Use() { current_reader = before_; }

std::string message::key_of(std::string_view context, std::string_view text) {
  return fmt::format("{}\x04{}", context, text);
}

std::string message::filled(std::string_view key, std::string_view english, const std::optional<Number>& count,
                            std::span<const std::string_view> names, std::span<const std::string> values) {
  const Catalogue* catalogue = current_reader.catalogue;
  const std::string form =
      catalogue != nullptr && !key.empty() ? catalogue->translate(key, english, count) : std::string(english);
  std::string text;
  for (std::string_view rest = form; !rest.empty();) {
    const std::string_view name = placeholder_at(rest);
    const std::string_view piece = name.empty() ? rest.substr(0, rest.find('{', 1)) : name;
    rest.remove_prefix(piece.size());
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
      text += values[found - names.begin()];
    } else {
      text += count && name == kCount ? grouped(*count) : piece;
    }
  }
  return text;
}

std::string sentences(std::initializer_list<std::string> parts) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() || part.empty() ? "" : " ") + part;
  return text;
}

std::string ungrouped(const Number& x) { return x.to_string().size() > kMostDigits ? grouped(x) : x.to_string(); }

std::string grouped(const Number& x) {
  constexpr std::size_t kEnds = 6;
  if (x < 0) return "-" + grouped(-x);
  std::string digits = x.to_string();
  if (digits.size() > kMostDigits)
    return tr("{first}…{last} ({length} digits)", digits.substr(0, kEnds), digits.substr(digits.size() - kEnds),
              digits.size());
  if (digits.size() < 5) return digits;
  const std::string gap = tr_in("between groups of three digits", ",");
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, gap);
  return digits;
}

}  // namespace lastmove
