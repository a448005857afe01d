// A drawing as a file, and a file as text.
#pragma once

#include <string_view>

#include "plot/drawing.hpp"

namespace lastmove {

std::string to_svg(const Drawing& drawing);
/// At twice the drawing's size, or more if a bitmap needs it.
std::string to_png(const Drawing& drawing);
std::string encode_png(const Bitmap& bitmap);

std::vector<Point> corners_of(const Marker& marker);
std::string base64(std::string_view bytes);

}  // namespace lastmove
