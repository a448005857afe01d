// Reading GAME and writing results.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace lastmove::cli {

/// At most one byte more than `limit`. `-` is standard input.
std::string read_file(const std::string& path, std::size_t limit);
/// GAME is `-` for standard input, a file, the name of an example, or else the rules themselves.
std::string read_game(const std::string& game);

/// Standard output if `path` is empty. A file is written beside its place and moved there by finish(), so a failure
/// leaves an existing file as it was.
class Destination {
 public:
  explicit Destination(const std::string& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  /// The file that is being written; empty if there is none.
  [[nodiscard]] const std::string& draft() const { return draft_; }
  void write(std::string_view text);
  void finish();

 private:
  std::string name_;
  std::string target_;
  std::string draft_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, &std::fclose};
};

void write_result(const std::string& path, std::string_view text);

}  // namespace lastmove::cli
