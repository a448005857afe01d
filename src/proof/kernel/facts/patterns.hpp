// What `solve` can say of every size, and the checkers that alone can say it.
#pragma once

#include "base/evidence.hpp"
#include "proof/kernel/decider.hpp"
#include "solvers/repetition.hpp"

namespace lastmove {

class PatternChecker;

struct Period : LeastCycle {
  using Checker = PatternChecker;
};

/// The least pattern of the Grundy values of the starts.
struct GrundyPattern {
  using Checker = PatternChecker;
  Growth growth;
};

/// The least pattern of the leads at the starts. Its saltus is for the first player's side.
struct ScorePattern {
  using Checker = PatternChecker;
  Growth growth;
};

class PatternChecker {
 public:
  /// Nothing if a limit cut the method short.
  static std::optional<Proved<Period>> period_of(const Instance& instance, const Repetition& repetition,
                                                 Budget& budget);
  // These three give nothing unless the oracle has a proved cycle, and knows the results along it.
  static std::optional<Proved<Period>> period_of(const Instance& instance, Oracle& oracle, Budget& budget);
  static std::optional<Proved<ScorePattern>> score_pattern_of(const Instance& instance, Oracle& oracle, Budget& budget);
  static std::optional<Proved<GrundyPattern>> grundy_pattern_of(const Instance& instance, const Repetition& repetition,
                                                                Budget& budget);
  /// The pattern that was seen, if the theorem's Grundy formula keeps to it for ever.
  static std::optional<Proved<GrundyPattern>> grundy_pattern_of(const Proved<Theorem>& theorem,
                                                                const Seen<GrundyPattern>& seen, Decider& decider);
};

/// What repeats in the table of the starts from 0 to `last`.
std::optional<Seen<Period>> see_period(const Instance& instance, Oracle& oracle, i64 last, Budget& budget);
std::optional<Seen<GrundyPattern>> see_grundy_pattern(const Instance& instance, Oracle& oracle, i64 last,
                                                      Budget& budget);

/// Who loses from this start, for each mover; empty if it does not exist, and nothing if some result is unknown.
std::optional<std::vector<Players>> column_at(const Instance& instance, Oracle& oracle, i64 size);

}  // namespace lastmove
