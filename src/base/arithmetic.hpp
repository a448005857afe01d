// The functions of exact arithmetic. Each throws std::domain_error where it is undefined.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lastmove/number.hpp"

namespace lastmove {

using i64 = std::int64_t;
using u64 = std::uint64_t;

/// `digits` holds only 0 to 9.
Number from_digits(std::string_view digits);
double to_double(const Number& x);
/// The bits in the numerator and denominator together: a measure of what arithmetic on x costs.
i64 bit_length(const Number& x);

bool is_whole(const Number& x);
Number denominator(const Number& x);
Number floor(const Number& x);
Number ceil(const Number& x);
Number abs(const Number& x);
/// Never negative.
Number mod(const Number& x, const Number& modulus);
Number power(const Number& base, const Number& exponent);
Number bit_xor(const Number& a, const Number& b);
Number gcd(const Number& a, const Number& b);
Number lcm(const Number& a, const Number& b);
Number isqrt(const Number& x);
/// Exact below 2^64. Above that only a probable answer is cheap, so a probable prime throws std::overflow_error.
bool is_prime(const Number& x);

/// Division that rounds down, for a divisor above zero.
constexpr i64 floor_div(i64 a, i64 b) { return a / b - (a % b < 0 ? 1 : 0); }
constexpr i64 floor_mod(i64 a, i64 b) { return a % b + (a % b < 0 ? b : 0); }

/// The size of a container as an int, for the short lists (piles, players, rules) that limits.hpp bounds.
template <class Container>
constexpr int count(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace lastmove
