#include "sheets/xlsx/archive.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <zlib.h>

#include <array>
#include <new>

namespace lastmove {
namespace {

using Size = unsigned long;  // minizip's
constexpr std::size_t kBytesAtATime = 16'384;

MemoryFile& file_at(void* address) { return *static_cast<MemoryFile*>(address); }

Size read_bytes(void* address, void* /*stream*/, void* buffer, Size size) {
  auto& [bytes, place] = file_at(address);
  const std::size_t read = bytes.copy(static_cast<char*>(buffer), size, place);
  place += read;
  return read;
}

Size write_bytes(void* address, void* /*stream*/, const void* buffer, Size size) try {
  auto& [bytes, place] = file_at(address);
  bytes.replace(place, size, static_cast<const char*>(buffer), size);
  place += size;
  return size;
} catch (const std::bad_alloc&) {
  return 0;  // no exception may pass through C
}

long seek_place(void* address, void* /*stream*/, Size offset, int origin) {
  auto& [bytes, place] = file_at(address);
  const std::size_t start =
      origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : (origin == ZLIB_FILEFUNC_SEEK_CUR ? place : bytes.size());
  if (start + offset > bytes.size()) return -1;
  place = start + offset;
  return 0;
}

/// Those through which minizip reaches the file.
zlib_filefunc_def functions_for(MemoryFile& file) {
  const auto succeed = [](void* /*address*/, void* /*stream*/) { return 0; };
  return {.zopen_file = [](void* address, const char* /*name*/, int /*mode*/) { return address; },
          .zread_file = read_bytes,
          .zwrite_file = write_bytes,
          .ztell_file = [](void* address, void* /*stream*/) { return static_cast<long>(file_at(address).place); },
          .zseek_file = seek_place,
          .zclose_file = succeed,
          .zerror_file = succeed,
          .opaque = &file};
}

/// Nothing but memory can fail a write.
void check_written(int status) {
  if (status != ZIP_OK) throw std::bad_alloc();
}

}  // namespace

ArchiveReader::ArchiveReader(std::string_view bytes) : file_{std::string(bytes)}, archive_(nullptr, unzClose) {
  zlib_filefunc_def functions = functions_for(file_);
  archive_.reset(unzOpen2("", &functions));
}

std::optional<std::string> ArchiveReader::read(const std::string& path, std::size_t most) {
  unz_file_info64 facts{};
  if (unzLocateFile(archive_.get(), path.c_str(), {}) != UNZ_OK ||
      unzGetCurrentFileInfo64(archive_.get(), &facts, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK ||
      unzOpenCurrentFile(archive_.get()) != UNZ_OK)
    return std::nullopt;
  // The stated size is not used: it may be false, and minizip 1.1 misreads that of a ZIP64 file.
  std::string bytes;
  std::array<char, kBytesAtATime> piece{};
  for (int got = 0; bytes.size() <= most && (got = unzReadCurrentFile(archive_.get(), piece.data(), piece.size())) > 0;)
    bytes.append(piece.data(), got);
  unzCloseCurrentFile(archive_.get());
  if (bytes.size() <= most && crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != facts.crc)
    return std::nullopt;
  return bytes;
}

ArchiveWriter::ArchiveWriter() : archive_(nullptr, [](void* archive) { return zipClose(archive, nullptr); }) {
  zlib_filefunc_def functions = functions_for(file_);
  archive_.reset(zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions));
}

void ArchiveWriter::start_file(const std::string& path) {
  zip_fileinfo facts{};
  facts.tmz_date.tm_mday = 1;  // a fixed day, so that the same table gives the same bytes
  facts.tmz_date.tm_year = 1980;
  check_written(zipOpenNewFileInZip(archive_.get(), path.c_str(), &facts, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                    Z_DEFAULT_COMPRESSION));
}

void ArchiveWriter::write(std::string_view bytes) {
  check_written(zipWriteInFileInZip(archive_.get(), bytes.data(), bytes.size()));
}

std::string ArchiveWriter::finish() {
  check_written(zipClose(archive_.release(), nullptr));
  return std::move(file_.bytes);
}

}  // namespace lastmove
