// How much work the steps of a command get. A second is worth about 100,000,000 units.
#pragma once

#include "base/budget.hpp"

namespace lastmove::effort {

// First turns of the planner. These searches go on until the user's limit.
inline constexpr i64 kFirstLook = 30'000'000;  ///< for a period or one position, before anything else is tried
inline constexpr i64 kShortTurn = 50'000'000;
inline constexpr i64 kTurn = 500'000'000;
inline constexpr i64 kLongTurn = 1'000'000'000;     ///< for a search that is the likeliest to succeed
inline constexpr i64 kTurnOfAHint = 2'000'000'000;  ///< the user's own formula, which is soon refuted if it is false
inline constexpr i64 kTurnOfAHeapSolver = 500'000;

// Short cuts, each of which has a full search behind it.
inline constexpr i64 kSearchBeforeATheorem = 2'000'000;  ///< where no table could reach the position
inline constexpr i64 kPromptTheorem = 200'000'000;       ///< in `solve`, unless --time is raised
inline constexpr i64 kFirstLookForAFailure = 10'000'000;
inline constexpr i64 kLastLookForAFailure = 300'000'000;

inline constexpr i64 kLargeParameter = 10'000;  ///< no work, but the value beyond which its family is tried first

// Extras. The answer stands without them.
inline constexpr i64 kCheckedTable = 40'000'000;
inline constexpr i64 kPeriodOfLeads = 200'000'000;  ///< unless --time is raised, since there may be none
inline constexpr i64 kQuotientBesideAPeriod = 2'000'000;
inline constexpr i64 kPromptQuotient = 200'000'000;  ///< where heaps split, unless --time is raised
inline constexpr i64 kGrundyPattern = 4'000'000;
inline constexpr i64 kSeenGrundyPattern = 8'000'000;
inline constexpr i64 kValues = 200'000'000;
inline constexpr i64 kValuesBesideATheorem = 3'000'000;
inline constexpr i64 kTheoremBesideAProof = 500'000'000;  ///< it reads better than a period, and has a certificate
inline constexpr i64 kTheoremForLean = 500'000'000;
inline constexpr i64 kAnyFormula = 1'000'000'000;  ///< for a theorem that has only an automaton
inline constexpr i64 kShorterFormula = 200'000'000;
inline constexpr i64 kReasoning = 400'000'000;  ///< for the argument that reads best, without --full
inline constexpr i64 kLengthOfPlay = 3'000'000;
inline constexpr i64 kOpenings = 30'000'000;  ///< where nobody asked for them
inline constexpr i64 kExtra = 30'000'000;     ///< the depth of a position, and again its value
inline constexpr i64 kExtraOfHeaps = 5'000'000;
inline constexpr i64 kReachingTheEnds = 500'000;
inline constexpr i64 kCountlessMoves = 30'000'000;
inline constexpr i64 kMovesBesideATheorem = 10'000'000;
inline constexpr i64 kPeriodOfACondition = 10'000'000;
inline constexpr i64 kPeriodsInAPicture = 500'000'000;
inline constexpr i64 kPeriodOfAPicture = 30'000'000;
inline constexpr i64 kPeriodOfAMember = 2'000'000;
inline constexpr i64 kListingARange = 20'000'000;

/// A part of a range is worth having, so its table is never started again. The theorem gets one turn before it.
inline i64 theorem_for_a_range(const Budget& budget) { return budget.whole_work() / 3; }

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
inline constexpr i64 kMostUnforeseen = 12;   ///< times that
inline constexpr i64 kTableForATheorem = 8;  ///< the first theorem's turn is so many times shorter
inline constexpr i64 kShortestTurn = 8'000'000;
inline constexpr i64 kLongestTurn = 600'000'000;

}  // namespace lastmove::effort
