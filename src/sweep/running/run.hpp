// Runs the chunks of a sweep on every core, and takes in their results in order.
#pragma once

#include "sweep/law.hpp"
#include "sweep/running/store.hpp"
#include "sweep/running/workers.hpp"

namespace lastmove {

struct SweepWorking {
  explicit SweepWorking(const SweepRequest& request)
      : plan(request.rules, request.options, request.sweep), shard(request.sweep.shard), shards(request.sweep.shards) {}

  SweepPlan plan;
  i64 shard;
  i64 shards;
  Totals totals;
  bool saved = false;
  i64 chunks = 0;  ///< of this shard
  i64 missing_chunks = 0;
  std::vector<i64> missing_shards;
  bool law_sought = false;
  std::optional<Law> law;
};

using TakeRow = FunctionRef<void(const SweepRow&)>;

/// Shard i of n has the chunks whose number leaves remainder i - 1, so that hard stretches are spread out.
void run_sweep(SweepWorking& work, const SweepRequest& request, Workers& workers, TakeRow take);
void merge_sweeps(SweepWorking& work, const std::vector<Store>& stores, TakeRow take);

}  // namespace lastmove
