// A picture as a list of shapes, painted in order, from which both SVG and PNG are made. y grows downwards.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace lastmove {

using Colour = std::uint32_t;  ///< 0xRRGGBB
// In SVG these four also get a class, so that a dark page can change them.
inline constexpr Colour kPaper = 0xFFFFFF;
inline constexpr Colour kInk = 0x1D2733;
inline constexpr Colour kSoftInk = 0x566373;
inline constexpr Colour kRule = 0xDDE2E8;

struct Point {
  double x = 0;
  double y = 0;
};

struct Rectangle {
  Point corner;
  double width = 0;
  double height = 0;
  Colour colour = kInk;
};

struct Path {
  std::vector<Point> points;
  double width = 1;
  Colour colour = kInk;
};

/// A regular polygon with a corner at the top; with no sides, a disc.
struct Marker {
  Point centre;
  double radius = 3;
  int sides = 0;
  Colour colour = kInk;
};

struct Label {
  enum class Anchor : std::uint8_t { Start, Middle, End };
  Point at;  ///< halfway up a digit
  std::string text;
  double size = 12;
  Anchor anchor = Anchor::Start;
  Colour colour = kInk;
  bool upwards = false;
};

/// Cells stretched over an area, row by row from the top.
struct Bitmap {
  Rectangle area;
  int columns = 0;
  int rows = 0;
  std::vector<Colour> cells;
};

struct Drawing {
  double width = 0;
  double height = 0;
  std::string title;
  std::string description;  ///< for those who cannot see it
  std::vector<std::variant<Rectangle, Path, Marker, Label, Bitmap>> shapes;
};

inline constexpr double kBaseline = 0.36;  ///< how far below Label::at, as a share of its size

}  // namespace lastmove
