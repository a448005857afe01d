#include "cli/watchdog.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <fstream>

#include "base/budget.hpp"
#include "base/limits.hpp"

namespace lastmove::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kPoll = 10ms;
constexpr auto kAfterInterrupt = 800ms;
constexpr double kLeastOvertime = 1.6;  // seconds; or else a quarter of the time
constexpr double kLongestTime = 1e9;
constexpr i64 kLeastSpareBytes = i64{160} << 20;
constexpr i64 kMarginBytes = i64{40} << 20;  // under twice the limit, for what is taken between two looks
constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};

std::atomic<bool> interrupted = false;
std::atomic<int> fatal_signal = 0;

void on_signal(int signal) {
  if (signal != SIGINT || interrupted.exchange(true)) fatal_signal = signal;
}

/// Zero where the system does not say, and under AddressSanitizer, which holds on to freed memory.
i64 resident_bytes() {
  i64 pages = 0;
#ifndef __SANITIZE_ADDRESS__
  std::ifstream("/proc/self/statm") >> pages >> pages;
#endif
  return pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

Watchdog::Watchdog(const Options& options, bool keeps_time, std::function<int(Stop)> last_words)
    : last_words_(std::move(last_words)) {
  const double seconds = std::clamp(options.time.value_or(limits::kDefaultSeconds), 0.0, kLongestTime);
  const std::chrono::duration<double> allowed(seconds + std::max(kLeastOvertime, seconds / 4));
  if (keeps_time) deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
  const i64 memory = Budget(options).free_memory();
  most_bytes_ = std::max(2 * memory - kMarginBytes, memory + kLeastSpareBytes);
  interrupted = false;
  for (const int signal : kSignals) {
    if (std::signal(signal, on_signal) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);  // under nohup
  }
  thread_ = std::thread([this, reader = Reader::current()] {
    const Reader::Use use(reader);
    watch();
  });
}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(mutex_);
    done_ = true;
  }
  wake_.notify_one();
  thread_.join();
  for (const int signal : kSignals) {
    if (std::signal(signal, SIG_DFL) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

bool Watchdog::is_interrupted() { return interrupted; }

void Watchdog::remove_on_exit(const std::string& path) {
  const std::lock_guard lock(mutex_);
  if (!path.empty()) litter_.push_back(path);
}

void Watchdog::stand_down() {
  const std::lock_guard lock(mutex_);
  writing_ = true;
}

std::optional<Stop> Watchdog::overdue() {
  const Clock::time_point now = Clock::now();
  if (interrupted && !interrupted_at_) interrupted_at_ = now;
  if (interrupted_at_ && now > *interrupted_at_ + kAfterInterrupt) return Stop::Interrupted;
  if (writing_) return std::nullopt;
  if (deadline_ && now > *deadline_) return Stop::Time;
  return resident_bytes() > most_bytes_ ? std::optional(Stop::Memory) : std::nullopt;
}

void Watchdog::watch() {
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, kPoll, [&] { return done_; })) {
    const std::optional<Stop> stop = overdue();
    if (!stop && fatal_signal == 0) continue;
    for (const std::string& path : litter_) std::remove(path.c_str());
    if (stop && !writing_) std::_Exit(last_words_(*stop));
    const int signal = fatal_signal != 0 ? fatal_signal.load() : SIGINT;
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace lastmove::cli
