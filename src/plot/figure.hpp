// The parts that every picture shares, laid out from the top down: a heading, axes, a legend and notes.
#pragma once

#include <optional>
#include <utility>

#include "plot/drawing.hpp"

namespace lastmove {

struct Scale {
  std::string name;
  double least = 0;
  double most = 1;
  /// The numbers written beside it are offset + step × value.
  std::int64_t offset = 0;
  std::int64_t step = 1;
};

struct Axes {
  Rectangle area;
  Scale across;
  Scale up;
  [[nodiscard]] Point at(double x, double y) const;
};

struct Key {
  std::string text;
  Colour colour = kInk;
  std::string sign;          ///< written on a square of the colour
  std::optional<int> sides;  ///< a marker instead of the square
};

/// Black or white, whichever is easier to read on this colour.
Colour ink_on(Colour colour);

/// The text, with its end cut off if at this size it would be longer than `room`.
std::string shortened(const std::string& text, double size, double room);

class Figure {
 public:
  static constexpr double kWidth = 780;
  static constexpr double kMargin = 18;

  Figure(const std::string& title, const std::string& subtitle);

  template <class Shape>
  void add(Shape shape) {
    drawing_.shapes.emplace_back(std::move(shape));
  }
  /// Sets aside this much height, and returns where it starts.
  double take(double height) { return std::exchange(drawing_.height, drawing_.height + height); }
  /// `shape` is the height of the area for each unit of its width. Faint lines go across it if `ruled`.
  Axes axes(Scale across, Scale up, double shape, bool ruled);
  void legend(const std::vector<Key>& keys);
  void note(const std::string& text) { paragraph(text, 12, kSoftInk, 4); }
  Drawing finish() &&;

 private:
  void paragraph(const std::string& text, double size, Colour colour, int most_lines);

  Drawing drawing_;
};

}  // namespace lastmove
