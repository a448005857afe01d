// A drawing as a file.
#pragma once

#include "plot/drawing.hpp"
#include "wording/answers.hpp"

namespace lastmove {

std::string to_svg(const Drawing& drawing);
/// At twice the drawing's size, or more if a bitmap needs it.
std::string to_png(const Drawing& drawing);
inline constexpr int kBytesForEachPixel = 3;
/// `bytes` holds red, green and blue, row by row.
std::string png_file(const std::vector<std::uint8_t>& bytes, int columns, int rows);
std::string encode_png(const Bitmap& bitmap);

std::vector<Point> corners_of(const Marker& marker);

/// The answer's words, with the automata of its theorem drawn where those words do not do without them.
Document illustrated(const Proof& proof);
Document illustrated(const Solution& solution);

}  // namespace lastmove
