// Preloaded into the program, this makes its clock run LASTMOVE_CLOCK_RATE times as fast.
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {  // NOLINT(readability-inconsistent-*)
  constexpr double kNanoseconds = 1e9;
  const auto result = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  if (result != 0 || clock != CLOCK_MONOTONIC) return result;
  const double now = static_cast<double>(time->tv_sec) + static_cast<double>(time->tv_nsec) / kNanoseconds;
  static const double kStart = now;
  static const double kRate = std::strtod(std::getenv("LASTMOVE_CLOCK_RATE"), nullptr);  // NOLINT(*-mt-unsafe)
  const double shown = kStart + (now - kStart) * kRate;
  time->tv_sec = static_cast<time_t>(shown);
  time->tv_nsec = static_cast<long>((shown - static_cast<double>(time->tv_sec)) * kNanoseconds);
  return 0;
}
