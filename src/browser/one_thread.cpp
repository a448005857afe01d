// In place of sweep/running/workers.cpp. A page that is opened from a file has no threads that share memory.
#include <deque>

#include "sweep/running/workers.hpp"

namespace lastmove {
namespace {

class ThisThread final : public Workers {
 public:
  explicit ThisThread(const Options& options) : progress_(options.progress) {}

  void start(SweepPlan& plan, i64 /*chunks*/) override {
    // Nobody else is running to say stop, so the games themselves must ask.
    plan.limits.progress = [this](const Progress& now) {
      if (progress_ && !progress_(now)) stop_ = true;
      return !stop_;
    };
    solver_.emplace(plan, stop_);
  }
  i64 capacity() override { return 1; }
  void assign(i64 id) override { queue_.push_back(id); }
  void stop() override { stop_ = true; }

  std::vector<Chunk> collect(std::size_t /*wanted*/, i64 known_preperiod) override {
    std::vector<Chunk> done;
    for (; !queue_.empty() && !stop_; queue_.pop_front()) {
      if (auto chunk = solver_->solve(queue_.front(), known_preperiod)) done.push_back(std::move(*chunk));
    }
    return done;
  }

 private:
  std::function<bool(const Progress&)> progress_;
  std::atomic<bool> stop_ = false;
  std::optional<ChunkSolver> solver_;
  std::deque<i64> queue_;
};

}  // namespace

std::unique_ptr<Workers> local_threads(const Options& options) { return std::make_unique<ThisThread>(options); }

}  // namespace lastmove
