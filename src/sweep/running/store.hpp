// The finished chunks of a sweep, in an SQLite file. docs/sweeps.md gives the schema. store.cpp alone sees SQLite.
#pragma once

#include <memory>

#include "sweep/working.hpp"

struct sqlite3;

namespace lastmove {

/// A chunk as it is saved, and as it travels between machines.
std::string encode_chunk(const Chunk& chunk);
Chunk decode_chunk(i64 id, std::string_view text);

class Store {
 public:
  /// Opens the file for this sweep, creating it if need be. A file that holds anything else is refused, untouched.
  Store(const std::string& path, const SweepRequest& request, i64 chunk_size);
  /// Opens a saved sweep to read it.
  explicit Store(const std::string& path);

  [[nodiscard]] const SweepRequest& request() const { return request_; }
  [[nodiscard]] i64 chunk_size() const { return chunk_size_; }
  [[nodiscard]] const std::string& path() const { return path_; }
  /// False if the release that saved it read some spellings in another way.
  [[nodiscard]] bool has_present_grammar() const { return has_present_grammar_; }
  /// True if the two hold the same sweep, or shards of it.
  [[nodiscard]] bool matches(const Store& other) const;
  [[nodiscard]] std::vector<i64> ids() const;
  /// Nothing if it is absent or damaged.
  [[nodiscard]] std::optional<Chunk> load(i64 id) const;
  /// All of them or none.
  void save(const std::vector<Chunk>& chunks);

 private:
  class Statement;
  void open(int flags);
  void create(const SweepRequest& request, i64 chunk_size);
  void read_header();
  void run(const char* sql) const;
  /// It covers the header too, which says what the chunk's numbers mean.
  [[nodiscard]] i64 checksum(i64 id, std::string_view text) const;
  /// Throws Error unless a call of SQLite gave SQLITE_OK.
  void check(int result) const;

  std::string path_;
  std::shared_ptr<sqlite3> database_;
  SweepRequest request_;
  i64 chunk_size_ = 0;
  u64 header_hash_ = 0;
  bool has_present_grammar_ = true;
};

}  // namespace lastmove
