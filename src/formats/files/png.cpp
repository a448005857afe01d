// FreeType paints the letters and the polygons, smoothly, and libpng writes the file. Only this file sees either.
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <utility>

#include "base/embedded.hpp"
#include "base/unicode.hpp"
#include "plot/drawing.hpp"

namespace lastmove {
namespace {

void check(FT_Error error) {
  if (error != 0) throw std::bad_alloc();  // the font is our own, so nothing else can fail
}

class Painter {
 public:
  Painter(const Drawing& drawing, double scale) : scale_(scale) {
    image_.columns = static_cast<int>(std::lround(drawing.width * scale));
    image_.rows = static_cast<int>(std::lround(drawing.height * scale));
    image_.cells.assign(static_cast<std::size_t>(image_.columns) * image_.rows, kPaper);
    FT_Library library = nullptr;
    check(FT_Init_FreeType(&library));
    library_.reset(library);
    const std::string_view font = *embedded("font");
    check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(font.data()), std::ssize(font), 0, &face_));
  }
  [[nodiscard]] const Bitmap& image() const { return image_; }

  void operator()(const Rectangle& box) { (*this)(Bitmap{box, 1, 1, {box.colour}}); }

  void operator()(const Bitmap& bitmap) {
    const auto pixel = [&](double place) { return std::lround(place * scale_); };
    const Rectangle& area = bitmap.area;
    const long left = pixel(area.corner.x);
    const long top = pixel(area.corner.y);
    const long width = pixel(area.corner.x + area.width) - left;
    const long height = pixel(area.corner.y + area.height) - top;
    for (long y = 0; y < height; ++y) {
      const Colour* row = &bitmap.cells[(2 * y + 1) * bitmap.rows / (2 * height) * bitmap.columns];
      for (long x = 0; x < width; ++x) blend(left + x, top + y, row[(2 * x + 1) * bitmap.columns / (2 * width)], 255);
    }
  }

  void operator()(const Marker& marker) { fill(corners_of(marker), marker.colour); }

  void operator()(const Path& path) {
    for (std::size_t i = 1; i < path.points.size(); ++i) {
      const Point a = path.points[i - 1];
      const Point b = path.points[i];
      const double share = path.width / 2 / std::max(std::hypot(b.x - a.x, b.y - a.y), 1e-9);
      const Point side{(a.y - b.y) * share, (b.x - a.x) * share};
      fill({{a.x + side.x, a.y + side.y},
            {b.x + side.x, b.y + side.y},
            {b.x - side.x, b.y - side.y},
            {a.x - side.x, a.y - side.y}},
           path.colour);
    }
  }

  void operator()(const Label& label) {
    check(FT_Set_Char_Size(face_, 0, fixed(label.size), 72, 72));
    const std::u32string letters = to_code_points(label.text);
    const auto load = [&](char32_t letter) {
      check(FT_Load_Char(face_, letter, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP));
      return face_->glyph->advance.x;
    };
    FT_Pos length = 0;
    for (const char32_t letter : letters) length += load(letter);
    FT_Pos along = -length * static_cast<int>(label.anchor) / 2;
    constexpr FT_Fixed kOne = 1 << 16;
    const FT_Matrix turn = label.upwards ? FT_Matrix{0, -kOne, -kOne, 0} : FT_Matrix{kOne, 0, 0, -kOne};
    for (const char32_t letter : letters) {
      const FT_Pos advance = load(letter);
      FT_Outline& outline = face_->glyph->outline;
      FT_Outline_Translate(&outline, along, -fixed(kBaseline * label.size));
      FT_Outline_Transform(&outline, &turn);
      FT_Outline_Translate(&outline, fixed(label.at.x), fixed(label.at.y));
      fill(outline, label.colour);
      along += advance;
    }
  }

 private:
  /// In 64ths of a pixel.
  [[nodiscard]] FT_Pos fixed(double length) const { return std::lround(length * scale_ * 64); }

  void blend(long x, long y, Colour colour, unsigned cover) {
    if (x < 0 || y < 0 || x >= image_.columns || y >= image_.rows) return;
    Colour& pixel = image_.cells[y * image_.columns + x];
    if (cover < 255) {
      const Colour over = std::exchange(colour, 0);
      for (const int shift : {0, 8, 16})
        colour |= ((over >> shift & 255) * cover + (pixel >> shift & 255) * (255 - cover)) / 255 << shift;
    }
    pixel = colour;
  }

  void fill(const std::vector<Point>& corners, Colour colour) {
    std::vector<FT_Vector> points;
    for (const auto& [x, y] : corners) points.push_back({fixed(x), fixed(y)});
    FT_Outline outline{};
    std::vector<std::remove_pointer_t<decltype(outline.tags)>> tags(points.size(), FT_CURVE_TAG_ON);
    auto last = static_cast<std::remove_pointer_t<decltype(outline.contours)>>(points.size() - 1);
    outline = {1, static_cast<decltype(last)>(last + 1), points.data(), tags.data(), &last, 0};
    fill(outline, colour);
  }

  void fill(FT_Outline& outline, Colour colour) {
    colour_ = colour;
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT;
    params.user = this;
    params.gray_spans = [](int y, int count, const FT_Span* spans, void* user) {
      Painter& painter = *static_cast<Painter*>(user);
      for (const FT_Span& span : std::span(spans, count)) {
        for (int x = span.x; x < span.x + span.len; ++x) painter.blend(x, y, painter.colour_, span.coverage);
      }
    };
    check(FT_Outline_Render(library_.get(), &outline, &params));
  }

  double scale_;
  Bitmap image_;
  Colour colour_ = kInk;
  std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, &FT_Done_FreeType};
  FT_Face face_ = nullptr;  // the library owns it
};

}  // namespace

std::string encode_png(const Bitmap& bitmap) {
  std::vector<png_byte> bytes;
  bytes.reserve(3 * bitmap.cells.size());
  for (const Colour cell : bitmap.cells) {
    for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<png_byte>(cell >> shift));
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = bitmap.columns;
  image.height = bitmap.rows;
  image.format = PNG_FORMAT_RGB;
  // If the first guess is too small, libpng says what it needs.
  std::string file(bytes.size() / 8 + 4096, '\0');
  for (int attempt = 0; attempt < 2; ++attempt) {
    png_alloc_size_t size = file.size();
    const bool done = png_image_write_to_memory(&image, file.data(), &size, 0, bytes.data(), 0, nullptr) != 0;
    file.resize(size);
    if (done) return file;
  }
  throw std::bad_alloc();
}

std::string to_png(const Drawing& drawing) {
  double scale = 2;
  for (const auto& shape : drawing.shapes) {
    if (const auto* bitmap = std::get_if<Bitmap>(&shape))
      scale = std::max({scale, bitmap->columns / bitmap->area.width, bitmap->rows / bitmap->area.height});
  }
  Painter painter(drawing, scale);
  for (const auto& shape : drawing.shapes) std::visit(painter, shape);
  return encode_png(painter.image());
}

}  // namespace lastmove
