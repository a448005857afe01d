#include "automata/number_system.hpp"

#include <map>
#include <stdexcept>

#include "base/limits.hpp"
#include "base/message.hpp"

namespace lastmove {
namespace {

/// At least `length` of them. They are kept, since huge positions are read by the thousand.
const std::vector<Number>& place_values(const NumberSystem& system, int length) {
  thread_local std::map<const NumberSystem*, std::vector<Number>> known;
  std::vector<Number>& values = known[&system];
  while (count(values) < length) {
    const int place = count(values);
    Number value = place < system.order() ? 1 : 0;
    for (int i = 0; i < std::min(place, system.order()); ++i) value = value + values[place - 1 - i] * system.factors[i];
    values.push_back(value);
  }
  return values;
}

}  // namespace

Number NumberSystem::place_value(int place) const { return place_values(*this, place + 1)[place]; }

Word NumberSystem::word_of(Number x) const {
  const i64 bits = bit_length(x);
  if (bits > limits::kBitsInDigits) throw std::overflow_error(tr("a number has too many digits"));
  int length = 1;
  while (place_values(*this, length)[length - 1] <= x) length += 1 + length / 8;
  const std::vector<Number>& values = place_values(*this, length);
  Word word;
  for (int place = length - 1; place >= 0; --place) {
    int digit = 0;
    for (; values[place] <= x; ++digit) x = x - values[place];
    if (digit > 0 || !word.empty()) word.push_back(digit);
  }
  return word;
}

Number NumberSystem::value_of(const Word& word) const {
  const std::vector<Number>& values = place_values(*this, count(word));
  Number sum;
  for (int i = 0; i < count(word); ++i) {
    if (word[i] != 0) sum = sum + values[count(word) - 1 - i] * word[i];
  }
  return sum;
}

std::span<const NumberSystem> number_systems() {
  // In each, the place values grow like the powers of a Pisot number, which is what lets automata add (Frougny, 1992).
  static const std::vector<NumberSystem> kSystems{
      {"binary", {2}},  {"fibonacci", {1, 1}},      {"base-3", {3}},
      {"pell", {2, 1}}, {"recurrence-3-1", {3, 1}}, {"tribonacci", {1, 1, 1}},
      {"base-5", {5}},  {"recurrence-4-1", {4, 1}}, {"recurrence-2-2", {2, 2}},
      {"base-6", {6}},  {"recurrence-5-1", {5, 1}}, {"recurrence-3-2", {3, 2}},
      {"base-7", {7}},  {"base-10", {10}}};
  return kSystems;
}

const NumberSystem& binary() { return number_systems()[0]; }

}  // namespace lastmove
