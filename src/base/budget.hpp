// Time, memory, cancellation and progress. One Budget passes through all long work.
#pragma once

#include <chrono>
#include <exception>
#include <limits>
#include <new>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "base/arithmetic.hpp"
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

class Budget {
 public:
  explicit Budget(const Options& options = {});

  /// Counts work, in units of roughly ten nanoseconds, and throws OutOfBudget once a limit is passed.
  void spend(i64 work = 1) {
    spent_ += work;
    if (spent_ >= next_check_) check();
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
  [[nodiscard]] double seconds_left() const;
  /// The most that may work at once.
  [[nodiscard]] int threads() const;
  /// The gravest reason for which an attempt has ended early so far.
  [[nodiscard]] std::optional<Stop> stop() const { return stop_; }
  void note(Stop stop) { stop_ = std::max(stop_.value_or(stop), stop); }

  /// As a share of time: all of it, and a short grace even when time is up or the user has stopped.
  static constexpr double kWithGrace = -1;

  /// How much of the budget one attempt may use. The default share leaves time to read off what it found.
  struct Allowance {
    i64 work = std::numeric_limits<i64>::max() / 2;
    double share_of_time = 0.9;
  };

  /// Runs `job`, and returns false if a limit ended it early.
  template <class Job>
  bool attempt(Allowance allowance, Job&& job) {
    const Scope scope(*this, allowance);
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
  template <class Job>
  bool attempt(Job&& job) {
    return attempt(Allowance{}, std::forward<Job>(job));
  }
  /// Runs `job` to gather what is already known.
  template <class Job>
  bool gather(Job&& job) {
    return attempt({.share_of_time = kWithGrace}, std::forward<Job>(job));
  }

  /// Runs `job`, and gives the gravest limit that it met, even in a part after which it went on.
  template <class Job>
  std::optional<Stop> limit_met_by(Allowance allowance, Job&& job) {
    const std::optional<Stop> earlier = std::exchange(stop_, std::nullopt);
    attempt(allowance, std::forward<Job>(job));
    return std::exchange(stop_, std::max(earlier, stop_));
  }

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
  class Scope {
   public:
    Scope(Budget& budget, Allowance allowance);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Budget& budget_;
    i64 work_limit_;
    double deadline_;
    bool gathering_;
  };

  void check();
  [[nodiscard]] double now() const;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::function<bool(const Progress&)> progress_;
  std::string_view task_;
  double done_ = 0;
  double total_ = 0;
  double end_;       // when the whole request must stop, in seconds from start_
  double deadline_;  // when the current attempt must stop
  double next_progress_ = 0;
  i64 spent_ = 0;
  i64 next_check_ = 0;
  i64 work_limit_ = std::numeric_limits<i64>::max();
  i64 memory_;
  std::optional<int> threads_;
  i64 used_ = 0;
  bool interrupted_ = false;
  bool gathering_ = false;
  std::optional<Stop> stop_;
};

}  // namespace lastmove
