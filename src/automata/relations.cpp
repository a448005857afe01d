// While m columns are still unread, the part of a sum that has been read is worth v[0] U(m) + v[1] U(m + 1) + ..., with
// one coefficient for each factor of the number system, and U its place values. Those coefficients are the state.
#include "automata/relations.hpp"

#include <numeric>

#include "automata/operations.hpp"

namespace lastmove {
namespace {

constexpr i64 kLargestFactor = 1 << 20;  // more would take as many states, and could overflow them
constexpr i64 kLargestPlainBound = 40;   // a larger one gets a track, so that it costs by its digits

int small_factor(const Number& factor) {
  if (abs(factor) > kLargestFactor) throw OutOfBudget(Stop::Work);
  return static_cast<int>(factor.small());
}

class SumReader {
 public:
  SumReader(const NumberSystem& system, const WeightedSum& sum) : system_(system) {
    for (const auto& [track, factor] : sum) {
      tracks.push_back(track);
      factors_.push_back(small_factor(factor));
      (factor > 0 ? rising_ : falling_) += std::abs(factors_.back());
    }
    small_factor(rising_ + falling_);
    for (int place = 0; place < 2 * system.order(); ++place) places_.push_back(system.place_value(place).small());
  }

  Tracks tracks;

  /// Returns true if that was the last digit of its column.
  bool read(int layer, Blueprint::Key& v, int digit) const {
    const int order = system_.order();
    if (layer == 0) {
      const int top = v[order - 1];
      for (int j = order - 1; j >= 0; --j) v[j] = (j > 0 ? v[j - 1] : 0) + top * system_.factors[order - 1 - j];
    }
    v[0] += factors_[layer] * digit;
    return layer + 1 == count(tracks);
  }

  [[nodiscard]] i64 value(const Blueprint::Key& v, int unread = 0) const {
    return std::inner_product(v.begin(), v.end(), places_.begin() + unread, i64{0});
  }

  /// True if `sign` times the sum will be above `bound` whatever follows. Each number has less than U(m) still to come.
  /// The margin keeps to the recurrence, so if it is large enough and not negative for the first few m, it stays so.
  [[nodiscard]] bool is_surely_above(const Blueprint::Key& v, int sign, i64 bound) const {
    const i64 against = sign > 0 ? falling_ : rising_;
    for (int unread = 0; unread < system_.order(); ++unread) {
      const i64 margin = sign * value(v, unread) - against * places_[unread];
      if (margin < 0 || margin + against <= bound) return false;
    }
    return true;
  }

 private:
  const NumberSystem& system_;
  std::vector<int> factors_;
  std::vector<i64> places_;
  i64 rising_ = 0;
  i64 falling_ = 0;
};

Automaton just_this_number(const NumberSystem& system, int track, const Number& x, Budget& budget) {
  const Word word = system.word_of(x);
  const auto step = [&](int, Blueprint::Key& read, int digit) {
    if (read[0] == 0 && digit == 0) return true;
    const auto place = read[0]++;
    return place < count(word) && word[place] == digit;
  };
  return build(system, {track}, {{0}, step, [&](const Blueprint::Key& read) { return read[0] == count(word); }},
               budget);
}

Automaton compare_sum(const NumberSystem& system, WeightedSum sum, bool exactly, const Number& bound, Budget& budget) {
  if (abs(bound) > kLargestPlainBound && !sum.empty()) {
    const int track = sum.rbegin()->first + 1;
    sum[track] = bound > 0 ? -1 : 1;
    const Automaton general = compare_sum(system, sum, exactly, 0, budget);
    return project(combine(general, Gate::And, just_this_number(system, track, abs(bound), budget), budget), track,
                   budget);
  }
  const SumReader reader(system, sum);
  // The empty key is for a sum that is sure to stay below the bound.
  const auto step = [&](int layer, Blueprint::Key& v, int digit) {
    if (v.empty() || !reader.read(layer, v, digit)) return true;
    if (reader.is_surely_above(v, 1, bound.small())) return false;
    if (reader.is_surely_above(v, -1, -bound.small())) v.clear();
    return !(exactly && v.empty());
  };
  const auto accepts = [&](const Blueprint::Key& v) {
    return v.empty() || (exactly ? reader.value(v) == bound : reader.value(v) <= bound);
  };
  return build(system, reader.tracks, {Blueprint::Key(system.order()), step, accepts}, budget);
}

}  // namespace

Automaton sum_at_most(const NumberSystem& system, const WeightedSum& sum, const Number& bound, Budget& budget) {
  return compare_sum(system, sum, false, bound, budget);
}

Automaton sum_equals(const NumberSystem& system, const WeightedSum& sum, const Number& value, Budget& budget) {
  return compare_sum(system, sum, true, value, budget);
}

Automaton sum_leaves(const NumberSystem& system, const WeightedSum& sum, const Number& remainder, const Number& modulus,
                     Budget& budget) {
  const int m = small_factor(modulus);
  const SumReader reader(system, sum);
  const auto step = [&](int layer, Blueprint::Key& v, int digit) {
    reader.read(layer, v, digit);
    for (int& coefficient : v) coefficient = static_cast<int>(floor_mod(coefficient, m));
    return true;
  };
  const auto accepts = [&](const Blueprint::Key& v) { return reader.value(v) % m == remainder; };
  return build(system, reader.tracks, {Blueprint::Key(system.order()), step, accepts}, budget);
}

Automaton column_sums(const NumberSystem& system, int width, int modulus, Budget& budget) {
  const auto step = [&](int layer, Blueprint::Key& sum, int digit) {
    sum[0] = (sum[0] + digit) % modulus;
    return layer + 1 < width || sum[0] == 0;
  };
  return build(system, first_tracks(width), {{0}, step, [](const Blueprint::Key&) { return true; }}, budget);
}

Automaton place_values(const NumberSystem& system, int stride, Budget& budget) {
  constexpr int kBeforeTheOne = -1;
  const auto step = [&](int, Blueprint::Key& zeros, int digit) {
    const bool has_begun = zeros[0] != kBeforeTheOne;
    if (has_begun || digit == 1) zeros[0] = (zeros[0] + 1) % stride;
    return digit <= (has_begun ? 0 : 1);
  };
  return build(system, {0}, {{kBeforeTheOne}, step, [](const Blueprint::Key& zeros) { return zeros[0] == 0; }}, budget);
}

Automaton even_zeros(const NumberSystem& system, Budget& budget) {
  constexpr int kOnlyZeros = -1;
  const auto step = [](int, Blueprint::Key& zeros, int digit) {
    if (digit != 0 || zeros[0] != kOnlyZeros) zeros[0] = digit != 0 ? 0 : 1 - zeros[0];
    return true;
  };
  return build(system, {0}, {{kOnlyZeros}, step, [](const Blueprint::Key& zeros) { return zeros[0] == 0; }}, budget);
}

Automaton lowest_place(const NumberSystem& system, Budget& budget) {
  const auto step = [](int layer, Blueprint::Key& key, int digit) {
    int& is_past = key[0];
    int& has_digit = key[1];
    if (is_past != 0) return digit == 0;
    if (layer == 1) is_past = digit;
    const bool fits = layer == 0 || digit <= has_digit;
    has_digit = layer == 0 && digit != 0 ? 1 : 0;
    return fits;
  };
  return build(system, {0, 1}, {{0, 0}, step, [](const Blueprint::Key& key) { return key[0] == 1; }}, budget);
}

Automaton shifted(const NumberSystem& system, Budget& budget) {
  const auto step = [](int layer, Blueprint::Key& due, int digit) {
    return std::exchange(due[0], digit) == digit || layer == 1;
  };
  return build(system, {0, 1}, {{0}, step, [](const Blueprint::Key& due) { return due[0] == 0; }}, budget);
}

Tracks first_tracks(int width) {
  Tracks tracks(width);
  std::iota(tracks.begin(), tracks.end(), 0);
  return tracks;
}

}  // namespace lastmove
