// A box that is filled a row at a time, by one thread or by several, and then read.
#pragma once

#include "solvers/rows/row_filler.hpp"

namespace lastmove {

class RowTable : public Oracle {
 public:
  RowTable(const Instance& instance, Layout layout, Budget& budget);

  /// If a limit ends it, the cells before that are known. Throws Misfit.
  void fill(int threads);

  Verdict at(const Fields& state, int mover) final;
  bool read_codes(const Fields& first, int mover, std::span<i64> codes) final;

 protected:
  [[nodiscard]] virtual bool can_share() const { return true; }
  virtual std::unique_ptr<RowFiller> filler(Budget& budget) = 0;
  /// Of a position that exists.
  [[nodiscard]] virtual Verdict verdict_at(i64 row, i64 place, int mover) const = 0;
  /// For places from `place` on, in this direction. Those where no position exists may get any code.
  virtual void write_codes(i64 row, i64 place, int direction, int mover, std::span<i64> codes) const = 0;

  /// The row and the place of a line's first position, if all of the line is solved.
  [[nodiscard]] std::optional<std::pair<i64, i64>> place_of(const Fields& first, i64 length) const;
  /// Which positions of such a line exist; null if that cannot be told in bulk.
  const Places* existing_along(const Fields& first, i64 length);
  [[nodiscard]] int direction() const { return layout_.sides.back().rising ? -1 : 1; }

  const Instance& instance_;
  Layout layout_;
  Budget& budget_;
  int layers_;
  i64 length_;  // of a row
  i64 rows_;

 private:
  void fill_alone();
  void fill_in_bands(int bands);

  i64 solved_ = 0;  // cells
  Places line_;
  RowCondition exists_;
};

}  // namespace lastmove
