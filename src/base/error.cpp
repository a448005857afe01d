#include "lastmove/error.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

/// The line, cut down to the part around the place, with a row of ^ under it.
std::string pointed_line(const Place& place) {
  constexpr std::size_t kMargin = 60;
  const std::u32string line = to_code_points(place.line_text);
  const std::size_t start = std::min<std::size_t>(place.column - 1, line.size());
  const std::size_t length = std::min({static_cast<std::size_t>(place.length), line.size() - start, kMargin});
  const std::size_t from = start > kMargin ? start - kMargin : 0;
  const std::string before = (from > 0 ? "…" : "") + to_utf8(line.substr(from, start - from));
  const std::string marked = to_utf8(line.substr(start, length));
  const std::string after =
      to_utf8(line.substr(start + length, kMargin)) + (line.size() > start + length + kMargin ? "…" : "");
  return fmt::format("\n  {}\n    {}{}{}\n    {}{}",
                     tr("in {source}, line {line}:", translated(place.source), place.line), before, marked, after,
                     std::string(display_width(before), ' '), std::string(std::max(1, display_width(marked)), '^'));
}

}  // namespace

Error::Error(std::string message, std::string hint, std::optional<Place> place)
    : std::runtime_error(message + (place ? pointed_line(*place) : "") + (hint.empty() ? "" : "\n  " + hint)),
      message_(std::move(message)),
      hint_(std::move(hint)),
      place_(std::move(place)) {}

}  // namespace lastmove
