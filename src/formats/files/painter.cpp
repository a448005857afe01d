// FreeType paints the letters, and the shapes too. Only this file sees it.
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "base/arithmetic.hpp"
#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "formats/files/images.hpp"

namespace lastmove {
namespace {

constexpr double kLeastScale = 2;
constexpr int kUnitsInPixel = 64;  // of FreeType's places
constexpr int kMatrixOne = 0x10000;
constexpr int kFullCover = 255;
constexpr std::size_t kPointsInStroke = 1000;  // an outline holds at most 32,767, and has several for each of these

void check(FT_Error error) {
  if (error != 0) throw std::bad_alloc();  // the font is our own, so nothing else can fail
}

class Canvas {
 public:
  Canvas(int columns, int rows)
      : columns_(columns), rows_(rows), bytes_(static_cast<std::size_t>(columns) * rows * kBytesForEachPixel, 0xFF) {
    static_assert(kPaper == 0xFFFFFF);
  }

  [[nodiscard]] std::string png() const { return png_file(bytes_, columns_, rows_); }

  void blend(i64 x, i64 y, Colour colour, int cover = kFullCover) {
    if (x < 0 || x >= columns_ || y < 0 || y >= rows_) return;
    std::uint8_t* byte = &bytes_[(y * columns_ + x) * kBytesForEachPixel];
    for (const int shift : {16, 8, 0}) {
      *byte = (*byte * (kFullCover - cover) + static_cast<std::uint8_t>(colour >> shift) * cover) / kFullCover;
      ++byte;
    }
  }

 private:
  int columns_;
  int rows_;
  std::vector<std::uint8_t> bytes_;
};

/// Paints the rows of pixels that FreeType finds inside an outline, which has been moved to start at (0, 0).
struct Brush {
  Canvas& canvas;
  Colour colour;
  i64 left;
  i64 top;

  static void paint(int y, int count, const FT_Span* spans, void* address) {
    const auto& [canvas, colour, left, top] = *static_cast<Brush*>(address);
    for (const FT_Span& span : std::span(spans, count)) {
      for (int x = span.x; x < span.x + span.len; ++x) canvas.blend(left + x, top + y, colour, span.coverage);
    }
  }
};

/// Owns what an FT_Outline points to.
class Outline {
 public:
  Outline(FT_Library library, FT_UInt points, FT_UInt contours) : library_(library) {
    check(FT_Outline_New(library, points, static_cast<FT_Int>(contours), &shape));
  }
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;
  ~Outline() { FT_Outline_Done(library_, &shape); }

  FT_Outline shape{};

 private:
  FT_Library library_;
};

class Painter {
 public:
  Painter(const Drawing& drawing, double scale) : scale_(scale), canvas_(pixel(drawing.width), pixel(drawing.height)) {
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    library_.reset(library);
    const std::string_view font = *embedded("font");
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()), std::ssize(font), 0, &face_));
    FT_Stroker stroker = nullptr;
    check(FT_Stroker_New(library, &stroker));
    stroker_.reset(stroker);
  }

  [[nodiscard]] std::string png() const { return canvas_.png(); }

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
      for (int x = 0; x < width; ++x) canvas_.blend(left + x, top + y, row[cell_at(x, width, bitmap.columns)]);
    }
  }

  void operator()(const Marker& marker) {
    const std::vector<Point> corners = corners_of(marker);
    Outline polygon(library_.get(), corners.size(), 1);
    for (int i = 0; i < count(corners); ++i) {
      polygon.shape.points[i] = place(corners[i]);
      polygon.shape.tags[i] = FT_CURVE_TAG_ON;
    }
    polygon.shape.contours[0] = count(corners) - 1;
    fill(polygon.shape, marker.colour);
  }

  void operator()(const Path& path) {
    const std::span points(path.points);
    for (std::size_t first = 0; first + 1 < points.size(); first += kPointsInStroke - 1)
      stroke(points.subspan(first, std::min(kPointsInStroke, points.size() - first)), path.width, path.colour);
  }

  void operator()(const Label& label) {
    const std::u32string letters = to_code_points(label.text);
    const double font_unit = label.size / face_->units_per_EM;
    double length = 0;
    for (const char32_t letter : letters) length += font_unit * static_cast<double>(glyph(letter).advance.x);
    // The font's y grows upwards, and the drawing's downwards.
    const FT_Fixed size = std::lround(font_unit * scale_ * kUnitsInPixel * kMatrixOne);
    const FT_Matrix turn = label.upwards ? FT_Matrix{0, -size, -size, 0} : FT_Matrix{size, 0, 0, -size};
    const double below = kBaseline * label.size;
    double along = -length * static_cast<int>(label.anchor) / 2;
    for (const char32_t letter : letters) {
      FT_GlyphSlotRec& drawn = glyph(letter);
      const auto [x, y] = label.at;
      const FT_Vector origin = place(label.upwards ? Point{x + below, y - along} : Point{x + along, y + below});
      FT_Outline_Transform(&drawn.outline, &turn);
      FT_Outline_Translate(&drawn.outline, origin.x, origin.y);
      fill(drawn.outline, label.colour);
      along += font_unit * static_cast<double>(drawn.advance.x);
    }
  }

 private:
  [[nodiscard]] int pixel(double length) const { return static_cast<int>(std::lround(length * scale_)); }
  [[nodiscard]] FT_Pos units(double length) const { return std::lround(length * scale_ * kUnitsInPixel); }
  [[nodiscard]] FT_Vector place(Point point) const { return {units(point.x), units(point.y)}; }

  /// In the font's own units. It lasts until the next call.
  FT_GlyphSlotRec& glyph(char32_t letter) {
    check(FT_Load_Char(face_, letter, FT_LOAD_NO_SCALE));
    return *face_->glyph;
  }

  void stroke(std::span<const Point> points, double width, Colour colour) {
    FT_Stroker stroker = stroker_.get();
    FT_Stroker_Set(stroker, units(width / 2), FT_STROKER_LINECAP_BUTT, FT_STROKER_LINEJOIN_BEVEL, 0);
    FT_Vector next = place(points[0]);
    check(FT_Stroker_BeginSubPath(stroker, &next, true));
    for (const Point& point : points.subspan(1)) {
      next = place(point);
      check(FT_Stroker_LineTo(stroker, &next));
    }
    check(FT_Stroker_EndSubPath(stroker));
    FT_UInt corners = 0;
    FT_UInt contours = 0;
    check(FT_Stroker_GetCounts(stroker, &corners, &contours));
    Outline band(library_.get(), corners, contours);
    band.shape.n_points = 0;  // the stroker adds to what is there
    band.shape.n_contours = 0;
    FT_Stroker_Export(stroker, &band.shape);
    fill(band.shape, colour);
  }

  /// FreeType's pixels are numbered in 16 bits, which is too few for a whole picture.
  void fill(FT_Outline& shape, Colour colour) {
    FT_BBox box{};
    FT_Outline_Get_CBox(&shape, &box);
    Brush brush{canvas_, colour, box.xMin / kUnitsInPixel, box.yMin / kUnitsInPixel};
    FT_Outline_Translate(&shape, -brush.left * kUnitsInPixel, -brush.top * kUnitsInPixel);
    FT_Raster_Params how{
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT, .gray_spans = Brush::paint, .user = &brush};
    check(FT_Outline_Render(library_.get(), &shape, &how));
  }

  double scale_;
  Canvas canvas_;
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, &FT_Done_FreeType};
  std::unique_ptr<FT_StrokerRec_, void (*)(FT_Stroker)> stroker_{nullptr, &FT_Stroker_Done};
  FT_Face face_ = nullptr;  // the library owns it
};

}  // namespace

std::string to_png(const Drawing& drawing) {
  double scale = kLeastScale;
  for (const auto& shape : drawing.shapes) {
    if (const auto* bitmap = std::get_if<Bitmap>(&shape))
      scale = std::max({scale, bitmap->columns / bitmap->area.width, bitmap->rows / bitmap->area.height});
  }
  Painter painter(drawing, scale);
  for (const auto& shape : drawing.shapes) std::visit(painter, shape);
  return painter.png();
}

}  // namespace lastmove
