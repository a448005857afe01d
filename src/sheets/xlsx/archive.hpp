// ZIP archives in memory, which is what workbooks are. Only archive.cpp sees minizip.
#pragma once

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

  /// The file, unless it is missing or damaged. Of one that has more than `most` bytes, only a little more is read.
  std::optional<std::string> read(const std::string& path, std::size_t most);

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
