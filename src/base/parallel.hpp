// One step of a long computation, shared among threads.
#pragma once

#include "base/budget.hpp"

namespace lastmove {

/// One thread's items are first, first + step, and so on.
struct Share {
  i64 first = 0;
  i64 step = 1;
};

/// As many threads as the budget allows and this much work repays, each started anew.
int threads_for(i64 work, const Budget& budget);

/// Runs `job` once on each thread. A job must not touch the budget: it returns its work, which is spent at the end.
void share_out(int threads, Budget& budget, FunctionRef<i64(Share)> job);

}  // namespace lastmove
