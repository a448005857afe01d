#include <fmt/format.h>

#include <array>
#include <cmath>
#include <numbers>

#include "base/base64.hpp"
#include "base/markup.hpp"
#include "formats/files/images.hpp"

namespace lastmove {
namespace {

std::string paint(std::string_view property, Colour colour) {
  const std::string_view name =
      colour == kPaper ? "paper"
                       : (colour == kInk ? "ink" : (colour == kSoftInk ? "soft" : (colour == kRule ? "rule" : "")));
  return fmt::format("{}=\"#{:06x}\"{}", property, colour,
                     name.empty() ? "" : fmt::format(" class=\"{}-{}\"", name, property));
}

std::string place(const Rectangle& box) {
  return fmt::format(R"(x="{:.5g}" y="{:.5g}" width="{:.5g}" height="{:.5g}")", box.corner.x, box.corner.y, box.width,
                     box.height);
}

std::string listed(const std::vector<Point>& points) {
  std::string text;
  for (const auto& [x, y] : points) text += fmt::format("{}{:.5g},{:.5g}", text.empty() ? "" : " ", x, y);
  return text;
}

std::string element(const Rectangle& box) {
  return fmt::format("<rect {} {} shape-rendering=\"crispEdges\"/>\n", place(box), paint("fill", box.colour));
}

std::string element(const Path& path) {
  return fmt::format("<polyline points=\"{}\" fill=\"none\" {} stroke-width=\"{:.3g}\"/>\n", listed(path.points),
                     paint("stroke", path.colour), path.width);
}

std::string element(const Marker& marker) {
  if (marker.sides > 0)
    return fmt::format("<polygon points=\"{}\" {}/>\n", listed(corners_of(marker)), paint("fill", marker.colour));
  return fmt::format("<circle cx=\"{:.5g}\" cy=\"{:.5g}\" r=\"{:.3g}\" {}/>\n", marker.centre.x, marker.centre.y,
                     marker.radius, paint("fill", marker.colour));
}

std::string element(const Label& label) {
  constexpr std::array kAnchors{"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
  const auto [x, y] = label.at;
  return fmt::format(
      "<text x=\"{:.5g}\" y=\"{:.5g}\" font-size=\"{:.3g}\" {}{}{}>{}</text>\n", x, y + kBaseline * label.size,
      label.size, paint("fill", label.colour), kAnchors[static_cast<int>(label.anchor)],
      label.upwards ? fmt::format(" transform=\"rotate(-90 {:.5g} {:.5g})\"", x, y) : "", escape_markup(label.text));
}

std::string element(const Bitmap& bitmap) {
  return fmt::format(
      "<image {} preserveAspectRatio=\"none\"{} xlink:href=\"data:image/png;base64,{}\"/>\n", place(bitmap.area),
      bitmap.columns <= bitmap.area.width ? " style=\"image-rendering:pixelated\"" : "", base64(encode_png(bitmap)));
}

}  // namespace

std::vector<Point> corners_of(const Marker& marker) {
  const int sides = marker.sides > 0 ? marker.sides : 20;
  std::vector<Point> corners;
  for (int i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    corners.push_back(
        {marker.centre.x + marker.radius * std::sin(angle), marker.centre.y - marker.radius * std::cos(angle)});
  }
  return corners;
}

std::string to_svg(const Drawing& drawing) {
  std::string text = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{0:.0f}\" "
      "height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} {1:.0f}\" role=\"img\" font-family=\"'DejaVu Sans', Verdana, "
      "sans-serif\">\n"
      "<title>{2}</title>\n<desc>{3}</desc>\n",
      drawing.width, drawing.height, escape_markup(drawing.title), escape_markup(drawing.description));
  text += element(Rectangle{{}, drawing.width, drawing.height, kPaper});
  for (const auto& shape : drawing.shapes) text += std::visit([](const auto& each) { return element(each); }, shape);
  return text + "</svg>\n";
}

}  // namespace lastmove
