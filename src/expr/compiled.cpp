#include "expr/compiled.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "expr/evaluate.hpp"

namespace lastmove {

/// Fractions with constant denominators are kept as a whole numerator and a scale known in advance.
class ExprCompiler {
 public:
  using Kind = CompiledExpr::Kind;
  struct Scaled {
    CompiledExpr compiled;
    Number scale = 1;
  };

  static CompiledExpr node(Kind kind, std::vector<CompiledExpr> args = {}) {
    CompiledExpr result;
    result.kind_ = kind;
    result.args_ = std::move(args);
    return result;
  }

  static CompiledExpr literal(const Number& value) {
    CompiledExpr result = node(value.is_small() ? Kind::Linear : Kind::Fail);
    result.constant_ = value.small();
    return result;
  }

  static CompiledExpr times(CompiledExpr compiled, const Number& factor) {
    return factor == 1 ? compiled : node(Kind::Multiply, {std::move(compiled), literal(factor)});
  }

  static Scaled linear(const Linear& form) {
    Number scale = form.common_denominator();
    std::vector<std::pair<CompiledExpr, Number>> others;
    for (const auto& [atom, factor] : form.terms) {
      if (atom->op == Op::Slot) continue;
      Scaled part = non_linear(atom);
      scale = lcm(scale, denominator(factor / part.scale));
      others.emplace_back(std::move(part.compiled), factor / part.scale);
    }
    CompiledExpr sum = literal(form.constant * scale);
    for (const auto& [atom, factor] : form.terms) {
      if (atom->op != Op::Slot) continue;
      if (!(factor * scale).is_small()) sum.kind_ = Kind::Fail;
      sum.terms_.push_back({atom->index, (factor * scale).small()});
    }
    for (auto& [compiled, factor] : others) {
      CompiledExpr part = times(std::move(compiled), factor * scale);
      const bool empty = sum.kind_ == Kind::Linear && sum.terms_.empty() && sum.constant_ == 0;
      sum = empty ? std::move(part) : node(Kind::Add, {std::move(sum), std::move(part)});
    }
    return {std::move(sum), scale};
  }

  static Scaled number(const Expr& e) { return linear(Linear::of(e)); }

  static CompiledExpr whole(const Expr& e) {
    Scaled part = number(e);
    return part.scale == 1 ? part.compiled : node(Kind::ExactDivide, {std::move(part.compiled), literal(part.scale)});
  }

  static CompiledExpr floor_of(const Expr& e) {
    const Linear form = Linear::of(e);
    if (form.constant == 0 && form.terms.size() == 1 && form.terms[0].atom->op == Op::Divide) {
      const auto& [atom, factor] = form.terms[0];
      return quotient(Kind::FloorDivide, make(Op::Multiply, {constant(factor), atom->args[0]}), atom->args[1]);
    }
    Scaled part = linear(form);
    return part.scale == 1 ? part.compiled : node(Kind::FloorDivide, {std::move(part.compiled), literal(part.scale)});
  }

  static CompiledExpr quotient(Kind kind, const Expr& a, const Expr& b) {
    const Scaled top = number(a);
    const Scaled bottom = number(b);
    return node(kind, {times(top.compiled, bottom.scale), times(bottom.compiled, top.scale)});
  }

  /// For operations that commute with scaling.
  static Scaled on_common_scale(Kind kind, const std::vector<Expr>& args) {
    Scaled result{node(kind)};
    std::vector<Scaled> parts;
    for (const Expr& arg : args) {
      parts.push_back(number(arg));
      result.scale = lcm(result.scale, parts.back().scale);
    }
    for (const Scaled& part : parts) result.compiled.args_.push_back(times(part.compiled, result.scale / part.scale));
    return result;
  }

  static Scaled on_whole_numbers(Kind kind, const std::vector<Expr>& args) {
    CompiledExpr result = node(kind);
    for (const Expr& arg : args) result.args_.push_back(whole(arg));
    return {std::move(result)};
  }

  static Scaled non_linear(const Expr& e) {
    if (const auto op = as<Unary>(e->op)) return apply(*op, e->args);
    if (const auto op = as<Binary>(e->op)) return apply(*op, e->args);
    return {node(Kind::Fail)};
  }

  static Scaled apply(Unary op, const std::vector<Expr>& args) {
    switch (op) {
      case Unary::Floor: return {floor_of(args[0])};
      case Unary::Ceil: return {times(floor_of(make(Op::Negate, args)), -1)};
      case Unary::Abs: {
        const Scaled part = number(args[0]);
        return {node(Kind::Abs, {part.compiled}), part.scale};
      }
      case Unary::Isqrt: return {node(Kind::Isqrt, {floor_of(args[0])})};
      case Unary::Negate: break;  // linear
    }
    return {node(Kind::Fail)};
  }

  static Scaled apply(Binary op, const std::vector<Expr>& args) {
    switch (op) {
      case Binary::Multiply: {
        const Scaled a = number(args[0]);
        const Scaled b = number(args[1]);
        return {node(Kind::Multiply, {a.compiled, b.compiled}), a.scale * b.scale};
      }
      case Binary::Divide: return {quotient(Kind::ExactDivide, args[0], args[1])};
      case Binary::Mod: return on_common_scale(Kind::Mod, args);
      case Binary::Min: return on_common_scale(Kind::Min, args);
      case Binary::Max: return on_common_scale(Kind::Max, args);
      case Binary::Power: return on_whole_numbers(Kind::Power, args);
      case Binary::Xor: return on_whole_numbers(Kind::Xor, args);
      case Binary::Gcd: return on_whole_numbers(Kind::Gcd, args);
      case Binary::Add:
      case Binary::Subtract: break;  // linear
    }
    return {node(Kind::Fail)};
  }

  static CompiledExpr sign_test(Kind kind, const Expr& a, const Expr& b) {
    CompiledExpr gap = linear(difference(a, b)).compiled;
    if (gap.kind_ != Kind::Linear)
      return node(kind == Kind::Zero ? Kind::Equal : Kind::AtLeast, {std::move(gap), literal(0)});
    gap.kind_ = kind;
    return gap;
  }

  static CompiledExpr condition(const Expr& e) {
    const std::vector<Expr>& args = e->args;
    const auto parts = [&](Kind kind) {
      CompiledExpr result = node(kind);
      for (const Expr& arg : args) result.args_.push_back(condition(arg));
      return result;
    };
    if (e->op == Op::True || e->op == Op::False) return literal(e->op == Op::True ? 1 : 0);
    if (e->op == Op::Equal) return sign_test(Kind::Zero, args[0], args[1]);
    if (e->op == Op::GreaterEqual) return sign_test(Kind::NotNegative, args[0], args[1]);
    if (e->op == Op::LessEqual) return sign_test(Kind::NotNegative, args[1], args[0]);
    if (is_comparison(e->op)) return node(Kind::Not, {condition(negation(e))});
    if (e->op == Op::Not) return parts(Kind::Not);
    if (e->op == Op::And) return parts(Kind::And);
    if (e->op == Op::Or) return parts(Kind::Or);
    return e->op == Op::Iff ? parts(Kind::Equal) : node(Kind::Fail);
  }
};

CompiledExpr CompiledExpr::condition(const Expr& condition) { return ExprCompiler::condition(tidy(condition)); }

CompiledExpr CompiledExpr::scaled(const Expr& number, i64& scale) {
  auto result = ExprCompiler::number(number);
  scale = result.scale.is_small() ? result.scale.small() : 1;
  return result.scale.is_small() ? std::move(result.compiled) : ExprCompiler::node(Kind::Fail);
}

CompiledExpr CompiledExpr::floor_of(const Expr& number) { return ExprCompiler::floor_of(number); }

i64 CompiledExpr::combine(i64 a, i64 b, bool& failed) const {
  i64 result = 0;
  const auto only_if = [&](bool defined) {
    failed |= !defined;
    return defined;
  };
  switch (kind_) {
    case Kind::Add: return only_if(!__builtin_add_overflow(a, b, &result)) ? result : 0;
    case Kind::Multiply: return only_if(!__builtin_mul_overflow(a, b, &result)) ? result : 0;
    case Kind::FloorDivide: return only_if(b > 0) ? floor_div(a, b) : 0;
    case Kind::ExactDivide: return only_if(b > 0 && a % b == 0) ? a / b : 0;
    case Kind::Mod: return only_if(b > 0) ? floor_mod(a, b) : 0;
    case Kind::Xor: return a ^ b;
    case Kind::Min: return std::min(a, b);
    case Kind::Max: return std::max(a, b);
    case Kind::Gcd: return only_if(a >= 0 && b >= 0) ? std::gcd(a, b) : 0;
    case Kind::Equal: return static_cast<i64>(a == b);
    case Kind::AtLeast: return static_cast<i64>(a >= b);
    case Kind::Power:
      result = only_if(b >= 0 && b < 64) ? 1 : 0;
      for (i64 i = 0; i < b && result != 0; ++i) failed |= __builtin_mul_overflow(result, a, &result);
      return result;
    case Kind::Linear:
    case Kind::NotNegative:
    case Kind::Zero:
    case Kind::Abs:
    case Kind::Isqrt:
    case Kind::Not:
    case Kind::And:
    case Kind::Or:
    case Kind::Fail: break;
  }
  unreachable();
}

i64 CompiledExpr::general(const i64* slots, bool& failed) const {
  const auto is_true = [&](const CompiledExpr& part) { return part(slots, failed) != 0; };
  if (kind_ == Kind::And) return static_cast<i64>(std::ranges::all_of(args_, is_true));
  if (kind_ == Kind::Or) return static_cast<i64>(std::ranges::any_of(args_, is_true));
  failed |= kind_ == Kind::Fail;
  if (failed) return 0;
  i64 result = args_[0](slots, failed);
  if (kind_ == Kind::Not) return static_cast<i64>(result == 0);
  if (kind_ == Kind::Abs) {
    if (result < 0) failed |= __builtin_sub_overflow(0, result, &result);
    return result;
  }
  if (kind_ == Kind::Isqrt) {
    failed |= result < 0 || result > i64{1} << 52;  // up to there, the square root of a double rounds down rightly
    return failed ? 0 : static_cast<i64>(std::sqrt(static_cast<double>(result)));
  }
  for (std::size_t i = 1; i < args_.size(); ++i) result = combine(result, args_[i](slots, failed), failed);
  return result;
}

}  // namespace lastmove
