// The Grundy value of every position, by cases.
#pragma once

#include <span>

#include "game/parts.hpp"

namespace lastmove {

struct ValueCase {
  Expr when;  ///< made of =, >=, `and` and `or`, between whole numbers
  Expr value;
};
/// At each position just one of them applies.
using ValueCases = std::vector<ValueCase>;
/// The cases of the whole game; or else those of each of its independent_parts, whose values are joined by xor.
using GrundyFormula = std::vector<ValueCases>;

/// One for each list of cases.
std::vector<Part> parts_of(const Instance& instance, const GrundyFormula& formula);
/// For a position that exists.
Number value_at(const ValueCases& cases, std::span<const Number> position);
Number value_at(const GrundyFormula& formula, std::span<const Number> position);
/// Of either kind of position. In a list of heaps, one of size 0 is the game's own empty pile.
Number value_of(const GrundyFormula& formula, const State& state);
/// The same values as one number of the rule language, which has no `if`.
Expr as_number(const GrundyFormula& formula);

}  // namespace lastmove
