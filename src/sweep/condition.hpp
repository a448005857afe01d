// The --where or --claim of a sweep, compiled.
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

class SweepCondition {
 public:
  SweepCondition(const Request& request, const std::vector<SweepAxis>& axes, const Expr& typed);
  [[nodiscard]] bool holds(const Choice& choice, const SweepRow& row) const;
  [[nodiscard]] bool asks_about_grundy() const;
  [[nodiscard]] const Expr& typed() const { return typed_; }

 private:
  enum class Quantity : std::uint8_t {
    Value,
    Least,
    Greatest,
    Size,
    Preperiod,
    Period,
    GrundyPreperiod,
    GrundyPeriod,
    Class,
    Loses,
    Wins
  };
  struct Input {
    Quantity what;
    int index;  // of an axis, or a seat
  };
  /// The slot that stands for this.
  Expr input(Quantity what, int index = 0);
  [[nodiscard]] int axis_of(const Expr& e) const;
  [[nodiscard]] bool is_set(const Expr& e) const { return axis_of(e) < count(axes_) && axes_[axis_of(e)].is_set; }
  Expr with_results(const Request& request, const Expr& node);
  Expr with_sets(const Expr& node);
  Expr with_names(const Request& request, const Expr& node);

  std::vector<SweepAxis> axes_;
  std::vector<Input> inputs_;  // one for each slot
  Expr typed_;
  Expr condition_;
  CompiledExpr compiled_;
};

}  // namespace lastmove
