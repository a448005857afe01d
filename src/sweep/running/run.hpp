// Runs the chunks of a sweep on every core, and takes in their results in order.
#pragma once

#include "sweep/running/store.hpp"
#include "sweep/running/workers.hpp"

namespace lastmove {

using TakeRow = FunctionRef<void(const SweepRow&)>;

/// Shard i of n has the chunks whose number leaves remainder i - 1, so that hard stretches are spread out.
void run_sweep(SweepWorking& work, const SweepRequest& request, Workers& workers, TakeRow take);
void merge_sweeps(SweepWorking& work, const std::vector<Store>& stores, TakeRow take);

}  // namespace lastmove
