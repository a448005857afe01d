// A sweep as it is asked for, and all that is found by it.
#pragma once

#include "sweep/law.hpp"

namespace lastmove {

/// All that decides a sweep's results: with it, the sweep can be set up again.
struct SweepRequest {
  std::string rules;
  Options options;
  SweepOptions sweep;
  std::vector<Axis> ranges;  ///< that the program chose; such a sweep is not saved
};

struct SweepWorking {
  explicit SweepWorking(const SweepRequest& request)
      : plan(request.rules, request.options, request.sweep, request.ranges),
        shard(request.sweep.shard),
        shards(request.sweep.shards) {}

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

}  // namespace lastmove
