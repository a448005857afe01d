// The words that stand for operations, shared by the parser and the printer.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "expr/expr.hpp"

namespace lastmove {

struct Function {
  std::string_view word;
  Op op;
  int least_arguments;
  int most_arguments;
  std::string_view example;
};

inline constexpr int kAnyNumber = 1'000'000;

inline constexpr auto kFunctions = std::to_array<Function>({
    {"floor", Op::Floor, 1, 1, "floor(n/2)"},
    {"ceil", Op::Ceil, 1, 1, "ceil(n/2)"},
    {"abs", Op::Abs, 1, 1, "abs(a - b)"},
    {"isqrt", Op::Isqrt, 1, 1, "isqrt(n)"},
    {"min", Op::Min, 2, kAnyNumber, "min(a, b)"},
    {"max", Op::Max, 2, kAnyNumber, "max(a, b)"},
    {"gcd", Op::Gcd, 2, kAnyNumber, "gcd(a, b)"},
    {"even", Op::Even, 1, 1, "even(n)"},
    {"odd", Op::Odd, 1, 1, "odd(n)"},
    {"powers", Op::Powers, 1, 1, "powers(2)"},
    {"multiples", Op::Multiples, 1, 1, "multiples(3)"},
    {"divisors", Op::Divisors, 1, 1, "divisors(n)"},
    {"digits", Op::Digits, 1, 1, "digits(n)"},
    {"some", Op::Some, 1, 1, "some(loss)"},
    {"every", Op::Every, 1, 1, "every(win)"},
    {"squares", Op::Squares, 0, 0, ""},
    {"primes", Op::Primes, 0, 0, ""},
    {"fibonacci", Op::Fibonacci, 0, 0, ""},
    {"true", Op::True, 0, 0, ""},
    {"false", Op::False, 0, 0, ""},
    {"seat", Op::Seat, 0, 0, ""},
    {"players", Op::Players, 0, 0, ""},
    {"any", Op::Any, 0, 0, ""},
    {"other", Op::Other, 0, 0, ""},
    {"win", Op::Win, 0, 0, ""},
    {"loss", Op::Loss, 0, 0, ""},
    {"draw", Op::Draw, 0, 0, ""},
    {"depth", Op::Depth, 0, 0, ""},
    {"grundy", Op::Grundy, 0, 0, ""},
    {"score", Op::Score, 0, 0, ""},
    {"preperiod", Op::Preperiod, 0, 0, ""},
    {"period", Op::Period, 0, 0, ""},
});

/// Null if there is none.
inline const Function* function_named(std::string_view word) {
  const auto found = std::ranges::find(kFunctions, word, &Function::word);
  return found == kFunctions.end() ? nullptr : &*found;
}

/// How tightly an operator binds, loosest first.
enum class Level : std::uint8_t { Iff, Implies, Or, And, Not, Comparison, Xor, Sum, Product, Sign, Power, Atom };

struct Operator {
  std::string_view key;
  Op op;
  Level level;
};

inline constexpr auto kOperators = std::to_array<Operator>({
    {"iff", Op::Iff, Level::Iff},
    {"implies", Op::Implies, Level::Implies},
    {"or", Op::Or, Level::Or},
    {"and", Op::And, Level::And},
    {"=", Op::Equal, Level::Comparison},
    {"!=", Op::NotEqual, Level::Comparison},
    {"<", Op::Less, Level::Comparison},
    {"<=", Op::LessEqual, Level::Comparison},
    {">", Op::Greater, Level::Comparison},
    {">=", Op::GreaterEqual, Level::Comparison},
    {"xor", Op::Xor, Level::Xor},
    {"+", Op::Add, Level::Sum},
    {"-", Op::Subtract, Level::Sum},
    {"*", Op::Multiply, Level::Product},
    {"/", Op::Divide, Level::Product},
    {"mod", Op::Mod, Level::Product},
    {"^", Op::Power, Level::Power},
});

}  // namespace lastmove
