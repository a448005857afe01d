// The work of `solve`: a study, and a theorem where the study proves nothing.
#pragma once

#include "queries/all_sizes/proof.hpp"

namespace lastmove {

struct SolutionWorking {
  Study study;
  std::shared_ptr<const ProofWorking> proof;  ///< null unless it has a theorem
  std::optional<Proved<Theorem>> values;      ///< with a Grundy formula

  [[nodiscard]] Status status() const {
    if (proof || study.is_proved()) return Status::Proved;
    return study.has_checked_table ? Status::Checked : Status::Unknown;
  }
};

SolutionWorking solve_game(const std::shared_ptr<const Instance>& instance, Budget& budget);

}  // namespace lastmove
