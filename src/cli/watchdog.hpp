// Keeps the program to its limits whatever the work is doing, and leaves no half-written file behind.
//
// The work normally stops by itself, through its Budget, and says what it found. The watchdog is for what cannot: a
// library call that does not return in time, or memory that was not counted. It then ends the process as "unknown".
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "lastmove/options.hpp"
#include "lastmove/results.hpp"

namespace lastmove::cli {

class Watchdog {
 public:
  /// `last_words` tells the user why the process ends, and gives its exit status. Without `keeps_time`, Options::time
  /// is for each of many parts.
  Watchdog(const Options& options, bool keeps_time, std::function<int(Stop)> last_words);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  /// True once the user has pressed Ctrl-C. A second press ends the program at once.
  static bool is_interrupted();
  void remove_on_exit(const std::string& path);
  /// The answer is being written, at its reader's pace. From now on only a signal ends the program.
  void stand_down();

 private:
  using Clock = std::chrono::steady_clock;
  void watch();
  [[nodiscard]] std::optional<Stop> overdue();

  std::function<int(Stop)> last_words_;
  std::optional<Clock::time_point> deadline_;
  std::int64_t most_bytes_ = 0;
  std::optional<Clock::time_point> interrupted_at_;
  std::vector<std::string> litter_;
  bool writing_ = false;
  bool done_ = false;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::thread thread_;
};

}  // namespace lastmove::cli
