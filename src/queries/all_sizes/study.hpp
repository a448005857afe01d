// Who wins for every size, by a period or by solving a whole finite game; or else by a table that only checks.
#pragma once

#include "proof/kernel/facts/finite_game.hpp"
#include "proof/kernel/facts/patterns.hpp"
#include "queries/all_sizes/excerpt.hpp"
#include "queries/planner.hpp"
#include "queries/quotients.hpp"
#include "solvers/method.hpp"

namespace lastmove {

/// In starts. For a larger finite game, a theorem is tried first.
inline constexpr i64 kSmallFiniteGame = 4'000'000;

struct Study {
  std::shared_ptr<const Instance> instance;

  std::optional<Proved<Period>> period;
  std::optional<Argument> argument;  ///< for the period, unless it rests on a theorem or the quotient
  std::optional<Proved<GrundyPattern>> grundy;
  std::optional<Proved<ScorePattern>> scores;
  std::optional<Proved<FiniteGame>> finite;
  std::optional<QuotientWorking> quotient;  ///< for sums of heaps under misère play
  bool is_replayed = true;  ///< false if one of those was too large for the checker, and rests on its solver

  /// Without a proof: every start with no pile above this was solved.
  std::optional<i64> solved_to;
  bool has_checked_table = false;
  std::optional<Seen<Period>> seen_period;
  std::optional<Seen<GrundyPattern>> seen_grundy;
  /// The limit that cut short a search for a proof. Stop::Work means that it can go on.
  std::optional<Stop> cut_by;
  bool is_saved = false;  ///< the values found, for a later run

  Excerpt excerpt;

  [[nodiscard]] bool is_proved() const { return period || finite; }
  /// The period to tell of: the proved one, or else the one seen.
  [[nodiscard]] const Period* best_period() const {
    return period ? &**period : (seen_period ? &seen_period->fact : nullptr);
  }
};

/// All that `solve` finds at once without the prover. It leaves a long search for a period, and a large finite game.
Study study_game(std::shared_ptr<const Instance> instance, Budget& budget);
/// Only what can be proved, and with no table if nothing is.
Study study_for_proof(std::shared_ptr<const Instance> instance, Budget& budget);
/// Adds the searches that the study left, and the caller's for a theorem. One that succeeds replaces the study.
void plan_proof(Planner& planner, Study& study, Budget& budget, FunctionRef<void()> plan_theorem);
/// Hands a method's witness to the checker. `has_values` says whether Grundy values were demanded of it.
Patterns check_repetition(const Instance& instance, const Repetition& found, bool has_values, bool replays,
                          Budget& budget);
/// Only the period of a one-pile game, on its solver's word: sweeps and pictures need too many to replay.
std::optional<Proved<Period>> prove_period(const Instance& instance, Budget& budget);
/// The same of its Grundy values, which it must have.
std::optional<Proved<GrundyPattern>> prove_grundy_pattern(const Instance& instance, Budget& budget);

}  // namespace lastmove
