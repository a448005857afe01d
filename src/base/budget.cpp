#include "base/budget.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "base/limits.hpp"

namespace lastmove {
namespace {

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
      deadline_(end_),
      memory_(usable_memory(options.memory)),
      threads_(options.threads) {}

int Budget::threads() const { return std::clamp(threads_.value_or(usable_cores()), 1, 4 * usable_cores()); }

double Budget::now() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

double Budget::seconds_left() const { return std::max(0.0, std::min(deadline_, end_) - now()); }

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
  if (gathering_ ? time > end_ + kGraceSeconds : time >= std::min(deadline_, end_)) {
    throw OutOfBudget(interrupted_ ? Stop::Interrupted : Stop::Time);
  }
  if (spent_ >= work_limit_) throw OutOfBudget(Stop::Work);
}

Budget::Scope::Scope(Budget& budget, Allowance allowance)
    : budget_(budget), work_limit_(budget.work_limit_), deadline_(budget.deadline_), gathering_(budget.gathering_) {
  budget.work_limit_ = std::min(work_limit_, budget.spent_ + allowance.work);
  budget.gathering_ = allowance.share_of_time == kWithGrace;
  if (!budget.gathering_) budget.deadline_ = budget.now() + budget.seconds_left() * allowance.share_of_time;
}

Budget::Scope::~Scope() {
  budget_.work_limit_ = work_limit_;
  budget_.deadline_ = deadline_;
  budget_.gathering_ = gathering_;
  budget_.next_check_ = budget_.spent_;
}

void Budget::Charge::set(i64 bytes) {
  if (bytes - bytes_ > budget_->free_memory()) throw OutOfBudget(Stop::Memory);
  budget_->used_ += bytes - bytes_;
  bytes_ = bytes;
}

}  // namespace lastmove
