#include "sweep/run.hpp"

#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace lastmove {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// On a cluster, a job may use only some of the machine's cores.
int usable_cores() {
#ifdef __linux__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

class Intake {
 public:
  Intake(SweepWorking& work, TakeRow take) : work_(work), take_(take) {}

  void add(const Chunk& chunk) {
    work_.totals.add(chunk.totals);
    for (const SweepRow& row : chunk.rows) {
      if (!work_.plan.summary) take_(row);
      if (work_.plan.has_law()) rows_.push_back(row);
    }
  }

  void finish() {
    work_.law_sought =
        work_.plan.has_law() && work_.missing_chunks == 0 && work_.shards == 1 && work_.totals.unfinished == 0;
    if (work_.law_sought) work_.law = fit_law(work_.plan, rows_);
  }

 private:
  SweepWorking& work_;
  TakeRow take_;
  std::vector<SweepRow> rows_;
};

class Workers {
 public:
  Workers(const SweepPlan& plan, int threads) {
    for (int i = 0; i < threads; ++i) threads_.emplace_back([this, &plan] { work(plan); });
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() { stop(); }

  void stop() {
    {
      const std::lock_guard lock(mutex_);
      stop_ = true;
    }
    wake_workers_.notify_all();
    threads_.clear();
  }

  void assign(i64 id) {
    const std::lock_guard lock(mutex_);
    queue_.push_back(id);
    wake_workers_.notify_one();
  }

  /// Waits a moment for `wanted` finished chunks, and gives all that there are.
  std::vector<Chunk> collect(std::size_t wanted) {
    std::unique_lock lock(mutex_);
    wanted_ = wanted;
    wake_owner_.wait_for(lock, 20ms, [&] { return done_.size() >= wanted || failure_; });
    if (failure_) std::rethrow_exception(failure_);
    return std::exchange(done_, {});
  }

  std::atomic<i64> known_preperiod = 0;

 private:
  void work(const SweepPlan& plan) try {
    ChunkSolver solver(plan, stop_);
    for (std::unique_lock lock(mutex_);;) {
      wake_workers_.wait(lock, [&] { return stop_ || !queue_.empty(); });
      if (stop_) return;
      const i64 id = queue_.front();
      queue_.pop_front();
      lock.unlock();
      auto chunk = solver.solve(id, known_preperiod);
      lock.lock();
      if (chunk) done_.push_back(std::move(*chunk));
      if (done_.size() >= wanted_) wake_owner_.notify_one();
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
    wake_owner_.notify_one();
  }

  std::mutex mutex_;
  std::condition_variable wake_workers_;
  std::condition_variable wake_owner_;
  std::atomic<bool> stop_ = false;
  std::deque<i64> queue_;
  std::vector<Chunk> done_;
  std::size_t wanted_ = 1;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;  // last, so that they end before the rest is destroyed
};

}  // namespace

void run_sweep(SweepWorking& work, const SweepRequest& request, TakeRow take) {
  SweepPlan& plan = work.plan;
  if (work.shard < 1 || work.shard > work.shards || work.shards > 1'000'000)
    throw Error("--shard must be like 3/10, with shards numbered from 1 to at most 1,000,000.");
  std::optional<Store> store;
  if (!request.sweep.save.empty())
    plan.chunk_size = store.emplace(request.sweep.save, request, plan.chunk_size).chunk_size();
  const i64 total = (plan.chunks() - work.shard + work.shards) / work.shards;
  const int threads = static_cast<int>(
      std::clamp<i64>(std::min<i64>(request.options.threads.value_or(usable_cores()), total), 1, 4 * usable_cores()));
  plan.limits.memory = Budget(request.options).free_memory() / threads;
  const auto id_of = [&](i64 place) { return place * work.shards + work.shard - 1; };
  const i64 ahead = (plan.keeps_rows() && plan.chunk_size > 1000 ? 4 : 64) * threads;  // bounds the memory held

  Intake intake(work, take);
  Workers workers(plan, threads);
  std::map<i64, Chunk> waiting;  // finished, but after one that is not
  std::vector<Chunk> unsaved;
  auto last_save = Clock::now();
  const auto receive = [&](std::vector<Chunk> chunks, bool flush) {
    for (Chunk& chunk : chunks) {
      if (store) unsaved.push_back(chunk);
      waiting[chunk.id] = std::move(chunk);
    }
    if (!store || (!flush && Clock::now() - last_save < 250ms)) return;
    store->save(std::exchange(unsaved, {}));
    last_save = Clock::now();
  };
  i64 assigned = 0;
  i64 taken = 0;
  bool going = true;
  while (taken < total && going) {
    for (; assigned < std::min(total, taken + ahead); ++assigned) {
      auto saved = store ? store->load(id_of(assigned)) : std::nullopt;
      if (saved && saved->totals.unfinished == 0) {  // unfinished games get another try, perhaps with more time
        waiting[id_of(assigned)] = std::move(*saved);
      } else {
        workers.assign(id_of(assigned));
      }
    }
    receive(workers.collect(std::min(ahead / 4, assigned - taken - std::ssize(waiting))), false);
    for (; waiting.contains(id_of(taken)); ++taken) intake.add(waiting.extract(id_of(taken)).mapped());
    // Only a chunk that is counted may excuse others from finding small preperiods.
    workers.known_preperiod = work.totals.preperiod.value;
    const Progress progress{"Sweeping", static_cast<double>(taken + std::ssize(waiting)), static_cast<double>(total)};
    going = !request.options.progress || request.options.progress(progress);
  }
  workers.stop();
  receive(workers.collect(0), true);
  for (const auto& [id, chunk] : waiting) intake.add(chunk);
  work.missing_chunks = total - taken - std::ssize(waiting);
  intake.finish();
}

void merge_sweeps(SweepWorking& work, const std::vector<Store>& stores, TakeRow take) {
  const i64 shards = std::exchange(work.shards, 1);
  work.plan.chunk_size = stores[0].chunk_size();
  std::multimap<i64, const Store*> by_shard;
  for (const Store& store : stores) {
    if (!store.matches(stores[0]) || store.request().sweep.shards != shards) {
      throw Error("These files are not all shards of one sweep.",
                  "Merge only files made by the same command, with the same n in --shard i/n.");
    }
    by_shard.emplace(store.request().sweep.shard, &store);
  }
  Intake intake(work, take);
  std::set<i64> missing;
  for (i64 id = 0; id < work.plan.chunks(); ++id) {
    std::optional<Chunk> chunk;
    for (auto [at, end] = by_shard.equal_range(id % shards + 1); at != end && !chunk; ++at)
      chunk = at->second->load(id);
    if (chunk) {
      intake.add(*chunk);
    } else {
      ++work.missing_chunks;
      missing.insert(id % shards + 1);
    }
  }
  work.missing_shards.assign(missing.begin(), missing.end());
  intake.finish();
}

}  // namespace lastmove
