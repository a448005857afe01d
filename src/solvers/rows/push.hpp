// Slides that are made backwards: each loss marks the cells that can move to it. Where a move has many choices, losses
// are few, and so this is cheaper than for each cell to try them all.
#pragma once

#include "solvers/rows/bit_table.hpp"

namespace lastmove {

class Push {
 public:
  /// Nothing unless the move is a slide that leads back, by a range, a progression or a fixed set.
  static std::optional<Push> of(const Instance& instance, const Move& move, const Layout& layout, Budget& budget);

  /// Where the move may leave the box. No loss marks such a move, so there it must be tried.
  [[nodiscard]] const Expr& escape() const { return escape_; }
  /// True if a loss can mark cells of its own row.
  [[nodiscard]] bool marks_own_row() const { return marks_own_row_; }

  /// True if a loss can mark other places of later rows.
  [[nodiscard]] bool slants() const { return !marks_own_row_ && (slide_.start.back() != 0 || slide_.step.back() != 0); }

  /// Before the losses of a segment are pushed. `row` takes the marks of their row, and later rows are `pitch` bits on.
  void aim(Segment& segment, u64* row, i64 pitch);
  /// After aim(): true if no loss marks a cell of its own word.
  [[nodiscard]] bool leaps_a_word() const {
    return !marks_own_row_ || !is_allowed_ || (is_even_ && least_ * stride_ + start_ >= 64);
  }
  /// For the losses in one word of the segment, which has some. Returns the work done.
  i64 from(u64 losses, i64 word, const Segment& segment);

 private:
  Push() = default;

  void add_test(const Expr& test, int choice, int along, std::vector<Expr>& others);
  i64 from_one(i64 k, const Segment& segment);
  i64 from_all_at_once(u64 losses, i64 place);
  [[nodiscard]] bool marks_ahead(i64 choice) const;
  [[nodiscard]] bool starts_in_bounds(i64 k) const;
  [[nodiscard]] i64 from_bare_progressions(u64 losses, i64 k, i64 first_place) const;
  /// The first choice from `least` on, and the step.
  [[nodiscard]] std::pair<i64, i64> first_choice(i64 k, i64 least) const;

  // In terms of the loss. The bounds that do not depend on its place are worked out once for each segment.
  Slide slide_;
  Slope rows_on_;  // from a loss to its mark, for each choice
  Slope places_on_;
  FastMove::Loop fixed_bounds_;
  FastMove::Loop moving_bounds_;
  CompiledExpr guard_;  // of each choice
  CompiledExpr guard_of_a_loss_;
  CompiledExpr guard_of_a_row_;
  std::optional<std::pair<CompiledExpr, CompiledExpr>> progression_;
  std::optional<std::vector<i64>> listed_;
  std::optional<i64> idle_choice_;  // it changes nothing, and so is no move
  Expr escape_;
  bool marks_own_row_ = false;
  i64 length_ = 0;

  // Choice t marks the bit start_ + t * stride_ after that of the loss.
  u64* row_ = nullptr;
  i64 start_ = 0;
  i64 stride_ = 0;
  i64 least_ = 0;
  i64 most_ = 0;
  Slope origin_;
  Slope step_{1};
  bool is_allowed_ = false;
  bool is_bare_ = false;  // a progression, with no test or bound that depends on the place
  bool is_even_ = false;  // every loss of the segment has the same choices, as far as its row goes
  MachineFields fields_{};
};

}  // namespace lastmove
