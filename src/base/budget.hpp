// Work, time, memory, cancellation and progress. One Budget passes through all long work.
//
// Every choice is made by counting work, so a run repeats exactly on any machine. The clock only stops it.
#pragma once

#include <algorithm>
#include <chrono>
#include <exception>
#include <limits>
#include <new>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "base/arithmetic.hpp"
#include "base/function_ref.hpp"
#include "base/message.hpp"
#include "lastmove/options.hpp"
#include "lastmove/results.hpp"

namespace lastmove {

struct OutOfBudget : std::exception {
  explicit OutOfBudget(Stop why) : stop(why) {}
  Stop stop;
};

/// On a cluster, a job may use only some of the machine's cores.
int usable_cores();

/// A unit of work is roughly ten nanoseconds.
inline constexpr i64 kWorkInASecond = 100'000'000;
inline constexpr i64 kAllWork = std::numeric_limits<i64>::max() / 2;

class Budget {
 public:
  explicit Budget(const Options& options = {});

  /// Counts work, and throws OutOfBudget once a limit is passed.
  void spend(i64 work = 1) {
    spent_ += work;
    if (spent_ >= next_check_) check();
  }
  /// Looks at the limits and shows progress, for a thread that only waits.
  void check();
  /// Uses up the allowance at once if it has less than this left, so that a planner comes back with a larger one.
  void expect(i64 work) {
    if (work > work_left()) spend(work_left());
  }
  /// Says what is being done, for the progress display. `task` is a literal, marked by tr_later.
  void report(std::string_view task, double done, double total = 0) {
    task_ = task;
    done_ = done;
    total_ = total;
  }

  [[nodiscard]] i64 spent() const { return spent_; }
  [[nodiscard]] i64 work_left() const { return work_limit_ - spent_; }
  [[nodiscard]] i64 free_memory() const { return memory_ - used_; }
  [[nodiscard]] double seconds_left() const { return std::max(0.0, end_ - now()); }
  /// A time limit for one more job of the command: this share of what is left, but enough to say that it ran out.
  [[nodiscard]] double seconds_for(double share = 1) const {
    constexpr double kLeastSeconds = 0.05;
    return std::max(seconds_left() * share, kLeastSeconds);
  }
  /// The user's time limit, as work. It does not change as time passes.
  [[nodiscard]] i64 whole_work() const { return whole_work_; }
  /// True if the user allows more time than the default.
  [[nodiscard]] bool is_patient() const;
  /// The most that may work at once.
  [[nodiscard]] int threads() const;
  /// The file that keeps the work on an octal game for a later run, or nothing.
  [[nodiscard]] const std::string& saved_run() const { return saved_run_; }
  /// The gravest reason for which an attempt has ended early so far.
  [[nodiscard]] std::optional<Stop> stop() const { return stop_; }
  void note(Stop stop) { stop_ = std::max(stop_.value_or(stop), stop); }

  /// Runs `job` for at most this much work, and returns false if a limit ended it early.
  bool attempt(i64 work, FunctionRef<void()> job) { return run(Phase::Searching, work, job); }
  bool attempt(FunctionRef<void()> job) { return attempt(kAllWork, job); }
  /// The same for reading off what is already known. It gets a short grace, even when the user has stopped the work.
  bool gather(i64 work, FunctionRef<void()> job) { return run(Phase::Gathering, work, job); }
  bool gather(FunctionRef<void()> job) { return gather(kAllWork, job); }

  /// As attempt(), but gives the gravest limit that `job` met, even in a part after which it went on.
  std::optional<Stop> limit_met_by(i64 work, FunctionRef<void()> job);
  std::optional<Stop> limit_met_by(FunctionRef<void()> job) { return limit_met_by(kAllWork, job); }

  /// Ends the work this much sooner, to leave time for writing out what it found.
  void set_aside(double seconds) { end_ -= seconds; }

  /// Holds part of the memory budget until it is destroyed.
  class Charge {
   public:
    explicit Charge(Budget& budget, i64 bytes = 0) : budget_(&budget) { set(bytes); }
    Charge(const Charge& other) : Charge(*other.budget_, other.bytes_) {}
    Charge& operator=(const Charge& other) = delete;
    ~Charge() { budget_->used_ -= bytes_; }
    void set(i64 bytes);
    void add(i64 bytes) { set(bytes_ + bytes); }

   private:
    Budget* budget_;
    i64 bytes_ = 0;
  };

 private:
  enum class Phase : std::uint8_t { Outside, Searching, Gathering };

  bool run(Phase phase, i64 work, FunctionRef<void()> job);
  [[nodiscard]] bool is_out_of_time(double time) const;
  [[nodiscard]] double now() const;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::function<bool(const Progress&)> progress_;
  std::string_view task_;
  double done_ = 0;
  double total_ = 0;
  double end_;  // when the whole request must stop, in seconds from start_
  i64 whole_work_;
  double next_progress_ = 0;
  i64 spent_ = 0;
  i64 next_check_ = 0;
  i64 work_limit_ = kAllWork;
  i64 memory_;
  std::optional<int> threads_;
  std::string saved_run_;
  i64 used_ = 0;
  bool interrupted_ = false;
  Phase phase_ = Phase::Outside;
  std::optional<Stop> stop_;
};

}  // namespace lastmove
