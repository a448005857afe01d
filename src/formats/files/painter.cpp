// FreeType gives the outlines of letters, and AGG paints them and the shapes. Only this file sees either.
#include <agg_conv_curve.h>
#include <agg_conv_stroke.h>
#include <agg_conv_transform.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgb.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_base.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "formats/files/images.hpp"

namespace lastmove {
namespace {

void check(FT_Error error) {
  if (error != 0) throw std::bad_alloc();  // the font is our own, so nothing else can fail
}

agg::rgba8 rgb(Colour colour) { return {colour >> 16 & 255, colour >> 8 & 255, colour & 255}; }

class Font {
 public:
  Font() {
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    library_.reset(library);
    const std::string_view font = *embedded("font");
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()), std::ssize(font), 0, &face_));
  }

  /// The outline of a line of text, one em high, with y upwards. `length` is set to its length.
  agg::path_storage outline(std::string_view text, double& length) {
    Pen pen{.unit = 1.0 / face_->units_per_EM};
    for (const char32_t letter : to_code_points(text)) {
      check(FT_Load_Char(face_, letter, FT_LOAD_NO_SCALE));
      check(FT_Outline_Decompose(&face_->glyph->outline, &kStrokes, &pen));
      pen.along += face_->glyph->advance.x;
    }
    length = static_cast<double>(pen.along) * pen.unit;
    return pen.path;
  }

 private:
  struct Pen {
    double unit;
    FT_Pos along = 0;
    agg::path_storage path;

    static Pen& of(void* pen) { return *static_cast<Pen*>(pen); }
    double x(const FT_Vector* point) const { return static_cast<double>(along + point->x) * unit; }
    double y(const FT_Vector* point) const { return static_cast<double>(point->y) * unit; }
  };

  // TrueType has no cubic curves.
  static constexpr FT_Outline_Funcs kStrokes{.move_to =
                                                 [](const FT_Vector* to, void* user) {
                                                   Pen& pen = Pen::of(user);
                                                   pen.path.move_to(pen.x(to), pen.y(to));
                                                   return 0;
                                                 },
                                             .line_to =
                                                 [](const FT_Vector* to, void* user) {
                                                   Pen& pen = Pen::of(user);
                                                   pen.path.line_to(pen.x(to), pen.y(to));
                                                   return 0;
                                                 },
                                             .conic_to =
                                                 [](const FT_Vector* via, const FT_Vector* to, void* user) {
                                                   Pen& pen = Pen::of(user);
                                                   pen.path.curve3(pen.x(via), pen.y(via), pen.x(to), pen.y(to));
                                                   return 0;
                                                 }};

  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, &FT_Done_FreeType};
  FT_Face face_ = nullptr;  // the library owns it
};

class Painter {
 public:
  Painter(const Drawing& drawing, double scale)
      : scale_(scale),
        columns_(pixel(drawing.width)),
        rows_(pixel(drawing.height)),
        bytes_(static_cast<std::size_t>(columns_) * rows_ * kBytesForEachPixel),
        buffer_(bytes_.data(), columns_, rows_, columns_ * kBytesForEachPixel) {
    canvas_.clear(rgb(kPaper));
  }

  [[nodiscard]] std::string png() const { return png_file(bytes_, columns_, rows_); }

  void operator()(const Rectangle& box) { (*this)(Bitmap{box, 1, 1, {box.colour}}); }

  /// With sharp edges: each pixel takes the cell that its centre lies in.
  void operator()(const Bitmap& bitmap) {
    const Rectangle& area = bitmap.area;
    const int left = pixel(area.corner.x);
    const int top = pixel(area.corner.y);
    const int width = pixel(area.corner.x + area.width) - left;
    const int height = pixel(area.corner.y + area.height) - top;
    const auto cell_at = [](i64 pixel, i64 pixels, i64 cells) { return (2 * pixel + 1) * cells / (2 * pixels); };
    for (int y = 0; y < height; ++y) {
      const Colour* row = &bitmap.cells[cell_at(y, height, bitmap.rows) * bitmap.columns];
      for (int x = 0; x < width; ++x)
        canvas_.copy_pixel(left + x, top + y, rgb(row[cell_at(x, width, bitmap.columns)]));
    }
  }

  void operator()(const Marker& marker) {
    agg::path_storage polygon = through(corners_of(marker));
    fill(polygon, marker.colour);
  }

  void operator()(const Path& path) {
    agg::path_storage line = through(path.points);
    agg::conv_stroke stroke(line);
    stroke.width(path.width * scale_);
    fill(stroke, path.colour);
  }

  void operator()(const Label& label) {
    double length = 0;
    agg::path_storage letters = font_.outline(label.text, length);
    agg::trans_affine place = agg::trans_affine_translation(-length * static_cast<int>(label.anchor) / 2, -kBaseline);
    place *= agg::trans_affine_scaling(label.size, -label.size);
    place *= agg::trans_affine_rotation(label.upwards ? -agg::pi / 2 : 0);
    place *= agg::trans_affine_translation(label.at.x, label.at.y);
    place *= agg::trans_affine_scaling(scale_);
    agg::conv_transform placed(letters, place);
    agg::conv_curve curves(placed);
    fill(curves, label.colour);
  }

 private:
  [[nodiscard]] int pixel(double place) const { return static_cast<int>(std::lround(place * scale_)); }

  [[nodiscard]] agg::path_storage through(const std::vector<Point>& points) const {
    agg::path_storage path;
    for (const auto& [x, y] : points)
      path.total_vertices() == 0 ? path.move_to(x * scale_, y * scale_) : path.line_to(x * scale_, y * scale_);
    return path;
  }

  template <class Shape>
  void fill(Shape& shape, Colour colour) {
    rasteriser_.reset();
    rasteriser_.add_path(shape);
    agg::render_scanlines_aa_solid(rasteriser_, scanline_, canvas_, rgb(colour));
  }

  double scale_;
  int columns_;
  int rows_;
  std::vector<std::uint8_t> bytes_;
  agg::rendering_buffer buffer_;
  agg::pixfmt_rgb24 pixels_{buffer_};
  agg::renderer_base<agg::pixfmt_rgb24> canvas_{pixels_};
  agg::rasterizer_scanline_aa<> rasteriser_;
  agg::scanline_u8 scanline_;
  Font font_;
};

}  // namespace

std::string to_png(const Drawing& drawing) {
  double scale = 2;
  for (const auto& shape : drawing.shapes) {
    if (const auto* bitmap = std::get_if<Bitmap>(&shape))
      scale = std::max({scale, bitmap->columns / bitmap->area.width, bitmap->rows / bitmap->area.height});
  }
  Painter painter(drawing, scale);
  for (const auto& shape : drawing.shapes) std::visit(painter, shape);
  return painter.png();
}

}  // namespace lastmove
