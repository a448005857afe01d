// The games of a sweep, numbered in order: the names of --over first, then those of --subsets, the last changing
// fastest.
#pragma once

#include "expr/compiled.hpp"
#include "queries/request.hpp"
#include "sweep/lanes.hpp"

namespace lastmove {

/// One value for each name: a number, or for a set, a bit for each of its possible members.
using Choice = std::array<i64, limits::kParameters>;

struct SweepAxis {
  std::string name;
  bool is_set = false;
  std::vector<i64> values;  ///< for a set, its possible members
  std::optional<int> subset_size;
  i64 choices = 0;
};

/// --where or --claim, compiled.
class SweepCondition {
 public:
  SweepCondition(const Request& request, const std::vector<SweepAxis>& axes, const Expr& typed);
  [[nodiscard]] bool holds(const Choice& choice, const Finding& finding) const;
  [[nodiscard]] const Expr& typed() const { return typed_; }

 private:
  enum class Quantity : std::uint8_t { Value, Least, Greatest, Size, Preperiod, Period, Loses, Wins };
  struct Input {
    Quantity what;
    int index;  // of an axis, or a seat
  };
  std::vector<SweepAxis> axes_;
  std::vector<Input> inputs_;  // one for each slot
  Expr typed_;
  Expr condition_;
  CompiledExpr compiled_;
};

struct SweepPlan {
  /// `ranges` count as if --over gave them too.
  SweepPlan(std::string_view rules, const Options& options, const SweepOptions& sweep,
            const std::vector<Axis>& ranges = {});

  Request request;
  std::vector<SweepAxis> axes;
  std::optional<SweepCondition> where;
  std::optional<SweepCondition> claim;
  bool summary = false;
  i64 total = 0;  ///< combinations, some of which the rules may forbid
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
