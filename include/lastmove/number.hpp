// Exact numbers. A value that fits a machine word costs one overflow check for each operation; the rest use GMP.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>

namespace lastmove {

/// A whole number or a fraction. Arithmetic never rounds and never wraps: it throws std::domain_error on division
/// by zero, and std::overflow_error past 100,000 digits.
class Number {
 public:
  Number() = default;
  Number(std::int64_t value) : small_(value) {}

  /// True for a whole number that fits in 64 bits.
  [[nodiscard]] bool is_small() const { return big_ == nullptr; }
  /// The value, provided that is_small().
  [[nodiscard]] std::int64_t small() const { return small_; }
  /// Decimal digits, as in "-12" or "3/2".
  [[nodiscard]] std::string to_string() const;

  friend Number operator+(const Number& a, const Number& b) {
    std::int64_t sum = 0;
    if (a.is_small() && b.is_small() && !__builtin_add_overflow(a.small_, b.small_, &sum)) return sum;
    return combine(a, '+', b);
  }
  friend Number operator-(const Number& a, const Number& b) {
    std::int64_t difference = 0;
    if (a.is_small() && b.is_small() && !__builtin_sub_overflow(a.small_, b.small_, &difference)) return difference;
    return combine(a, '-', b);
  }
  friend Number operator*(const Number& a, const Number& b) {
    std::int64_t product = 0;
    if (a.is_small() && b.is_small() && !__builtin_mul_overflow(a.small_, b.small_, &product)) return product;
    return combine(a, '*', b);
  }
  friend Number operator/(const Number& a, const Number& b) {
    if (a.is_small() && b.is_small() && b.small_ > 0 && a.small_ % b.small_ == 0) return a.small_ / b.small_;
    return combine(a, '/', b);
  }
  friend Number operator-(const Number& a) { return Number() - a; }
  friend std::strong_ordering operator<=>(const Number& a, const Number& b) {
    return a.is_small() && b.is_small() ? a.small_ <=> b.small_ : compare(a, b) <=> 0;
  }
  friend bool operator==(const Number& a, const Number& b) { return std::is_eq(a <=> b); }

 private:
  friend struct BigNumber;
  static Number combine(const Number& a, char operation, const Number& b);
  static int compare(const Number& a, const Number& b);

  std::int64_t small_ = 0;
  std::shared_ptr<const struct BigNumber> big_;
};

}  // namespace lastmove
