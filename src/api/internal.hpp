// What the shells need beyond the public functions.
#pragma once

#include "api/core/requests.hpp"
#include "sweep/running/run.hpp"

namespace lastmove {

/// A sweep whose chunks are solved by `workers`.
Sweep sweep_with(Workers& workers, const SweepRequest& request, const SweepOutput& output = {});
/// The built-in games of one folder, in the reader's language.
std::vector<Example> examples_in(std::string_view folder);
/// For work in which Options::time would be for each of many parts: options that also stop it when `budget` runs out.
Options within(const Budget& budget, Options options);

}  // namespace lastmove
