// The steps of a proof as sentences about whole numbers >= 0, for programs that decide them by automata of their own.
#pragma once

#include "automata/relations.hpp"
#include "proof/kernel/obligations/obligations.hpp"

namespace lastmove {

/// A comparison with no negative term: `left` and `right` are sums, each with a constant.
struct BalancedTest {
  struct Side {
    WeightedSum sum;
    Number constant;
  };
  /// For a comparison in plain form. A congruence becomes an equation in one more slot, which is `quotient`.
  explicit BalancedTest(const Expr& comparison);

  Side left;
  Side right;
  Comparison sign = Comparison::Equal;
  std::optional<int> quotient;  ///< the test is that there is one; or with NotEqual, that there is none
};

struct PlainProof {
  const NumberSystem* system = nullptr;
  std::string preamble;
  std::vector<Obligation> steps;    ///< each violation is in plain form, and has no free slot
  std::vector<Automaton> automata;  ///< those that stand in the steps

  /// Throws Unsupported if the system cannot say it.
  void add(const Obligations& obligations, const Obligation& step, Budget& budget);
  [[nodiscard]] int number_of(const Automaton& automaton) const;
};

/// x + y = z
Automaton adder_of(const NumberSystem& system, Budget& budget);

}  // namespace lastmove
