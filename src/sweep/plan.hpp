// The games of a sweep, numbered in order: the names of --over first, then those of --subsets, the last changing
// fastest.
#pragma once

#include "sweep/condition.hpp"

namespace lastmove {

struct SweepPlan {
  /// `ranges` count as if --over gave them too.
  SweepPlan(std::string_view rules, const Options& options, const SweepOptions& sweep,
            const std::vector<Axis>& ranges = {});

  Request request;
  std::vector<SweepAxis> axes;
  std::optional<SweepCondition> where;
  std::optional<SweepCondition> claim;
  bool summary = false;
  bool grundy = false;  ///< Grundy periods are found too
  i64 total = 0;        ///< combinations, some of which the rules may forbid
  i64 chunk_size = 1;
  Options limits;  ///< for each game

  [[nodiscard]] i64 chunks() const { return (total + chunk_size - 1) / chunk_size; }
  /// A law is sought for a family of one number, and needs its rows even in a summary.
  [[nodiscard]] bool has_law() const { return axes.size() == 1 && !axes[0].is_set && total <= 100'000; }
  [[nodiscard]] bool keeps_rows() const { return !summary || has_law(); }
  [[nodiscard]] Choice choice_at(i64 index) const;
  /// Moves on to the next combination.
  void advance(Choice& choice) const;
  [[nodiscard]] std::vector<i64> members(int axis, const Choice& choice) const;
  [[nodiscard]] Bindings bindings(const Choice& choice) const;
};

}  // namespace lastmove
