// Evaluates tidy expressions on a whole class of sizes at once.
//
// A value is slope * x + offset, for a whole number x. Each comparison is answered at one x, and notes how far either
// way its answer stays the same. Where a rounding needs a finer class, or a value is not linear in x, it throws.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// slope * x + offset
struct Ray {
  Number slope;
  Number offset;
};

inline Ray operator+(const Ray& a, const Ray& b) { return {a.slope + b.slope, a.offset + b.offset}; }
inline Ray operator*(const Ray& a, const Number& factor) { return {a.slope * factor, a.offset * factor}; }
inline Ray operator-(const Ray& a, const Ray& b) { return {a.slope - b.slope, a.offset - b.offset}; }

struct NotPeriodic : std::exception {};
/// The class must be split into `factor` classes.
struct NeedsFinerClass : std::exception {
  explicit NeedsFinerClass(Number by) : factor(std::move(by)) {}
  Number factor;
};

class RayEvaluator {
 public:
  /// Answers are for `x`; without it, for every x that is large enough.
  RayEvaluator(std::optional<Number> x, Budget& budget) : x_(std::move(x)), budget_(budget) {}

  std::vector<Ray> slots;
  /// Every answer so far holds for since <= x < until.
  Number since;
  std::optional<Number> until;

  bool not_negative(const Ray& value);
  bool is_zero(const Ray& value) { return not_negative(value) && not_negative(value * -1); }
  static Ray rounded_down(const Ray& value);
  static bool is_whole(const Ray& value) { return rounded_down(value).offset == value.offset; }
  /// The value, which must not depend on x.
  static const Number& fixed(const Ray& value);

  Ray number(const Expr& e);
  bool test(const Expr& e);
  /// Visits the fields after each way to make a move. The slots must be just the fields. Moves that change nothing are
  /// visited too.
  void for_each_result(const Move& move, FunctionRef<void(const std::vector<Ray>&)> visit);

 private:
  void for_each_member(const Expr& set, FunctionRef<void(const Ray&)> visit);
  void run_loops(const Move& move, int level, FunctionRef<void(const std::vector<Ray>&)> visit);
  Expr frozen(const Expr& e);
  Ray apply(Unary op, const Ray& x);
  Ray combine(Op op, const Ray& a, const Ray& b);
  bool compare(Comparison sign, const Ray& gap);
  bool connect(Connective op, const std::vector<Expr>& args);

  std::optional<Number> x_;
  Budget& budget_;
};

}  // namespace lastmove
