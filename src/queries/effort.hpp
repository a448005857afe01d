// How much of the budget each step of a command gets. Work is in units of about ten nanoseconds, so a step that is
// limited by work does the same on every machine. A share is of the time that is left.
#pragma once

#include "base/budget.hpp"

namespace lastmove::effort {

using Allowance = Budget::Allowance;

/// For a step whose parts set their own shares.
inline constexpr Allowance kAllThatIsLeft{.share_of_time = 1};

// solve
inline constexpr Allowance kPeriod{.share_of_time = 0.75};      ///< leaves time for a table that checks
inline constexpr Allowance kPeriodAlone{.share_of_time = 0.9};  ///< where no table could add to it
inline constexpr Allowance kPeriodOfLeads{.work = 200'000'000, .share_of_time = 0.75};  ///< there may be none
inline constexpr Allowance kGrundyPattern{.work = 4'000'000};
inline constexpr Allowance kSeenGrundyPattern{.work = 8'000'000};
inline constexpr Allowance kCheckedTable{.work = 40'000'000};

// solve --at, and play
inline constexpr Allowance kSearchBeforeATheorem{.work = 2'000'000};  ///< where no table could reach the position
inline constexpr Allowance kShortSearch{.work = 30'000'000};          ///< before a theorem is sought
inline constexpr Allowance kExtra{.work = 30'000'000, .share_of_time = 0.5};  ///< the depth, and again the Grundy value
inline constexpr Allowance kExtraOfHeaps{.work = 5'000'000, .share_of_time = 0.5};
inline constexpr Allowance kReachingTheEnds{.work = 500'000};
inline constexpr Allowance kAllMoves{.share_of_time = Budget::kWithGrace};
inline constexpr Allowance kCountlessMoves{.work = 30'000'000, .share_of_time = Budget::kWithGrace};
inline constexpr Allowance kMovesBesideATheorem{.work = 10'000'000, .share_of_time = Budget::kWithGrace};
inline constexpr Allowance kTheoremForAPosition{.share_of_time = 0.3};

// prove
inline constexpr Allowance kBeforeTheProver{.share_of_time = 0.3};  ///< for a method that gets another turn after it
inline constexpr Allowance kAfterTheProver{.share_of_time = 0.9};
inline constexpr Allowance kFirstLookForAFailure{.work = 10'000'000, .share_of_time = 0.1};
inline constexpr Allowance kLastLookForAFailure{.work = 300'000'000};
inline constexpr Allowance kTheoremForLean{.work = 100'000'000, .share_of_time = 0.5};  ///< where the answer has none

inline constexpr Allowance kGlanceAtDigits{.share_of_time = 0.7};          ///< it limits its own work
inline constexpr Allowance kFormulasForShortSteps{.share_of_time = 0.75};  ///< the rest is for digits
inline constexpr Allowance kFormulasForLongSteps{.share_of_time = 0.35};
inline constexpr Allowance kValues{.work = 200'000'000, .share_of_time = 0.5};
inline constexpr Allowance kValuesBesideATheorem{.work = 3'000'000, .share_of_time = 0.3};

inline constexpr Allowance kOpenings{.work = 30'000'000, .share_of_time = 0.3};  ///< where nobody asked for them
inline constexpr Allowance kLengthOfPlay{.work = 3'000'000, .share_of_time = 0.3};

// table and find, in positions
inline constexpr i64 kLargestBox = 100'000'000'000;   ///< that a table could hold within the usual limits
inline constexpr i64 kLargestQuickBox = 100'000'000;  ///< beyond it, a theorem is sought if little of it is asked for
inline constexpr i64 kLargestSlowBox = 100'000;       ///< the same, where the moves grow in number with the pile
inline constexpr i64 kMostlyUnread = 100;             ///< positions solved, for each that is asked for
inline constexpr i64 kLeastToCount = 10'000'000;      ///< by an automaton

// find, where a table and a theorem may each be the quicker. Each has a turn that goes by the table's likely work.
inline constexpr i64 kResultsInAUnit = 16;
inline constexpr i64 kUnitsForAValue = 4;
inline constexpr i64 kUnitsForARow = 50;
inline constexpr i64 kMostUnforeseen = 12;  ///< times that
inline constexpr i64 kShortestTurn = 8'000'000;
inline constexpr i64 kLongestTurn = 600'000'000;

// find, plot and the options
inline constexpr Allowance kCounting{.share_of_time = 0.5};
inline constexpr Allowance kPeriodOfACondition{.work = 10'000'000};
inline constexpr Allowance kPeriodsInAPicture{.share_of_time = 0.4};
inline constexpr Allowance kPeriodOfAPicture{.work = 30'000'000, .share_of_time = 0.3};
inline constexpr Allowance kPeriodOfAMember{.work = 2'000'000, .share_of_time = 0.3};
inline constexpr Allowance kListingARange{.work = 20'000'000};

/// This many seconds, but no more than half of what is left.
inline Allowance at_most(double seconds, const Budget& budget) {
  return {.share_of_time = std::min(0.5, seconds / (budget.seconds_left() + 0.001))};
}

/// The prover gets only a short time where there is a table to fall back on.
inline Allowance theorem_beside_a_table(const Budget& budget) { return at_most(2.5, budget); }

/// To say in sums and remainders what is proved already. That matters more if it has no formula yet.
inline Allowance plainer_theorem(bool has_formula, const Budget& budget) {
  return at_most(has_formula ? 2 : 10, budget);
}

/// For the argument that reads best, where there is a proof already.
inline Allowance reasoning(bool is_full, const Budget& budget) { return is_full ? Allowance() : at_most(4, budget); }

/// A theorem reads better than a period, and has a certificate. But it is not worth a long wait once there is a proof.
inline Allowance theorem(bool is_proved, const Budget& budget) {
  return is_proved ? at_most(5, budget) : kAllThatIsLeft;
}

}  // namespace lastmove::effort
