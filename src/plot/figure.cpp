#include "plot/figure.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"

namespace lastmove {
namespace {

using Anchor = Label::Anchor;
constexpr double kTickSize = 11;

/// An estimate, since an SVG is drawn in whatever font its reader has.
double length_of(std::string_view text, double size) {
  const auto digits = std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; });
  // Capitals, and the letters of most other alphabets, are wider than Latin small letters.
  const auto wide =
      std::ranges::count_if(to_code_points(text), [](char32_t c) { return (c >= U'A' && c <= U'Z') || c >= U'Ā'; });
  return size * (0.56 * display_width(text) + 0.1 * static_cast<double>(digits + wide));
}

std::string number_at(const Scale& scale, double value) {
  return std::to_string(scale.offset + scale.step * std::llround(value));
}

/// At most `most` whole values, spaced by 1, 2 or 5 times a power of ten.
std::vector<double> ticks(const Scale& scale, double most) {
  std::int64_t gap = 1;
  for (int i = 0; (scale.most - scale.least) / static_cast<double>(gap) > most; ++i)
    gap = i % 3 == 1 ? gap / 2 * 5 : gap * 2;
  const std::int64_t shift = scale.step == 1 ? scale.offset % gap : 0;
  std::vector<double> values;
  for (std::int64_t i = std::llround(std::ceil((scale.least + shift) / gap)); i * gap - shift <= scale.most; ++i)
    values.push_back(static_cast<double>(i * gap - shift));
  return values;
}

}  // namespace

Point Axes::at(double x, double y) const {
  return {area.corner.x + area.width * (x - across.least) / (across.most - across.least),
          area.corner.y + area.height * (up.most - y) / (up.most - up.least)};
}

Colour ink_on(Colour colour) {
  return 3 * (colour >> 16) + 6 * (colour >> 8 & 255) + (colour & 255) > 1300 ? 0x000000 : 0xFEFEFE;
}

std::string shortened(const std::string& text, double size, double room) {
  if (length_of(text, size) <= room) return text;
  std::u32string letters = to_code_points(text).substr(0, static_cast<std::size_t>(room));
  while (!letters.empty() && length_of(to_utf8(letters) + "…", size) > room) letters.pop_back();
  return to_utf8(letters) + "…";
}

Figure::Figure(const std::string& title, const std::string& subtitle) : drawing_{kWidth, 12, title} {
  paragraph(title, 18, kInk, 2);
  paragraph(subtitle, 12, kSoftInk, 4);
  take(12);
}

void Figure::paragraph(const std::string& text, double size, Colour colour, int most_lines) {
  drawing_.description += text + (text.ends_with('.') ? " " : ". ");
  std::string_view rest = text;
  for (int line = 1; line <= most_lines && !rest.empty(); ++line) {
    std::size_t end = std::min(rest.find(' '), rest.size());
    while (end < rest.size()) {
      const std::size_t next = std::min(rest.find(' ', end + 1), rest.size());
      if (length_of(rest.substr(0, next), size) > kWidth - 2 * kMargin) break;
      end = next;
    }
    const std::string words = std::string(rest.substr(0, end)) + (line == most_lines && end < rest.size() ? " …" : "");
    add(Label{{kMargin, take(1.5 * size) + 0.75 * size},
              shortened(words, size, kWidth - kMargin),
              size,
              Anchor::Start,
              colour});
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
}

Axes Figure::axes(Scale across, Scale up, double shape, bool ruled) {
  const double left = kMargin + 30 + length_of(number_at(up, up.most), kTickSize);
  const double label_width = length_of(number_at(across, across.most), kTickSize);
  const double width = std::min(kWidth - left - kMargin - label_width / 2, 600 / shape);
  const Axes axes{{{left, take(width * shape)}, width, width * shape}, std::move(across), std::move(up)};
  const double bottom = take(46);
  for (const double value : ticks(axes.up, std::max(2.0, axes.area.height / 36))) {
    const double y = axes.at(0, value).y;
    if (ruled) add(Path{{{left, y}, {left + width, y}}, 1, kRule});
    add(Path{{{left - 5, y}, {left, y}}, 1, kSoftInk});
    add(Label{{left - 8, y}, number_at(axes.up, value), kTickSize, Anchor::End, kSoftInk});
  }
  for (const double value : ticks(axes.across, std::max(1.0, width / (label_width + 30)))) {
    const double x = axes.at(value, 0).x;
    add(Path{{{x, bottom}, {x, bottom + 5}}, 1, kSoftInk});
    add(Label{{x, bottom + 14}, number_at(axes.across, value), kTickSize, Anchor::Middle, kSoftInk});
  }
  add(Path{{{left - 0.5, axes.area.corner.y}, {left - 0.5, bottom + 0.5}, {left + width, bottom + 0.5}}, 1, kSoftInk});
  add(Label{{left + width / 2, bottom + 33}, axes.across.name, 13, Anchor::Middle});
  add(Label{{kMargin + 6, bottom - axes.area.height / 2}, axes.up.name, 13, Anchor::Middle, kInk, true});
  return axes;
}

void Figure::legend(const std::vector<Key>& keys) {
  double x = kWidth;
  double y = 0;
  for (const auto& [text, colour, sign, sides] : keys) {
    const double width = 42 + length_of(text, 12);
    if (x + width > kWidth) {
      x = kMargin;
      y = take(24) + 12;
    }
    sides ? add(Marker{{x + 8, y}, 5, *sides, colour}) : add(Rectangle{{x, y - 8}, 16, 16, colour});
    if (!sign.empty()) add(Label{{x + 8, y}, sign, 11, Anchor::Middle, ink_on(colour)});
    add(Label{{x + 22, y}, shortened(text, 12, kWidth - x - 22)});
    x += width;
  }
}

Drawing Figure::finish() && {
  take(12);
  drawing_.height = std::ceil(drawing_.height);
  return std::move(drawing_);
}

}  // namespace lastmove
