// Who wins for every size: the main job.
#pragma once

#include "solve/repeating_block.hpp"
#include "solve/table.hpp"

namespace lastmove {

/// What the answer rests on.
enum class Reason : std::uint8_t {
  EqualWindows,  ///< two equal runs of columns
  GuySmith,      ///< Grundy values of a splitting game that repeat for long enough
  AllBut,        ///< Grundy values that grow steadily
  Finite,        ///< every position was solved
  Theorem,       ///< the prover
  Table,         ///< only a table: checked, or unknown
};

struct GrundyPattern {
  Cycle cycle;
  i64 saltus = 0;
  std::optional<i64> checked_to;  ///< none if it is proved
};

struct SolutionWorking {
  std::shared_ptr<const Instance> instance;
  Status status = Status::Unknown;
  Reason reason = Reason::Table;
  /// Every position with no pile above this is solved. For Finite, play from any other is over before it starts.
  std::optional<i64> solved_to;
  std::optional<Cycle> cycle;  ///< the least, of the table's columns
  RepeatingBlock block;
  std::optional<GrundyPattern> grundy;

  // For EqualWindows.
  Cycle windows;  ///< where the first window starts, and how far on the second does
  i64 reach = 0;
  i64 threshold = 0;
  i64 modulus = 1;

  /// The part of the table to show, in order; it may have a gap. Rows that do not exist are left out.
  std::vector<Row> rows;
  /// For one pile: the sizes below `listed_to` at which each mover does not win.
  std::vector<std::vector<i64>> losing;
  std::vector<std::vector<i64>> drawn;
  i64 listed_to = 0;
};

SolutionWorking study_game(Instance instance, Budget& budget);
/// Only the proved period of a one-pile game, if it has one, with nothing to show.
SolutionWorking study_period(Instance instance, Budget& budget);

}  // namespace lastmove
