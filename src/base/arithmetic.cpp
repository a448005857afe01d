// The only file that sees GMP. The limit on digits keeps every single operation under a few milliseconds.
#include "base/arithmetic.hpp"

#include <gmpxx.h>

#include <bit>
#include <numeric>
#include <optional>
#include <stdexcept>

#include "base/limits.hpp"
#include "base/message.hpp"

namespace lastmove {
namespace {

constexpr std::size_t kMostBits = limits::kDigits * 3322 / 1000;  // log2(10) = 3.3219...

[[noreturn]] void too_large() { throw std::overflow_error(tr("a number has more than 100,000 digits")); }

std::size_t bits(const mpz_class& x) { return mpz_sizeinbase(x.get_mpz_t(), 2); }

// GMP's own conversions go through `long`, which may have only 32 bits.

mpz_class to_big(i64 x) {
  const u64 magnitude = x < 0 ? 0 - static_cast<u64>(x) : static_cast<u64>(x);
  mpz_class result;
  mpz_import(result.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
  if (x < 0) result = -result;
  return result;
}

std::optional<i64> to_small(const mpz_class& x) {
  if (bits(x) > 64) return std::nullopt;
  u64 magnitude = 0;
  mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, x.get_mpz_t());
  const auto value = static_cast<i64>(x < 0 ? 0 - magnitude : magnitude);
  return (value < 0) == (x < 0) ? std::optional(value) : std::nullopt;
}

}  // namespace

struct BigNumber {
  mpq_class value;

  static mpq_class of(const Number& x) { return x.is_small() ? mpq_class(to_big(x.small_)) : x.big_->value; }
  static mpz_class whole(const Number& x, const char* function) {
    if (!is_whole(x))
      throw std::domain_error(tr("{function} needs whole numbers, not {number}", function, x.to_string()));
    return of(x).get_num();
  }
  static Number make(mpq_class value) {
    if (const auto small = value.get_den() == 1 ? to_small(value.get_num()) : std::nullopt) return *small;
    if (bits(value.get_num()) > kMostBits || bits(value.get_den()) > kMostBits) too_large();
    Number result;
    result.big_ = std::make_shared<const BigNumber>(BigNumber{std::move(value)});
    return result;
  }
  static const mpq_class& big(const Number& x) { return x.big_->value; }
};

std::string Number::to_string() const { return is_small() ? std::to_string(small_) : big_->value.get_str(); }

Number Number::combine(const Number& a, char operation, const Number& b) {
  const mpq_class x = BigNumber::of(a);
  const mpq_class y = BigNumber::of(b);
  if (operation == '+') return BigNumber::make(x + y);
  if (operation == '-') return BigNumber::make(x - y);
  if (operation == '*') return BigNumber::make(x * y);
  if (y == 0) throw std::domain_error(tr("division by zero"));
  return BigNumber::make(x / y);
}

int Number::compare(const Number& a, const Number& b) {
  if (a.is_small()) return -compare(b, a);
  if (b.is_small()) return is_whole(a) ? sgn(a.big_->value) : cmp(a.big_->value, BigNumber::of(b));
  return cmp(a.big_->value, b.big_->value);
}

Number from_digits(std::string_view digits) {
  if (digits.size() > limits::kDigits) too_large();
  return BigNumber::make(mpq_class(mpz_class(std::string(digits), 10)));
}

double to_double(const Number& x) {
  if (x.is_small()) return static_cast<double>(x.small());
  const mpq_class& value = BigNumber::big(x);
  if (bits(value.get_num()) > bits(value.get_den()) + 990) return x < 0 ? -1e300 : 1e300;
  // GMP truncates, where dividing two exact doubles gives the nearest.
  const bool parts_are_exact = std::max(bits(value.get_num()), bits(value.get_den())) <= 53;
  return parts_are_exact ? value.get_num().get_d() / value.get_den().get_d() : value.get_d();
}

i64 bit_length(const Number& x) {
  if (x.is_small()) return static_cast<i64>(std::bit_width(static_cast<u64>(x.small() < 0 ? ~x.small() : x.small())));
  return static_cast<i64>(bits(BigNumber::big(x).get_num()) + bits(BigNumber::big(x).get_den()) - 1);
}

bool is_whole(const Number& x) { return x.is_small() || BigNumber::big(x).get_den() == 1; }

Number denominator(const Number& x) { return is_whole(x) ? Number(1) : BigNumber::make(BigNumber::big(x).get_den()); }

Number floor(const Number& x) {
  if (is_whole(x)) return x;
  mpz_class result;
  mpz_fdiv_q(result.get_mpz_t(), BigNumber::big(x).get_num_mpz_t(), BigNumber::big(x).get_den_mpz_t());
  return BigNumber::make(result);
}

Number ceil(const Number& x) { return is_whole(x) ? x : floor(x) + 1; }

Number abs(const Number& x) { return x < 0 ? -x : x; }

Number mod(const Number& x, const Number& modulus) {
  const Number size = abs(modulus);
  if (x.is_small() && size.is_small() && size > 0) return floor_mod(x.small(), size.small());
  return x - size * floor(x / size);
}

Number power(const Number& base, const Number& exponent) {
  if (!is_whole(exponent))
    throw std::domain_error(tr("a power needs a whole exponent, not {number}", exponent.to_string()));
  if (exponent < 0) return 1 / power(base, -exponent);
  if (exponent == 0) return 1;
  if (base == 0 || base == 1) return base;
  if (base == -1) return mod(exponent, 2) == 0 ? 1 : -1;
  if (exponent > static_cast<i64>(kMostBits)) too_large();
  Number result = 1;
  Number square = base;
  for (i64 rest = exponent.small(); rest > 0; rest /= 2) {
    if (rest % 2 == 1) result = result * square;
    if (rest > 1) square = square * square;
  }
  return result;
}

Number bit_xor(const Number& a, const Number& b) {
  if (a.is_small() && b.is_small()) return a.small() ^ b.small();
  return BigNumber::make(mpz_class(BigNumber::whole(a, "xor") ^ BigNumber::whole(b, "xor")));
}

Number gcd(const Number& a, const Number& b) {
  if (a.is_small() && b.is_small() && a >= 0 && b >= 0) return std::gcd(a.small(), b.small());
  return BigNumber::make(mpz_class(::gcd(BigNumber::whole(a, "gcd"), BigNumber::whole(b, "gcd"))));
}

Number lcm(const Number& a, const Number& b) { return a / gcd(a, b) * b; }

Number isqrt(const Number& x) {
  if (x < 0) throw std::domain_error(tr("isqrt of the negative number {number}", x.to_string()));
  return BigNumber::make(mpz_class(sqrt(BigNumber::whole(floor(x), "isqrt"))));
}

bool is_prime(const Number& x) {
  if (!is_whole(x) || x < 2) return false;
  if (x < 1'000'000) {
    for (i64 d = 2; d * d <= x.small(); d += d == 2 ? 1 : 2) {
      if (x.small() % d == 0) return false;
    }
    return true;
  }
  // From GMP 6.2 on this is the Baillie-PSW test, which has no exception below 2^64.
  const mpz_class value = BigNumber::whole(x, "primes");
  if (bits(value) <= 1024 && mpz_probab_prime_p(value.get_mpz_t(), 25) == 0) return false;
  if (bits(value) > 64) throw std::overflow_error(tr("primes are only known for certain below 2^64"));
  return true;
}

}  // namespace lastmove
