// What a small automaton accepts, as a pattern of columns: a regular expression, found by taking states away.
#pragma once

#include <optional>

#include "automata/automaton.hpp"

namespace lastmove {

struct DigitPattern {
  enum class Kind : std::uint8_t { Column, Sequence, Choice, Repeat };
  Kind kind = Kind::Sequence;
  Word column;
  std::vector<DigitPattern> parts;  ///< a Repeat has one, which comes any number of times

  bool operator==(const DigitPattern&) const = default;
  /// The columns that stand in it.
  [[nodiscard]] int size() const;
  [[nodiscard]] bool is_nothing() const { return kind == Kind::Sequence && parts.empty(); }
};

/// It matches the accepted tuples when they are written with no leading zeros, and matches no others. Nothing if it
/// would have more columns than `most`.
std::optional<DigitPattern> pattern_of(const Automaton& automaton, int most);

}  // namespace lastmove
