// Pixels as a PNG file. Only this file sees libpng.
#include <png.h>

#include <new>

#include "formats/files/images.hpp"

namespace lastmove {

std::string png_file(const std::vector<std::uint8_t>& bytes, int columns, int rows) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = columns;
  image.height = rows;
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

std::string encode_png(const Bitmap& bitmap) {
  std::vector<std::uint8_t> bytes;
  bytes.reserve(kBytesForEachPixel * bitmap.cells.size());
  for (const Colour cell : bitmap.cells) {
    for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(cell >> shift));
  }
  return png_file(bytes, bitmap.columns, bitmap.rows);
}

}  // namespace lastmove
