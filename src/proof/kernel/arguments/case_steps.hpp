// What must be true for each line of a table of cases.
#pragma once

#include "proof/kernel/arguments/reasoning.hpp"

namespace lastmove {

class CaseSteps {
 public:
  using Place = Obligations::SymbolicFields;

  /// The theorem must outlive this.
  CaseSteps(const Theorem& theorem, Budget& budget);

  [[nodiscard]] const Obligations& obligations() const { return obligations_; }
  [[nodiscard]] int rival(int mover) const { return (mover + 1) % game_.movers(); }

  /// Every move is in a branch, and each arrow leads to rows of the right kind.
  [[nodiscard]] bool is_well_formed(const Cases& cases) const;
  [[nodiscard]] std::vector<Obligation> all(const Cases& cases) const;
  /// Those that do not speak of arrows: the rows cover every position, and each is of its kind.
  [[nodiscard]] std::vector<Obligation> rows(const Cases& cases) const;

  // Conditions that nothing may satisfy.
  [[nodiscard]] Expr play_leaves_its_rows(const Cases& cases, const Case& row) const;
  [[nodiscard]] Expr move_leaves_its_rows(const Cases& cases, const Case& row, int move,
                                          const std::vector<int>& rows) const;
  [[nodiscard]] Expr misstates_losses(const Cases& cases) const;
  [[nodiscard]] Expr tells_apart(int pile, int other) const;
  [[nodiscard]] Expr fails_to_meet(int move, int answer) const;

  /// Where a position has all that a row of this kind says, but for having no move.
  [[nodiscard]] Expr fits(int mover, Case::Kind kind, const Place& play) const;
  /// `place` is in the row, with its like piles in some order.
  [[nodiscard]] Expr is_in(const Cases& cases, const Case& row, const Place& place) const;
  [[nodiscard]] Place with_parameters(Place fields) const;

 private:
  [[nodiscard]] Expr where(const Cases& cases, const Case& row) const;
  [[nodiscard]] Expr is_in(const Cases& cases, const std::vector<int>& rows, const Place& place) const;
  [[nodiscard]] Expr lost(int mover) const;

  const Theorem& theorem_;
  const Instance& game_;
  Obligations obligations_;
};

}  // namespace lastmove
