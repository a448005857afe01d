// What the public functions share.
#pragma once

#include "base/languages.hpp"
#include "lastmove/lastmove.hpp"
#include "queries/position.hpp"
#include "queries/ranges/table.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {

/// A limit that is passed while the request is still being read is the user's error.
template <class Job>
auto guarded(Job job) {
  try {
    return job();
  } catch (const std::overflow_error& error) {
    throw Error(tr("This is past a limit: {reason}.", error.what()));
  } catch (const OutOfBudget& out) {
    throw Error(stop_words(out.stop));
  }
}

/// Runs a public function's work in the language that it was asked for.
template <class Job>
auto answered(const Options& options, Job job) {
  const Reader::Use use(reader_of(options.lang));
  auto answer = guarded(job);
  answer.lang = options.lang;
  return answer;
}

inline Answer answer_for(const Budget& budget, bool complete) {
  return {.stopped_by = complete ? std::nullopt : std::optional(budget.stop().value_or(Stop::Work))};
}

/// The game, the position and the mover, with nothing solved.
PositionWorking read_start(std::string_view rules, std::string_view position, const Options& options, Budget& budget);
Table table_for(Request request, std::vector<Show> show, Budget& budget);

}  // namespace lastmove
