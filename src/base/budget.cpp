#include "base/budget.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>
#include <tuple>

#include "base/limits.hpp"

namespace lastmove {
namespace {

constexpr double kShareForSearches = 0.95;  // of the time. The rest is for reading off what they found.
constexpr double kLongestTime = 1e9;
constexpr double kGraceSeconds = 0.4;
constexpr double kProgressSeconds = 0.02;
constexpr i64 kWorkBetweenChecks = 4096;

/// At most half of what the system allows, since a growing vector briefly holds two copies.
i64 usable_memory(std::optional<i64> asked) {
  i64 memory =
      asked.value_or(std::min(limits::kDefaultMemory, i64{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 2));
  rlimit space{};
  if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY) {
    memory = std::min(memory, static_cast<i64>(space.rlim_cur / 2));
  }
  return memory;
}

}  // namespace

int usable_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

Budget::Budget(const Options& options)
    : progress_(options.progress),
      end_(options.time.value_or(limits::kDefaultSeconds)),
      whole_work_(static_cast<i64>((end_ > 0 ? std::min(end_, kLongestTime) : 0) * kWorkInASecond)),
      memory_(usable_memory(options.memory)),
      threads_(options.threads),
      saved_run_(options.save) {}

int Budget::threads() const {
  static const int cores = usable_cores();  // it takes a call to the system
  return std::clamp(threads_.value_or(cores), 1, 4 * cores);
}

double Budget::now() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

bool Budget::is_patient() const { return whole_work_ > static_cast<i64>(limits::kDefaultSeconds) * kWorkInASecond; }

bool Budget::is_out_of_time(double time) const {
  if (phase_ == Phase::Gathering) return time > end_ + kGraceSeconds;
  return time >= end_ * (phase_ == Phase::Searching ? kShareForSearches : 1);
}

void Budget::check() {
  next_check_ = std::min(spent_ + kWorkBetweenChecks, work_limit_);
  const double time = now();
  if (progress_ && !interrupted_ && time >= next_progress_) {
    next_progress_ = time + kProgressSeconds;
    if (!progress_({.task = translated(task_), .done = done_, .total = total_})) {
      interrupted_ = true;
      end_ = time;
    }
  }
  if (is_out_of_time(time)) throw OutOfBudget(interrupted_ ? Stop::Interrupted : Stop::Time);
  if (spent_ >= work_limit_) throw OutOfBudget(Stop::Work);
}

bool Budget::run(Phase phase, i64 work, FunctionRef<void()> job) {
  struct Outer {
    Budget& budget;
    Phase phase;
    i64 work_limit;
    ~Outer() {
      std::tie(budget.phase_, budget.work_limit_, budget.next_check_) = std::tie(phase, work_limit, budget.spent_);
    }
  };
  const Outer outer{*this, phase_, work_limit_};
  phase_ = phase;
  work_limit_ = spent_ + std::min(work, work_left());
  try {
    check();
    job();
    return true;
  } catch (const OutOfBudget& out) {
    note(out.stop);
  } catch (const std::bad_alloc&) {
    note(Stop::Memory);
  } catch (const std::overflow_error&) {
    note(Stop::Size);
  }
  return false;
}

std::optional<Stop> Budget::limit_met_by(i64 work, FunctionRef<void()> job) {
  const std::optional<Stop> earlier = std::exchange(stop_, std::nullopt);
  attempt(work, job);
  return std::exchange(stop_, std::max(earlier, stop_));
}

void Budget::Charge::set(i64 bytes) {
  if (bytes - bytes_ > budget_->free_memory()) throw OutOfBudget(Stop::Memory);
  budget_->used_ += bytes - bytes_;
  bytes_ = bytes;
}

}  // namespace lastmove
