// Rows of bits, with a clear word before and after each, so that 64 bits can be read from any place near it.
#pragma once

#include "solvers/rows/row_filler.hpp"

namespace lastmove {

class BitTable {
 public:
  BitTable(i64 rows, i64 length, Budget& budget)
      : stride_((length + 63) / 64 + 1), words_(Number(rows) * stride_ + 2, budget) {}

  [[nodiscard]] u64* row(i64 index) const { return words_.at(1 + index * stride_); }
  /// From one row to the next, in bits.
  [[nodiscard]] i64 pitch() const { return 64 * stride_; }

 private:
  i64 stride_;
  Zeros<u64> words_;
};

inline bool bit_at(const u64* row, i64 place) { return (row[place >> 6] >> (place & 63) & 1) != 0; }
inline void set_bit(u64* row, i64 place) { row[place >> 6] |= u64{1} << (place & 63); }
/// The 64 bits from this place on, which may be up to 64 before the row. It reads no word that holds none of them.
inline u64 bits_from(const u64* row, i64 place) {
  return funnel(row[place >> 6], row[(place + 63) >> 6], static_cast<unsigned>(place & 63));
}

}  // namespace lastmove
