// What depends on the terminal: width, colour and the progress line.
#pragma once

#include <chrono>

#include "lastmove/options.hpp"

namespace lastmove::cli {

Style style_for(bool to_standard_output);
enum class Notice : std::uint8_t { Note, Warning, NotFinished, Error };
/// A line on standard error, such as "Warning: ...".
void tell(Notice kind, std::string_view text);

class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void update(const Progress& progress);
  void clear();

 private:
  std::chrono::steady_clock::time_point next_draw_;
  std::chrono::steady_clock::time_point task_start_;
  Progress task_first_;  // the first report of the task in hand
  bool on_terminal_;
  bool drawn_ = false;
};

}  // namespace lastmove::cli
