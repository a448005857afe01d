// Whoever solves a sweep's chunks: this machine's threads, or a cluster.
#pragma once

#include <memory>

#include "sweep/chunk.hpp"

namespace lastmove {

class Workers {
 public:
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  virtual ~Workers() = default;

  /// `plan` lasts until stop(). There will be `chunks` at most.
  virtual void start(SweepPlan& plan, i64 chunks) = 0;
  /// How many chunks may be assigned and not yet taken in, which bounds the memory held.
  virtual i64 capacity() = 0;
  virtual void assign(i64 id) = 0;
  /// Waits a moment for `wanted` finished chunks, and gives all that there are. For `known_preperiod`, see ChunkSolver.
  virtual std::vector<Chunk> collect(std::size_t wanted, i64 known_preperiod) = 0;
  /// Gives up the chunks in hand.
  virtual void stop() = 0;
};

std::unique_ptr<Workers> local_threads(const Options& options);

}  // namespace lastmove
