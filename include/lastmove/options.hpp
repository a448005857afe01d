// What a caller can ask for. Each field is named after its flag, and text is read as on the command line.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lastmove {

struct Progress {
  std::string task;
  double done = 0;
  double total = 0;  ///< 0 when the end is not known in advance
};

struct Options {
  std::vector<std::string> set;        ///< such as "k=61"
  std::vector<std::string> over;       ///< such as "n=0..30"
  std::string mover;                   ///< empty for the first player
  std::optional<double> time;          ///< seconds
  std::optional<std::int64_t> memory;  ///< bytes
  std::optional<int> threads;          ///< by default, one for each core
  /// Called often during long work. Return false to stop: the result then says how far the work got.
  std::function<bool(const Progress&)> progress;
  std::string encoding;  ///< of rules and tables that are not UTF-8 and have no byte-order mark, such as "windows-1251"
  bool full = false;     ///< a proof writes out every case, however long it gets
  bool tree = false;     ///< solve_at gives the winner's strategy to the end
  /// Only the result's fields will be read, so no time goes on finding the proof that reads best.
  bool fields_only = false;
  /// The language of errors and of the answer's text: "en", "ru" or "it". JSON and CSV do not depend on it.
  std::string lang;
  bool skip_ended = false;  ///< a claim says nothing of the starts at which `win if` or `lose if` already applies
  std::string marks;        ///< what the marks of a table to check mean: "win", "loss", "winner", "loser" or "grundy"
  std::string save;         ///< a file to record the Grundy values of an octal game in, and to resume from
};

struct SweepOptions {
  std::vector<std::string> subsets;  ///< such as "S=1..24"
  std::optional<int> size;           ///< of each subset
  std::string where;
  std::string claim;
  bool summary = false;
  std::string save;  ///< a file to record finished chunks in, and to resume from
  std::int64_t shard = 1;
  std::int64_t shards = 1;
  bool grundy = false;  ///< the periods of the Grundy values too, as also when a condition names them
};

enum class Format : std::uint8_t { Text, Json, Csv, Markdown, Latex, Html, Bfile, Xlsx, Svg, Png };

/// How Format::Text is laid out.
struct Style {
  int width = 100;
  bool colour = false;
};

}  // namespace lastmove
