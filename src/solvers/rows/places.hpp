// Rules worked out for a whole stretch of a row at once, so that interpreting them costs nothing for each position.
//
// A row is the cells of a box that differ only in the last field. Its places are numbered in the order of solving.
#pragma once

#include <bit>

#include "solvers/bit_rows.hpp"
#include "solvers/box.hpp"

namespace lastmove {

/// A part of a row. It starts on a whole word.
struct Segment {
  MachineFields fields{};  ///< at its first cell
  i64 row = 0;
  i64 first = 0;
  i64 length = 0;
  int along = 0;      ///< the last field
  int direction = 1;  ///< what that gains from one place to the next

  [[nodiscard]] i64 words() const { return (length + 63) / 64; }
};

/// Some cells of a segment, counted from its start. The bits outside [first, end) are clear.
struct Places {
  i64 first = 0;
  i64 end = 0;
  std::vector<u64> bits;

  static Places all_of(i64 length);
  [[nodiscard]] bool empty() const { return first >= end; }
  [[nodiscard]] bool has(i64 k) const { return (bits[k >> 6] >> (k & 63) & 1) != 0; }
  [[nodiscard]] i64 first_word() const { return first / 64; }
  [[nodiscard]] i64 end_word() const { return empty() ? 0 : (end + 63) / 64; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (i64 word = first_word(); word < end_word(); ++word) {
      for (u64 rest = bits[word]; rest != 0; rest &= rest - 1) visit(64 * word + std::countr_zero(rest));
    }
  }
};

/// offset + slope * k
struct Slope {
  i64 offset = 0;
  i64 slope = 0;

  [[nodiscard]] i64 at(i64 k) const { return offset + slope * k; }
};

/// These throw Misfit where machine integers do not suffice.
i64 value_of(const CompiledExpr& number, const MachineFields& fields);
/// For a number that is_straight_in the last field.
Slope slope_of(const CompiledExpr& number, Segment& segment);
/// True if the number is a * slot + b, where a and b do not depend on the slot.
bool is_straight_in(const Expr& number, int slot);

/// Linear tests cut a segment, and remainders repeat along it. Any other test is made cell by cell.
class RowCondition {
 public:
  RowCondition(const Expr& condition, int along);

  /// The cells of `within` where it holds; valid until the next call. Each of its first and last is one of them.
  const Places& among(const Places& within, Segment& segment);
  [[nodiscard]] const Places& places() const { return found_; }

 private:
  struct Test {
    enum class Kind : std::uint8_t { Fixed, NotNegative, Zero, Repeating, EachCell, All, Any, Not };
    Kind kind = Kind::Fixed;
    CompiledExpr value;
    i64 period = 0;
    std::vector<Test> parts;
    std::array<Places, 2> scratch;
  };

  static Test test_of(const Expr& condition, int along, int splits_left);
  static Test comparison_of(const Expr& condition, int along);
  /// May leave bits set outside [first, end).
  static void keep(Test& test, Places& places, Segment& segment);
  static void keep_any(Test& test, Places& places, Segment& segment);

  Test test_;
  Places found_;
};

}  // namespace lastmove
