#include "sweep/running/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace lastmove {
namespace {

using namespace std::chrono_literals;

class Threads final : public Workers {
 public:
  explicit Threads(const Options& options) : most_(Budget(options).threads()), memory_(Budget(options).free_memory()) {}
  ~Threads() override { stop(); }

  void start(SweepPlan& plan, i64 chunks) override {
    const i64 threads = std::clamp<i64>(chunks, 1, most_);
    plan.limits.memory = memory_ / threads;
    capacity_ = (plan.keeps_rows() && plan.chunk_size > 1000 ? 4 : 64) * threads;
    for (int i = 0; i < threads; ++i)
      threads_.emplace_back([this, &plan, reader = Reader::current()] { work(plan, reader); });
  }
  i64 capacity() override { return capacity_; }

  void stop() override {
    {
      const std::lock_guard lock(mutex_);
      stop_ = true;
    }
    wake_workers_.notify_all();
    for (std::thread& thread : std::exchange(threads_, {})) thread.join();
  }

  void assign(i64 id) override {
    const std::lock_guard lock(mutex_);
    queue_.push_back(id);
    wake_workers_.notify_one();
  }

  std::vector<Chunk> collect(std::size_t wanted, i64 known_preperiod) override {
    known_preperiod_ = known_preperiod;
    std::unique_lock lock(mutex_);
    wanted_ = wanted;
    wake_owner_.wait_for(lock, 20ms, [&] { return done_.size() >= wanted || failure_; });
    if (failure_) std::rethrow_exception(failure_);
    return std::exchange(done_, {});
  }

 private:
  void work(const SweepPlan& plan, const Reader& reader) try {
    const Reader::Use use(reader);
    ChunkSolver solver(plan, stop_);
    for (std::unique_lock lock(mutex_);;) {
      wake_workers_.wait(lock, [&] { return stop_ || !queue_.empty(); });
      if (stop_) return;
      const i64 id = queue_.front();
      queue_.pop_front();
      lock.unlock();
      auto chunk = solver.solve(id, known_preperiod_);
      lock.lock();
      if (chunk) done_.push_back(std::move(*chunk));
      if (done_.size() >= wanted_) wake_owner_.notify_one();
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
    wake_owner_.notify_one();
  }

  int most_;
  i64 memory_;
  i64 capacity_ = 0;
  std::atomic<i64> known_preperiod_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_workers_;
  std::condition_variable wake_owner_;
  std::atomic<bool> stop_ = false;
  std::deque<i64> queue_;
  std::vector<Chunk> done_;
  std::size_t wanted_ = 1;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace

std::unique_ptr<Workers> local_threads(const Options& options) { return std::make_unique<Threads>(options); }

}  // namespace lastmove
