// The Grundy values of one octal game, in a file that a later run goes on from. docs/heaps.md gives the format.
//
// Lines are only ever added, and each has its own checksum. So a kill, a full disk or a second run on the same file can
// spoil no more than the line in hand.
#pragma once

#include <fstream>

#include "game/shapes.hpp"

namespace lastmove {

class SavedRun {
 public:
  /// Opens the file that the budget names, and creates it if need be. One that holds anything else is refused,
  /// untouched. Without a name, nothing is loaded or saved.
  SavedRun(const OctalCode& code, Budget& budget);

  /// Up to size `last`, or to the first gap.
  void load(i64 last, std::vector<std::uint32_t>& values);
  /// Adds those values that are new.
  void save(std::span<const std::uint32_t> values);
  void save_now_and_then(std::span<const std::uint32_t> values) {
    if (budget_.spent() >= next_save_) save(values);
  }

 private:
  void check_heading(std::string_view start);
  bool read_line(std::string& line);
  void write(const std::string& text);
  [[nodiscard]] std::string checksum(std::string_view numbers) const;

  Budget& budget_;
  const std::string& path_;
  std::string digits_;
  std::fstream file_;
  std::size_t saved_ = 0;
  i64 next_save_ = kAllWork;
};

}  // namespace lastmove
