// What the public functions share, and what the shells need beyond them.
#pragma once

#include "lastmove/lastmove.hpp"
#include "sweep/running/run.hpp"

namespace lastmove {

/// Numbers that pass their limit while the request is still being read are the user's error.
template <class Job>
auto guarded(Job job) {
  try {
    return job();
  } catch (const std::overflow_error& error) {
    throw Error(std::string("This is past a limit: ") + error.what() + ".");
  }
}

inline Answer answer_for(const Request& request, const Budget& budget, bool complete) {
  return {request.warnings, complete ? std::nullopt : std::optional(budget.stop().value_or(Stop::Work))};
}

/// A sweep whose chunks are solved by `workers`.
Sweep sweep_with(Workers& workers, const SweepRequest& request, const SweepOutput& output = {});
/// For work in which Options::time would be for each of many parts: options that also stop it when `budget` runs out.
Options within(const Budget& budget, Options options);

}  // namespace lastmove
