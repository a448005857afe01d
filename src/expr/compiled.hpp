// An expression compiled to machine integers. Whatever those cannot do exactly (an overflow, a fraction, a division
// by zero) sets a flag, and the caller then repeats the step with exact arithmetic.
#pragma once

#include <vector>

#include "expr/linear.hpp"

namespace lastmove {

class CompiledExpr {
 public:
  /// A condition, which evaluates to 0 or 1.
  static CompiledExpr condition(const Expr& condition);
  /// A number times `scale`, where `scale` is set so that the product is whole.
  static CompiledExpr scaled(const Expr& number, i64& scale);
  /// A number, rounded down.
  static CompiledExpr floor_of(const Expr& number);

  [[gnu::always_inline]] i64 operator()(const i64* slots, bool& failed) const {
    if (kind_ != Kind::Linear && kind_ != Kind::NotNegative && kind_ != Kind::Zero) return general(slots, failed);
    i64 sum = constant_;
    for (const Term& term : terms_) {
      i64 part = 0;
      failed |= __builtin_mul_overflow(slots[term.slot], term.factor, &part);
      failed |= __builtin_add_overflow(sum, part, &sum);
    }
    if (kind_ == Kind::Linear) return sum;
    return static_cast<i64>(kind_ == Kind::NotNegative ? sum >= 0 : sum == 0);
  }

  [[nodiscard]] bool is_linear() const { return kind_ == Kind::Linear; }
  [[nodiscard]] bool is_true() const { return kind_ == Kind::Linear && terms_.empty() && constant_ == 1; }

 private:
  friend class ExprCompiler;

  // clang-format off
  enum class Kind : std::uint8_t {
    Linear, NotNegative, Zero,  // of constant_ + terms_
    Add, Multiply, FloorDivide, ExactDivide, Mod, Power, Xor, Min, Max, Gcd, Equal, AtLeast, Abs, Isqrt,
    Not, And, Or, Fail,
  };
  // clang-format on
  struct Term {
    int slot;
    i64 factor;
  };

  i64 general(const i64* slots, bool& failed) const;
  [[nodiscard]] i64 combine(i64 a, i64 b, bool& failed) const;

  Kind kind_ = Kind::Linear;
  i64 constant_ = 0;
  std::vector<Term> terms_;
  std::vector<CompiledExpr> args_;
};

}  // namespace lastmove
