#include "proof/exports/plain_proof.hpp"

#include <algorithm>

#include "proof/automata/automata_decider.hpp"
#include "proof/automata/plain_form.hpp"

namespace lastmove {

BalancedTest::BalancedTest(const Expr& comparison) {
  const PlainTest test(comparison);
  sign = test.sign;
  for (const auto& [slot, factor] : test.sum) {
    const Number own = test.modulus == 0 ? factor : mod(factor, test.modulus);
    if (own != 0) (own > 0 ? left : right).sum[slot] = abs(own);
  }
  (test.bound > 0 ? right : left).constant = abs(test.bound);
  if (test.modulus == 0) return;
  quotient = first_unused_slot(comparison);
  right.sum[*quotient] = test.modulus;
  if (test.bound == test.modulus) left = {};  // no number leaves that remainder
}

void PlainProof::add(const Obligations& obligations, const Obligation& step, Budget& budget) {
  const Expr open = plain_violation(obligations, step.violation, *system, budget);
  steps.push_back({step.statement, closed_off(open, [](int) { return false; })});
  for_each_node(steps.back().violation, [&](const Node& node) {
    if (node.automaton && number_of(*node.automaton) == count(automata)) automata.push_back(*node.automaton);
  });
}

int PlainProof::number_of(const Automaton& automaton) const {
  return static_cast<int>(std::ranges::find(automata, automaton) - automata.begin());
}

Automaton adder_of(const NumberSystem& system, Budget& budget) {
  return sum_equals(system, {{0, 1}, {1, 1}, {2, -1}}, 0, budget);
}

}  // namespace lastmove
