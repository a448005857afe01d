#include "queries/planner.hpp"

namespace lastmove {

void Planner::add(i64 first_turn, Job job) {
  waiting_.push_back({turn_of(first_turn, budget_), std::move(job), false});
}

void Planner::add_once(i64 turn, Job job) { waiting_.push_back({turn_of(turn, budget_), std::move(job), true}); }

bool Planner::run() {
  for (; !waiting_.empty(); waiting_.pop_front()) {
    Entry& entry = waiting_.front();
    const i64 turn = waiting_.size() == 1 && !entry.is_once ? kAllWork : entry.turn;
    const i64 before = budget_.spent();
    bool is_found = false;
    const auto met = budget_.limit_met_by(turn, [&] { is_found = entry.job(); });
    if (is_found) return true;
    if (met >= Stop::Time || budget_.work_left() <= 0) {
      limit_ = met >= Stop::Time ? met : Stop::Work;
      return false;
    }
    if (budget_.spent() - before >= turn && !entry.is_once) {
      waiting_.push_back({std::min(turn, kAllWork / 2) * 2, std::move(entry.job), false});
    } else if (met > Stop::Work) {
      limit_ = std::max(limit_, met);
    }
  }
  return false;
}

}  // namespace lastmove
