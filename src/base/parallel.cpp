#include "base/parallel.hpp"

#include <future>
#include <vector>

namespace lastmove {

int threads_for(i64 work, const Budget& budget) {
  constexpr i64 kWorkForAThread = 10'000;  // to start one takes about half of that
  return work < 2 * kWorkForAThread ? 1 : static_cast<int>(std::min<i64>(budget.threads(), work / kWorkForAThread));
}

void share_out(int threads, Budget& budget, FunctionRef<i64(Share)> job) {
  std::vector<std::future<i64>> helpers;
  for (int thread = 1; thread < threads; ++thread)
    helpers.push_back(std::async(std::launch::async, job, Share{thread, threads}));
  i64 work = job({0, threads});
  for (std::future<i64>& helper : helpers) work += helper.get();
  budget.spend(work);
}

}  // namespace lastmove
