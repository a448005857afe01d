// ZIP archives in memory, which is what workbooks are. Only archive.cpp sees minizip.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace lastmove {

struct MemoryFile {
  std::string bytes;
  std::size_t place = 0;
};

using OpenArchive = std::unique_ptr<void, int (*)(void*)>;

class ArchiveReader {
 public:
  /// Bytes that are no archive hold no files.
  explicit ArchiveReader(std::string_view bytes);
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;

  /// The size that the archive states for that file, if it has one.
  std::optional<std::uint64_t> find(const std::string& path);
  /// The file that was last found, unless it is damaged.
  std::optional<std::string> unpack(std::uint32_t size);

 private:
  MemoryFile file_;
  OpenArchive archive_;
};

/// Packs each file as it comes, so only the packed bytes are held.
class ArchiveWriter {
 public:
  ArchiveWriter();
  ArchiveWriter(const ArchiveWriter&) = delete;
  ArchiveWriter& operator=(const ArchiveWriter&) = delete;

  void start_file(const std::string& path);
  void write(std::string_view bytes);
  std::string finish();

 private:
  MemoryFile file_;
  OpenArchive archive_;
};

}  // namespace lastmove
